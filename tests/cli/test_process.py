"""The command as a real process, in surroundings that are broken."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def shell(command, words=b"cat\ndog\n"):
    """Run `wordsearch COMMAND` on a list of words; gives (code, out, lines of err)."""
    done = subprocess.run(
        f'"{sys.executable}" -m wordsearch {command}',
        shell=True,
        input=words,
        capture_output=True,
        env={**os.environ, "PYTHONUTF8": "1", "PYTHONUNBUFFERED": ""},
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode().splitlines()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("make - >&-", "Standard output is closed"),
        ("make - <&-", "Standard input is closed"),
        ("make - >/dev/full", "No space left"),
        ("""make - --message "$(printf 'caf\\351')" """, "--message: is not text"),
        ("""make - --title "$(printf 'caf\\351')" """, "--title: is not text"),
        ("""make - --label "$(printf 'name=\\351')" """, "--label: is not text"),
    ],
)
def test_one_line_names_the_cause(command, cause):
    code, out, err = shell(command)
    assert (code, out) == (2, "")
    assert len(err) == 1 and cause in err[0]


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_notices_with_nowhere_to_go_leave_the_result_alone(redirection):
    repeats = b"cat\ndog\nCat\n"
    code, out, err = shell("make - --seed 1", repeats)
    assert err and shell(f"make - --seed 1 {redirection}", repeats) == (code, out, [])


def test_ctrl_c_while_the_command_loads():
    script = """
import runpy, signal, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "wordsearch.core.grid":
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("wordsearch", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "wordsearch: Stopped.\n")
