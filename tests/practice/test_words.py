"""Games from word lists. `export` proves each pack before it prints it."""

import unicodedata
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numword import api
from numword.config.wordlists import ENGLISH
from numword.errors import InputError
from numword.lexicon.spelling import tidy
from numword.modes.word import practice as planning
from tests.samples import boards_of

WEEK = "apple\ncafé\ngarden\npencil\nriver\nwindow\nyellow\nzebra\ncat\nelephant\n"


def targets(stages):
    return [target for stage in stages for target in stage["targets"]]


def values(stages):
    return [target["value"] for target in targets(stages)]


def test_each_word_is_a_target_once_a_round_and_is_printed(export):
    stages, notices = export("--rounds", 3, words=WEEK)
    assert Counter(values(stages)) == dict.fromkeys(WEEK.upper().split(), 3)
    assert all(word in notices for word in WEEK.split())
    assert {stage["mode"] for stage in stages} == {"word"}


def test_order_case_and_repeats_do_not_change_the_boards(export):
    plain, _ = export(words=WEEK)
    other, _ = export(words="\n".join([*reversed(WEEK.title().split()), "APPLE"]))
    assert [stage["faces"] for stage in other] == [stage["faces"] for stage in plain]


@pytest.mark.parametrize("kind", [{}, {"ask": "gaps"}, {"classic": True}, {"sweep": True}])
def test_words_that_come_again_in_a_later_week_or_round_lie_elsewhere(folder, kind):
    game = api.load(text=f"Week 1:\n{WEEK}\nWeek 2:\n{WEEK}", sections=True, rounds=2, **kind)
    boards = boards_of(api.generate(game))
    layouts = {frozenset((t.value, t.path) for t in stage.targets) for stage in boards}
    assert len(layouts) == len(boards) >= 4


def test_another_round_leaves_the_earlier_stages_as_they_were(export):
    one, _ = export(words=WEEK)
    assert export("--rounds", 2, words=WEEK)[0][: len(one)] == one


def test_shorter_and_commoner_words_come_first(export):
    stages, _ = export(words="yak\nemu\nelk\ngnu\nthe\nbanana\n")
    assert "THE" in values(stages[:1])
    assert "BANANA" in values(stages[-1:])


def test_a_long_list_starts_on_small_boards(export):
    chosen = ENGLISH.targets()
    listed = [w for n in (3, 8) for w in [w for w in chosen if len(w) == n][:40]]
    stages, _ = export(words="\n".join(listed))
    assert (stages[0]["size"], stages[0]["max_chain"], stages[-1]["max_chain"]) == (4, 3, 8)


@pytest.mark.parametrize("word", ["no", "aa", "a" * 16, "responsibilities", "да", "אב", "ねこ"])
def test_one_word_is_a_list_with_many_different_boards(export, word):
    stages, _ = export("--rounds", 20, words=word)
    assert values(stages) == [word.upper()] * 20
    assert len({str(stage["faces"]) for stage in stages}) == 20


def test_words_are_shared_evenly_among_stages(export):
    stages, _ = export(words="cat\ndog\npig\nhen\nfox")
    assert [len(stage["targets"]) for stage in stages] == [2, 3]


def test_words_that_hold_each_other_go_to_separate_stages(export):
    stages, _ = export(words="cat\ncats\nits\nit’s\n")
    labels = [{target["label"] for target in stage["targets"]} for stage in stages]
    assert set.union(*labels) == {"cat", "cats", "its", "it’s"}
    assert not any({"cat", "cats"} <= own or {"its", "it’s"} <= own for own in labels)


def test_the_banner_keeps_the_spelling_and_the_tiles_only_letters(export):
    stages, _ = export(words="T-shirt\nice cream\nthey’re\nstraße\n")
    assert {target["value"]: target["label"] for target in targets(stages)} == {
        "TSHIRT": "T-shirt",
        "ICECREAM": "ice cream",
        "THEYRE": "they’re",
        "STRAßE": "straße",
    }


def test_a_word_that_holds_a_blocked_one_is_placed_and_marked(export):
    stages, _ = export(words="grape\nplum\n")
    assert {t["value"]: t.get("exempt") for t in targets(stages)} == {"GRAPE": True, "PLUM": None}


def test_a_word_that_is_blocked_is_placed_with_a_warning(export):
    stages, notices = export(words="plum\nwitch\n", settings="word: {ban: [witch]}")
    assert sorted(values(stages)) == ["PLUM", "WITCH"]
    assert "list.txt:2: `witch` is a blocked word" in notices


