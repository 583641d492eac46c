"""One layout is decided for a whole file, and every row is taken by it."""

import json
import re
from pathlib import Path

import pytest

from numword import api
from numword.errors import InputError
from tests.lesson.reading import items, lesson_of, outline
from tests.samples import boards_of

SAMPLES = Path(__file__).parent / "samples"
THEMES = [("Birds", "robin heron"), ("Trees", "maple birch")]
KETTLE = ["kettle = It boils water", "ladder = You climb it", "squirrel = It buries nuts"]


def pairs(lesson):
    return [f"{i.text} = {i.answer if hasattr(i, 'answer') else i.clue}" for i in items(lesson)]


def typed(name):
    return (SAMPLES / name).read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", ["questions.txt", "questions-of-two-kinds.txt"])
def test_a_question_is_asked_exactly_as_it_was_typed(name):
    stages = boards_of(api.generate(api.load(words=SAMPLES / name, ask="clue")))
    asked = [f"{target.prompt} = {target.value}" for stage in stages for target in stage.targets]
    assert sorted(asked) == sorted(typed(name))


@pytest.mark.parametrize(
    "lines",
    [
        ["1 lot of 4 = 4", "2 lots of 4 = 8", "3 lots of 4 = 12", "4 lots of 4 = 16"],
        ["½ of 10 = 5", "-3 + 5 = 2", "3-digit number after 99 = 100", "x² when x is 3 = 9"],
    ],
)
@pytest.mark.parametrize("mark", ["", "{}. ", "({}) ", "• "])
@pytest.mark.parametrize("sign", [" = ", "\t"])
def test_only_a_sure_bullet_is_taken_off_a_question(lines, mark, sign):
    text = "\n".join(mark.format(n) + line.replace(" = ", sign) for n, line in enumerate(lines, 1))
    assert pairs(lesson_of(text, ask="clue")) == lines


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("answer-then-sum.csv", {}, ["2 x 3 = 6", "4 x 5 = 20", "6 x 7 = 42"]),
        ("answer-then-sum.csv", {"column": "sum"}, ["2 x 3 = 6", "4 x 5 = 20", "6 x 7 = 42"]),
        ("clue-left-of-word.csv", {}, KETTLE),
        (
            "type-before-clue.csv",
            {"column": 1},
            ["kettle = It boils water", "climb = To go up a ladder", "brave = Not afraid"],
        ),
        ("aligned-clues.txt", {}, [re.sub("  +", " = ", s) for s in typed("aligned-clues.txt")]),
        (
            "word-space-clue.txt",
            {},
            [s.replace(" ", " = ", 1) for s in typed("word-space-clue.txt")],
        ),
        ("comma-in-clue.txt", {}, [s.replace(",", " = ", 1) for s in typed("comma-in-clue.txt")]),
        (
            "clue-over-lines.txt",
            {},
            [
                "kettle = It boils water; it whistles",
                "ladder = You climb it - it has rungs - made of wood",
                "otter = A river animal",
            ],
        ),
        (
            "phrase-beside-number.csv",
            {"column": "English"},
            ["dog = Hund", "by the by = nebenbei", "cat = Katze"],
        ),
    ],
)
@pytest.mark.parametrize("ask", ["copy", "clue"])
def test_each_entry_has_its_own_whole_clue(name, options, expected, ask):
    assert pairs(lesson_of(SAMPLES / name, ask=ask, **options)) == expected


@pytest.mark.parametrize("layout", [None, "pairs"])
@pytest.mark.parametrize(
    "text",
    [
        "cat = a pet\ndog: it barks\nice cream - cold and sweet",
        "cat a pet\ndog: it barks\nhen it lays eggs\nowl = it hoots\nfox it hunts",
    ],
)
def test_a_line_with_a_sign_of_its_own_is_parted_there(text, layout):
    expected = [re.sub("(?:: | - )", " = ", line) for line in text.splitlines()]
    expected = [line if "=" in line else line.replace(" ", " = ", 1) for line in expected]
    assert pairs(lesson_of(text, ask="clue", layout=layout)) == expected


