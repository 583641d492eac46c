"""A publisher's folder adds or overrides a language."""

import shutil
from pathlib import Path

import pytest

from numword import api
from tests.paper.pages import having, said

HEBREW = Path(__file__).with_name("hebrew")


@pytest.fixture
def he(folder):
    shutil.copytree(HEBREW, folder, dirs_exist_ok=True)
    return folder / "wordlists/he"


def append(path, text):
    """Returns the number of the first new line."""
    before = path.read_text(encoding="utf-8")
    path.write_text(before + text, encoding="utf-8")
    return before.count("\n") + 1


@pytest.mark.usefixtures("he")
def test_a_folder_alone_gives_a_proven_game_from_right_to_left():
    written = api.build(api.load())
    page = written.page.read_text(encoding="utf-8")
    assert '<html lang="he" dir="rtl">' in page
    assert "נבט" in page
    stages = written.pack.stages_of("word")
    assert len(stages) == 8
    faces = {face for stage in stages for tile in stage.faces for face in tile}
    assert faces <= set("אבגדהוזחטיכלמנסעפצקרשת")
    labels = [target.label for stage in stages for target in stage.targets if target.label]
    assert labels
    assert all(label[-1] in "ךםןףץ" for label in labels)


@pytest.mark.usefixtures("he")
def test_sums_on_a_right_to_left_worksheet_keep_their_sense():
    page = api.worksheet(api.load(), modes="math", stages="290-300").page.read_text("utf-8")
    equations = [run for each in having(page, "data-target") for run in each.iterfind(".//text")]
    assert {run.get("direction") for run in equations} == {None}
    assert "7 + 9 − 4 = 12" in said(page)
    assert having(page, 'direction="rtl"')


def test_a_folder_as_windows_saves_it_gives_the_same_stages(he):
    clean = api.generate(api.load())
    for path in (he / "topics.txt", he / "language.yaml"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    assert api.generate(api.load()) == clean


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("topics.txt", "cat\n", "`cat` has `C`, which has no tile"),
        ("topics.txt", "[ים]\nדג\n", "this topic has 1 word, too few"),
        ("language.yaml", "alfabet: x\n", "alfabet: is not a setting"),
        ("text.yaml", "pause: {title: '{x}'}\n", "pause.title: has an unknown placeholder"),
        ("tiers.yaml", "seconds: soon\n", "seconds: must be a whole number"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(numword, he, name, text, cause):
    line = append(he / name, text)
    result = numword("build")
    assert result.exit_code == 2
    assert f"{Path('wordlists/he', name)}:{line}: {cause}" in result.output


def test_too_few_words_for_the_tiers_are_named_with_their_file_and_line(numword, he):
    (he / "tiers.yaml").unlink()
    result = numword("build")
    assert result.exit_code == 2
    assert "topics.txt:12: has 43 words in 4 topics, too few" in result.output


def test_a_missing_list_of_topics_is_called_missing(numword, he):
    (he / "topics.txt").unlink()
    assert "topics.txt: is missing." in numword("build").output


def test_missing_text_and_missing_blocked_words_warn(numword, he):
    shutil.rmtree(he / "blocked")
    result = numword("build")
    assert result.exit_code == 0
    assert "text.yaml:2: page: has no text for sound, close" in result.output
    assert "never-on-board.txt: lists no blocked words" in result.output


def test_a_file_replaces_the_built_in_one_but_blocked_words_add_up(folder):
    own = folder / "wordlists/es"
    (own / "blocked").mkdir(parents=True)
    (own / "topics.txt").write_text("[Mar]\nola pez tiburón", encoding="utf-8")
    (own / "blocked/never-on-board.txt").write_text("araña", encoding="utf-8")
    lexicon = api.load(language="es").game.lexicon
    assert lexicon.targets() == ("OLA", "PEZ", "TIBURON")
    assert {"ARAÑA", "PUTA"} <= set(lexicon.never_on_board())
    assert "CASAS" in lexicon.accepted()
