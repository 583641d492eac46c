"""What a teacher's list puts before a child, read here with code of the tests' own."""

import json
import random
import re

import pytest

from numword import api
from numword.config.wordlists import ENGLISH, FOLDER, find_language
from numword.errors import InputError
from numword.lexicon.words import words_in
from tests.boards import fits, straight_words, traceable
from tests.samples import boards_of

RUDE_WITH_GAPS = ["shut", "duck", "fog", "cent", "want", "six", "rope", "slot", "where", "count"]
TWINS = ["cat", "hat", "map", "pen", "pig", "dog", "sun", "here", "ham", "land", "woman", "women"]
ASKS = ["copy", "gaps", "cover", "clue", "listen"]


def made(words, **options):
    return boards_of(api.generate(api.load(words=words, **options)))


def targets(stages):
    return [target for stage in stages for target in stage.targets]


@pytest.mark.parametrize("classic", [False, True])
def test_no_gaps_read_as_a_censored_word(folder, classic):
    prompts = [t.prompt.upper() for t in targets(made(RUDE_WITH_GAPS, ask="gaps", classic=classic))]
    assert len(prompts) == len(RUDE_WITH_GAPS)
    for prompt in prompts:
        assert "_" in prompt
        assert [word for word in ENGLISH.never_accepted() if fits(word, prompt)] == []
        assert re.sub("_+", "_", prompt) not in ("C_NT", "SH_T")


@pytest.mark.parametrize("classic", [False, True])
def test_a_word_with_no_decent_gaps_is_shown_whole_and_the_teacher_is_told(folder, classic):
    game = api.load(words=["twit", "friend"], ask="gaps", classic=classic)
    prompts = {target.value: target.prompt for target in targets(boards_of(api.generate(game)))}
    assert prompts == {"TWIT": None, "FRIEND": "fr__nd"}
    assert any("`twit` is shown whole" in notice for notice in game.notices)


def test_a_word_that_is_rude_only_in_another_language_is_asked_as_usual(folder):
    game = api.load(words=["bite"], ask="gaps")
    assert targets(boards_of(api.generate(game)))[0].prompt == "b_te"
    assert not any("blocked" in notice for notice in game.notices)


@pytest.mark.parametrize("classic", [False, True])
def test_gaps_have_one_answer_on_the_board(folder, classic):
    for stage in made(TWINS, ask="gaps", rounds=4, classic=classic):
        prompts = [target.prompt.upper() for target in stage.targets]
        assert len(set(prompts)) == len(prompts)
        for target, prompt in zip(stage.targets, prompts, strict=True):
            words = [word for word in ENGLISH.accepted() if fits(word, prompt)]
            lying = straight_words(stage, words, diagonals=True) if classic else None
            found = set(lying) if classic else {w for w in words if traceable(stage, w)}
            assert found == {target.value}


def test_a_planted_misspelling_is_one_that_a_child_makes_and_no_other_word(folder):
    words = ["here", "get", "certain", "centre", "knight", "separate", "until", "library"]
    planted = {}
    for target in targets(made(words, ask="cover", rounds=30)):  # SEPERATE seldom fits
        planted.setdefault(target.value, set()).update(target.misspellings)
    everything = set().union(*planted.values())
    assert everything & set(ENGLISH.accepted() + ENGLISH.never_accepted()) == {"CENTER"}
    assert {"CENTER", "CERTEN", "KNITE", "SEPERATE", "LIBARY"} <= everything
    assert "CERTAINN" not in everything


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("ask", ASKS)
def test_any_list_from_a_dictionary_builds_whole(folder, language, ask):
    """Topics give the words that have accents, which the lists of bonus words leave out."""
    own, chance = find_language(language), random.Random(f"{language} {ask}")
    written = words_in(own.text_of(own.paths("topics.txt")[0]))
    accented = [word for word in written if not word.isascii()] or written
    for _ in range(3):
        drawn = chance.sample(accented, 10) + chance.sample(own.lexicon.accepted(), 10)
        words = sorted({word.lower() for word in drawn})
        entries = [f"{word} = clue {n}" for n, word in enumerate(words)] if ask == "clue" else words
        stages = made(entries, ask=ask, language=language)
        assert sorted(target.label for target in targets(stages)) == words


