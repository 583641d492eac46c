import json
import zipfile
from dataclasses import replace

from numword import pipeline
from numword.site.data import read_site
from numword.site.folder import RECORD
from tests.samples import SHORT, SHORT_MATH, files_in


def edit_pack(numword, folder, edit):
    data = json.loads(numword("export", settings=SHORT).stdout)
    edit(data["stages"])
    (folder / "pack.json").write_text(json.dumps(data), encoding="utf-8")


def test_build_says_what_it_proved_and_where_the_game_is(numword, folder):
    result = numword("build", settings=SHORT)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "48 stages (24 math, 24 word)" in result.stdout
    assert (folder / "dist/index.html").is_file()


def test_a_stage_that_fails_stops_the_build_before_anything_is_written(
    numword, folder, monkeypatch
):
    real = pipeline.make_stage
    monkeypatch.setattr(pipeline, "make_stage", lambda *a: replace(real(*a), max_chain=2))
    result = numword("build", settings=SHORT_MATH)
    assert result.exit_code == 1
    assert "math stage 12: has max_chain 2" in result.stderr
    assert not (folder / "dist").exists()


def test_bad_settings_leave_the_last_good_site_untouched(numword, folder):
    numword("build", settings=SHORT_MATH)
    before = files_in(folder / "dist")
    assert numword("build", settings="seconds: 0").exit_code == 2
    assert files_in(folder / "dist") == before


def test_a_folder_that_cannot_be_written_gets_one_line(numword):
    result = numword("build", "--out", "tiers.yaml/dist", settings=SHORT_MATH)
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 2
    assert "cannot be written" in line


def test_a_single_file_is_all_that_is_written(numword, folder):
    numword("build", "--single-file", settings=SHORT)
    assert list(files_in(folder / "dist")) == ["index.html"]


def test_a_zip_is_the_site_with_its_page_at_the_root_and_the_same_every_time(numword, folder):
    for name in ("a.zip", "b.zip"):
        numword("build", "--zip", name, settings=SHORT_MATH)
    assert (folder / "a.zip").read_bytes() == (folder / "b.zip").read_bytes()
    with zipfile.ZipFile("a.zip") as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {k: v for k, v in files_in(folder / "dist").items() if k != RECORD}


def test_a_zip_warns_only_while_the_id_is_the_default(numword):
    assert "site.id" in numword("build", "--zip", "a.zip", settings=SHORT_MATH).stderr
    assert numword("build", "--zip", "a.zip", settings=SHORT_MATH + "site: {id: a}").stderr == ""


def test_a_slip_in_a_file_name_cannot_overwrite_the_settings(numword, folder):
    for arguments in (["build", "--zip"], ["export", "--out"]):
        assert numword(*arguments, "tiers.yaml", settings=SHORT_MATH).exit_code == 2
        assert (folder / "tiers.yaml").read_text(encoding="utf-8") == SHORT_MATH


def test_an_exported_pack_gives_the_very_same_site(numword, folder):
    numword("build", "--out", "fresh", settings=SHORT)
    numword("export", "--out", "pack.json")
    numword("build", "--pack", "pack.json", settings="seed: changes nothing now")
    assert files_in(folder / "dist") == files_in(folder / "fresh")


def test_a_hand_edit_is_published_and_a_mode_that_is_off_is_left_out(numword, folder):
    edit_pack(numword, folder, lambda stages: stages[0].update(seconds=90))
    assert numword("build", "--pack", "pack.json", settings="modes: [math]").exit_code == 0
    pack = read_site(folder / "dist").pack
    assert (list(pack.tiers), pack.stages[0].seconds) == (["math"], 90)


def test_a_mode_that_the_pack_lacks_is_named(numword):
    numword("export", "--out", "pack.json", settings=SHORT)
    result = numword("build", "--pack", "pack.json", settings="modes: [math, gems]")
    assert (result.exit_code, result.stderr) == (0, "Warning: pack.json has no gems stages.\n")


def test_a_damaged_pack_is_not_published(numword, folder):
    edit_pack(numword, folder, lambda stages: stages[0]["targets"][0]["path"].pop())
    assert numword("build", "--pack", "pack.json").exit_code == 1
    assert not (folder / "dist").exists()


def test_a_word_blocked_since_a_pack_was_frozen_fails_verify_but_only_warns_in_build(numword):
    numword("export", "--out", "pack.json", settings=SHORT)
    word = json.loads(numword("export").stdout)["stages"][24]["targets"][0]["value"]
    verified = numword("verify", "--pack", "pack.json", settings=f"word: {{ban: [{word}]}}")
    built = numword("build", "--pack", "pack.json")
    assert (verified.exit_code, built.exit_code) == (1, 0)
    assert f"Warning: word stage 1: the blocked word {word}" in built.stderr
