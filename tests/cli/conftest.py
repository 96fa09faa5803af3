import pytest

from wordsearch.cli.main import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run the command in a folder that holds the given files; gives (code, out, err)."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            code = main([part for argument in arguments for part in _split(argument)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def _split(argument):
    return argument.split() if isinstance(argument, str) else argument