def test_a_word_without_a_clean_layout_is_reported(export, monkeypatch):
    real = planning.remembered_layout

    def all_but_plum(plan, purpose):
        return None if any(word.value == "PLUM" for word in plan.words) else real(plan, purpose)

    monkeypatch.setattr(planning, "remembered_layout", all_but_plum)
    stages, notices = export(words="pear\nplum\n")
    assert values(stages) == ["PEAR"]
    assert "Read 1 word " in notices
    assert "list.txt:2: skipped `plum`" in notices


@pytest.mark.parametrize(
    ("language", "words", "expected", "script"),
    [
        ("fr", "cœur élève aujourd'hui", "CŒUR ÉLÈVE AUJOURDHUI", "LATIN"),
        ("de", "Fuß Äpfel GRÖẞE", "FUß ÄPFEL GRÖßE", "LATIN"),
        ("tr", "ılık ilik İzmir", "ILIK İLİK İZMİR", "LATIN"),
        ("el", "μήλο ήλιος γάτα", "ΜΉΛΟ ΉΛΙΟΣ ΓΆΤΑ", "GREEK"),
        ("ru", "ёж моло\u0301ко чай", "ЁЖ МОЛОКО ЧАЙ", "CYRILLIC"),
        ("cy", "tŷ dŵr ci", "TŶ DŴR CI", "LATIN"),
    ],
)
def test_other_languages_keep_their_letters_and_alphabet(export, language, words, expected, script):
    stages, notices = export("--language", language.upper(), words=words)
    assert sorted(values(stages)) == sorted(expected.split())
    faces = {face for stage in stages for pair in stage["faces"] for face in pair}
    assert all(unicodedata.name(face).startswith(script) for face in faces)
    assert {stage["language"] for stage in stages} == {language}
    assert ("no bonus" in notices) == (language not in ("fr", "de"))


def test_turkish_letters_settle_the_language(export):
    assert sorted(values(export(words="ılık\nilik\n")[0])) == ["ILIK", "İLİK"]


def test_only_a_list_in_another_language_is_told_about_english(export):
    assert "English" not in export(words=WEEK)[1]
    assert "--language" in export(words="μήλο")[1]


ALPHABETS = ["abst", "etaoinshrcuk", "aéßœ'-", "ıiİIk", "αβσςΐ", "даёй", "ab1&", "ǆﬁŉע"]
ENTRY = st.one_of(
    *(st.text(alphabet, min_size=1, max_size=18) for alphabet in ALPHABETS),
    st.text(st.characters(categories=["L", "M"]), min_size=1, max_size=6),
    st.sampled_from(ENGLISH.never_on_board()),
).filter(lambda entry: entry.strip("'-") == entry)


def made_from(text):
    """The labels in the proven pack, and the notices."""
    try:
        project = api.load(text=text.encode(), name="list.txt")
    except InputError as error:
        return None, str(error)
    stages = boards_of(api.generate(project))
    labels = {t.label or t.value for stage in stages for t in stage.targets}
    return labels, "\n".join(project.notices)


@settings(max_examples=100)
@given(st.lists(ENTRY, min_size=1, max_size=12))
def test_every_entry_is_a_target_of_a_proven_pack_or_is_reported(entries):
    labels, notices = made_from("\n".join(entries))
    for line, entry in enumerate(entries, 1):
        reported = f"list.txt:{line}: skipped" in notices
        merged = f"already on line {line}." in notices
        assert reported or merged or tidy(entry) in labels


@settings(max_examples=100)
@given(st.text('abW ,;:=\t\n\n"()/-|#1.', max_size=60) | st.text(max_size=40))
def test_any_text_gives_a_proven_game_or_a_message(text):
    labels, notices = made_from(text)
    assert "list.txt" in notices
    assert labels is None or f"Read {len(labels)} word" in notices


def test_the_ukrainian_apostrophe_has_no_tile(export):
    stages, _ = export("--language", "uk", words="м\u02bcяч")
    assert [(t["value"], t["label"]) for t in targets(stages)] == [("МЯЧ", "м’яч")]


def test_every_form_of_a_blocked_word_is_named_but_no_word_that_only_holds_one():
    notices = api.load(words=["damn", "damning", "night", "class"]).notices
    named = [line.split("`")[1] for line in notices if "is a blocked word" in line]
    assert named == ["damn", "damning"]