def test_signs_inside_clues_that_follow_a_space_part_nothing():
    lines = ["otter A river animal", "owl A bird: it hoots", "fox A wild dog - red"]
    expected = [line.replace(" ", " = ", 1) for line in lines]
    assert pairs(lesson_of("\n".join(lines), ask="clue")) == expected


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_short_columns_are_sections_whatever_the_file_is_called(name):
    lesson = lesson_of("Birds,Trees,Fish\nrobin,maple,cod\nheron,birch,eel", name, sections=True)
    assert outline(lesson) == [*THEMES, ("Fish", "cod eel")]


def test_typed_words_with_capitals_on_the_first_line_are_all_kept():
    lesson = lesson_of("March, April, May\ncat, dog, hen\npig, cow, fox", sections=True)
    assert len(items(lesson)) == 9


def test_a_question_is_read_back_as_it_must_be_typed():
    lines = ["8 = acht", "acht = 8", "2 + 2 = 4"]
    notices = api.load(text="\n".join(lines), ask="clue").notices
    assert [notice.strip() for notice in notices[1:4]] == lines


def test_a_word_in_a_script_that_tiles_cannot_hold_is_told_so():
    (remark,) = lesson_of("किताब\ncat").remarks
    assert "its script joins signs" in remark.text


@pytest.mark.parametrize(
    "clue", ["1. a … b ½ ﬁ", "- m² (roughly): a/b", 'a "big" one, or two; 1,000', "x = y - z"]
)
@pytest.mark.parametrize("sign", ["\t", " = ", ": ", " - "])
def test_a_clue_is_never_altered(clue, sign):
    text = f"area{sign}{clue}\notter{sign}a river animal\nowl{sign}a night bird"
    assert items(lesson_of(text, ask="clue"))[0].clue == clue


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "heading-with-sounds.txt",
            [
                ("Week 2: ei, eigh and ey", "vein weigh obey"),
                ("Week 3: the /ai/ sound", "rain paint snail"),
            ],
        ),
        (
            "first-heading.txt",
            [("Animals", "cat dog hen"), ("Colours", "red blue green"), ("Food", "rice bread egg")],
        ),
        (
            "unnumbered-extras.txt",
            [
                ("List 1", "lamp hand jump"),
                ("Harder", "lantern handful"),
                ("List 2", "blue grin snap"),
            ],
        ),
        (
            "theme-columns.csv",
            [
                ("Birds", "Robin Heron Swift"),
                ("Trees", "Maple Birch Cedar"),
                ("Tools", "Hammer Chisel Wrench"),
            ],
        ),
        (
            "theme-rows.csv",
            [
                ("Garden Birds", "robin heron swift finch"),
                ("Tall Trees", "maple birch cedar larch"),
                ("Hand Tools", "hammer chisel wrench pliers"),
            ],
        ),
        ("theme-beside-word.csv", THEMES),
        ("week-beside-word.csv", [("Week 1", "robin heron"), ("Week 2", "maple robin")]),
        ("themes.json", [("birds", "robin heron swift"), ("trees", "maple birch cedar")]),
        (
            "digits-and-signs.csv",
            [("1960s Music", "vinyl jukebox rock & roll"), ("Road Trip", "Mt. Hood motel")],
        ),
    ],
)
def test_themes_are_found_wherever_they_stand(name, expected):
    assert outline(lesson_of(SAMPLES / name, sections=True)) == expected


