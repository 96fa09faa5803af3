def test_build_writes_the_site_and_keeps_other_files(run, tmp_path):
    assert run("build .", mine="keep me")[0] == 0
    assert 'id="page-solve"' in (tmp_path / "index.html").read_text()
    assert "Apache License" in (tmp_path / "NOTICES.txt").read_text()
    assert (tmp_path / "mine").read_text() == "keep me"