@pytest.mark.parametrize(
    ("language", "words"),
    [("fr", ["éléphant", "pêche", "maître"]), ("es", ["dragón", "jardín", "último"])],
)
def test_accented_words_can_be_covered(folder, language, words):
    assert len(targets(made(words, ask="cover", language=language, rounds=10))) == 30


def test_a_word_with_other_accents_is_a_second_answer(folder):
    pairs = [("où", "ou"), ("là", "la"), ("dès", "des"), ("sûr", "sur"), ("côté", "côte")]
    twins = {a.upper(): b.upper() for pair in pairs for a, b in (pair, pair[::-1])}
    stages = made([word.lower() for word in twins], ask="gaps", language="fr", rounds=5)
    assert len(targets(stages)) == 50
    for stage in stages:
        for target in (t for t in stage.targets if fits(twins[t.value], (t.prompt or "").upper())):
            assert not traceable(stage, twins[target.value])


def test_no_planted_misspelling_sounds_rude_or_unlike_its_word(folder):
    words = [
        "coke",
        "count",
        "country",
        "sheet",
        "quite",
        "until",
        "hotel",
        "area",
        "idea",
        "death",
        "going",
        "being",
        "eight",
    ]
    planted = {m for t in targets(made(words, ask="cover", rounds=5)) for m in t.misspellings}
    unfit = "COK KOUNT KOUNTRY SHEAT QOOTE UNTLE HOTLE AREE IDEE DEETH GOYNG BIENG EITE"
    assert planted & set(unfit.split()) == set()
    assert "DETH" in planted


def test_a_crowded_board_is_filled_though_few_letters_fit(folder):
    words = (
        "pidiendo culpables simplemente productor consultar naturaleza controla celebrado bendición"
    )
    assert len(targets(made(words.split(), language="es", rounds=10))) == 90


def test_a_list_whose_language_is_not_named_avoids_the_worst_words_of_every_language(folder):
    words = [
        "gato",
        "perro",
        "casa",
        "escuela",
        "libro",
        "agua",
        "luna",
        "madre",
        "padre",
        "amigo",
        "pelota",
        "puerta",
        "cuatro",
    ]
    rude = [w for code in ("es", "fr", "de") for w in find_language(code).lexicon.never_on_board()]
    for stage in made(words, rounds=5):
        assert [word for word in rude if traceable(stage, word)] == []


def test_a_named_language_with_no_folder_gets_its_blocked_words(folder):
    words = ["gatto", "cane", "casa", "scuola", "pizza", "tazza", "uccello", "ragazzo", "cavallo"]
    rude = words_in((FOLDER.with_name("other") / "it.txt").read_text("utf-8").upper())
    assert "CAZZO" in rude
    for stage in made(words, language="it", rounds=10):
        assert [word for word in rude if traceable(stage, word)] == []


def own_list(folder, code, text, name="never-on-board.txt"):
    (folder / f"wordlists/{code}/blocked").mkdir(parents=True)
    (folder / f"wordlists/{code}/blocked/{name}").write_text(text, encoding="utf-8")


@pytest.mark.parametrize("code", ["en", "es", "it"])
@pytest.mark.parametrize(
    "text", ["tea, rat", "tea;rat", '"tea","rat"', "- tea\n- rat\n", json.dumps(["tea", "rat"])]
)
def test_own_blocked_words_hold_however_they_are_parted(folder, code, text):
    own_list(folder, code, text)
    for stage in made(["tree", "area", "tent"], language=code, rounds=4):
        assert not traceable(stage, "TEA")
        assert not traceable(stage, "RAT")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("never-on-board.txt", "tea\nd*rn", r"never-on-board.txt:2: `d\*rn` is not a word"),
        ("never-on-board.txt", "what a mess", r"never-on-board.txt:1: `a` is not a word"),
        ("never_on_board.txt", "tea", "is not read by that name"),
    ],
)
def test_an_own_blocked_list_that_would_block_nothing_is_refused(folder, name, text, message):
    own_list(folder, "en", text, name)
    with pytest.raises(InputError, match=message):
        made(["tree"])