def test_signs_show_and_have_no_tile_and_an_entry_with_digits_is_reported():
    project = api.load(words=SAMPLES / "digits-and-signs.csv", sections=True, classic=True)
    labels = {t.value: t.label for s in boards_of(api.generate(project)) for t in s.targets}
    assert (labels["MTHOOD"], labels["ROCKROLL"]) == ("Mt. Hood", "rock & roll")
    assert any("skipped `Route 66`: it has a digit" in notice for notice in project.notices)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (
            "section,word,clue\nBirds,robin,\nTrees,maple,\nBirds,heron,\nTrees,birch,",
            {"sections": True},
        ),
        ("Thema;Wort\nBirds;robin\n;heron\nTrees;maple\n;birch", {"sections": True}),
        ("Birds,robin\nBirds,heron\nTrees,maple\nTrees,birch", {"sections": True}),
        ("Kurs;Wort\nBirds;robin\nBirds;heron\nTrees;maple\nTrees;birch", {"sections": True}),
        (
            "name,kind\nrobin,Birds\nheron,Birds\nmaple,Trees\nbirch,Trees",
            {"section_column": "kind"},
        ),
        ("Birds,Trees\nrobin,maple\nheron,birch", {"layout": "columns"}),
        ("Birds,robin,heron\nTrees,maple,birch", {"layout": "rows"}),
        ("Birds: robin, heron\nTrees: maple, birch", {"layout": "rows"}),
        (json.dumps({"themes": {t: w.split() for t, w in THEMES}}), {"sections": True}),
        (
            "## Birds\nrobin;Drossel\nheron;Reiher\n## Trees\nmaple;Ahorn\nbirch;Birke",
            {"sections": True, "column": 1},
        ),
        ("[Birds]\nrobin\nheron\n[Trees]\nmaple\nbirch", {"sections": True}),
        (json.dumps([{"theme": t, "words": w.split()} for t, w in THEMES]), {"sections": True}),
        (
            json.dumps([{"theme": t, "word": x} for t, w in THEMES for x in w.split()]),
            {"sections": True},
        ),
    ],
)
def test_the_same_themes_in_other_layouts(text, options):
    assert outline(lesson_of(text, "pasted", **options)) == THEMES


@pytest.mark.parametrize("sign", ";,|\t")
def test_wide_gaps_inside_cells_do_not_divide_them(sign):
    text = "cat;My  pet  purrs.;gato\ndog;My  pet  barks.;perro".replace(";", sign)
    lesson = lesson_of(text, "list.csv", ask="clue", column=1, clue_column=3)
    assert [(item.text, item.clue) for item in items(lesson)] == [("cat", "gato"), ("dog", "perro")]


@pytest.mark.parametrize(
    ("text", "options", "option"),
    [
        ("mother in law\nmerry go round\njack in the box", {}, "--layout words"),
        (
            "cat,a small pet,It likes warm milk\ndog,a loyal pet,It barks at night",
            {"ask": "clue"},
            "--clue-column 2",
        ),
        ("cat\tdog\then\nant\tbee\tfly", {}, "--layout rows"),
    ],
)
def test_where_two_readings_are_likely_the_reader_asks(text, options, option):
    with pytest.raises(InputError, match=option):
        lesson_of(text, **options)


def test_a_layout_or_a_clue_column_settles_it():
    assert len(items(lesson_of("cat dog hen\nant bee fly", layout="words"))) == 6
    assert pairs(lesson_of("cat small pet\nowl bird", layout="pairs")) == [
        "cat = small pet",
        "owl = bird",
    ]
    text = "cat,a small pet,It likes warm milk\ndog,a loyal pet,It barks at night"
    assert pairs(lesson_of(text, clue_column=3))[0] == "cat = It likes warm milk"


@pytest.mark.parametrize("entry", ["7 Wonders", "3-D", "Hello, Dolly", "Route 66", "A&E"])
def test_an_entry_that_cannot_be_used_is_reported_whole(entry):
    lesson = lesson_of(f'Word,Clue\notter,It swims\n"{entry}",A name\nowl,It hoots', "list.csv")
    assert [item.text for item in items(lesson)] == ["otter", "owl"]
    assert any(f"skipped `{entry}`" in remark.text for remark in lesson.remarks)


@pytest.mark.parametrize("text", ['{"a": {"b": 1.5}, "c": {}}', "[[1, 2]]", '["cat", ', "7"])
def test_json_of_another_shape_is_refused_as_json(text):
    with pytest.raises(InputError, match="JSON"):
        lesson_of(text, "list.json")


def test_a_named_list_of_another_shape_is_refused_at_its_line():
    with pytest.raises(InputError, match=r"list\.json:3: is JSON of a shape"):
        lesson_of('{\n"birds": ["robin"],\n"size": [12, 12]\n}', "list.json")


@pytest.mark.parametrize("step", ["1 - find the key words", "2 – find the key words"])
def test_a_numbered_step_among_pairs_is_no_question(step):
    lesson = lesson_of(f"cat = It purrs\ndog = It barks\nowl = It hoots\n{step}", ask="clue")
    assert [item.text for item in items(lesson)] == ["cat", "dog", "owl"]
    assert any(f"skipped `{step}`" in remark.text for remark in lesson.remarks)


@pytest.mark.parametrize("language", [None, "ru"])
def test_a_code_page_that_is_not_western_stops_the_reading(language):
    path = SAMPLES / "cyrillic-code-page.csv"
    with pytest.raises(InputError, match="--encoding"):
        lesson_of(path, language=language)
    assert (
        outline(lesson_of(path, language=language, encoding="cp1251"))[0][1] == "кошка собака дом"
    )


def test_what_is_printed_shows_each_section_word_and_clue():
    text = "Week 1\nknight = he wears armour\nnight = after dark"
    assert api.load(text=text, sections=True, ask="clue").notices == [
        "Read 2 words from list:",
        "  [Week 1]",
        "    knight = he wears armour",
        "    night = after dark",
    ]


def test_blank_lines_are_counted_and_not_kept():
    (word,) = items(lesson_of("\n" * 4_000_000 + "cat"))
    assert word.line == 4_000_001


def test_a_theme_is_one_section_however_it_is_written():
    lesson = lesson_of("Theme,Word\nBirds,robin\nBIRDS.,heron", "list.csv", sections=True)
    assert outline(lesson) == THEMES[:1]


def test_a_header_alone_gives_no_words():
    assert items(lesson_of("Word,Clue\n", "list.csv")) == []


@pytest.mark.parametrize(
    ("header", "remarks"), [("section,word,clue", 0), ("section,word,wren", 1)]
)
def test_only_a_header_that_may_hold_an_entry_is_reported(header, remarks):
    lesson = lesson_of(f"{header}\nBirds,robin,\nTrees,maple,", "list.csv", sections=True)
    assert outline(lesson) == [("Birds", "robin"), ("Trees", "maple")]
    assert len(lesson.remarks) == remarks


def test_a_line_that_describes_a_week_is_no_header_and_no_name():
    week = "## Week {}\n\nSight words, short words, and vocabulary\n\n1. {}\n2. {}\n3. {}\n\n"
    text = week.format(1, "high", "near", "west") + week.format(2, "own", "base", "slip")
    expected = [("Week 1", "high near west"), ("Week 2", "own base slip")]
    assert outline(lesson_of(text, "list.md", sections=True)) == expected


def test_a_word_that_could_be_a_heading_is_a_word_below_the_header():
    assert (
        pairs(lesson_of("word,hint\nessen,comer\nbeispiel,ejemplo", "a.csv"))[1]
        == "beispiel = ejemplo"
    )


def test_two_languages_are_not_taken_for_two_sections():
    with pytest.raises(InputError, match="--column 1"):
        lesson_of("dog;Hund\ncat;Katze\nhen;Huhn", sections=True)


def test_a_sum_with_no_answer_is_reported_whole():
    lesson = lesson_of("10 x 10\n5 x 7\n12 x 6", ask="clue")
    assert items(lesson) == []


def test_the_further_cells_of_a_markdown_table_are_no_clue():
    text = (
        "| cat | a small pet | It purrs softly |\n| dog | a loyal pet |\n"
        "| owl | a big bird | It can fly |"
    )
    with pytest.raises(InputError, match="--clue-column"):
        lesson_of(text, ask="clue")


def test_a_question_mark_has_no_tile_only_at_the_edge_of_a_word():
    lesson = lesson_of(("¿Qué tal?", "alba?il"), language="es")
    assert [item.letters for item in items(lesson)] == ["QUÉTAL"]
