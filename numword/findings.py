"""All that can be said about a lesson, as data: what happened, and its values.

The wording here is the terminal's. The maker has its own, in `templates/maker/remarks.yaml`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from string import Formatter
from typing import Any, Self

_LONGEST_QUOTE = 50


class Cause(Enum):
    """What happened. In a wording, `:q` quotes a value, and `:more` counts any that are unnamed."""

    wording: str

    def __new__(cls, wording: str) -> Self:
        # Members are numbered, as two that are worded alike would else be one.
        member = object.__new__(cls)
        member._value_, member.wording = len(cls.__members__), wording
        return member

    def of(self, **values: object) -> "Finding":
        """One case of it."""
        return Finding(self, values)

    # Why text is not taken for an entry.
    HEADING = "it looks like a heading"
    COLUMN_HEADINGS = "it looks like a heading"  # noqa: PIE796
    REPEATED_HEADINGS = "it repeats the heading"
    FORM_FIELD = "it looks like part of the sheet's heading"
    RULED_LINE = "it is a ruled line"
    COMMENT = "it is a comment"
    TOTAL = "it looks like a total"
    EMPTY_CELL = "it has nothing in the column of words"
    COLUMN_OF_NUMBERS = "its column has no words"
    FORMULA = "it is a formula with no value. Open the workbook in a spreadsheet, and save it again"
    NO_LIST = "it has no list"
    NO_SUCH_FORM = "it seems to be no word. Write it in full"

    # Why an entry is skipped.
    DOUBLED = "it is already on line {line}"
    ONLY_AN_ENDING = "it is only an ending"
    HAS_DIGIT = "it has a digit"
    NOT_A_LETTER = "`{sign}` is not a letter"
    JOINED_SIGNS = "its script joins signs to a letter, and so cannot be cut into tiles"
    TOO_SHORT = "a word needs at least {fewest} letters"
    TOO_LONG = "it has {letters:,} letters, and a chain holds {most}"
    ANSWER_NOT_WHOLE = "an answer must be a whole number, in digits alone"
    ANSWER_NOT_ALONE = "the answer must stand alone after the `=`"
    ANSWER_TOO_LONG = "a chain holds {most} digits"
    WRONG_ANSWER = "{question} is {result}"
    DIVIDES_BY_ZERO = "it divides by 0"
    QUESTION_NOT_ASKED = "it is a question. To ask it, add --ask clue"
    NO_CLUE = "it has no meaning to ask by. Write `{word} = its meaning`"
    CLUE_TOO_LONG = "its clue has {characters:,} characters, over {most}"
    CLUE_IS_ANSWER = "its clue is its own answer"
    SPELLS_BLOCKED = "however it is laid, its tiles spell a blocked word"

    # Advice on a word that is in the game.
    CLUE_HOLDS_ANSWER = "the clue of {word:q} holds its own answer, so it is asked as {shown:q}."
    HOMOPHONE = (
        "{word:q} sounds like {alike:q and }. "
        "Give it a sentence, as in `{word} = a sentence with it`."
    )
    SHOWN_WHOLE = (
        "{word:q} is shown whole, as with any gaps it would look rude or have a second answer."
    )
    BLOCKED_WORD = "{word:q} is a blocked word, but is in the game as you listed it."
    WIDE_GRID = "{word:q} needs a grid over {size} wide, whose letters are small on a phone."
    QUIZ_COVERS = "The quiz asks by `cover` where no gaps fit one word alone: {named:q}{more:more}."

    # Advice on a whole list.
    CLUES_UNUSED = "left out the meaning {clue:q}{more:more}. See --ask clue."
    EMPTY_SECTION = "left out {name:q}: it has no words."
    SECTIONS_MIXED = (
        "its sections are mixed together. To give each its own name and link, add --sections."
    )
    NO_BONUS_WORDS = "The list's language is `{language}`, for which there are no bonus words."
    NO_BLOCKED_WORDS = (
        "The list's language is `{language}`, for which there are no bonus or blocked words. "
        "Look over the boards."
    )
    TAKEN_FOR_ENGLISH = "The list is taken to be English. Name its language, as in --language es."

    # What the reader guessed, and where it could not.
    ENCODING_GUESSED = (
        "is not UTF-8, so it was read as {encoding}. If letters look wrong, "
        "name its encoding, as in --encoding cp1250, or save it as UTF-8."
    )
    WHICH_ENCODING = (
        "is not Unicode, and does not seem to be Western. Save it as UTF-8, or name "
        "its encoding: --encoding cp1250 (Central European), cp1251 (Cyrillic), cp1253 "
        "(Greek), cp1254 (Turkish), cp1255 (Hebrew), cp1256 (Arabic) or cp1252 (Western)."
    )
    PARTED_AT_SPACES = "parted {line:q} at its spaces. To keep each line whole, add --literal."
    ONE_OR_SEVERAL = (
        "{line:q} could be one entry or several. For one entry a line, add --literal; "
        "for several, --layout words; and for a word with its clue, --layout pairs."
    )
    ONE_SHEET = (
        "read the sheet {name:q} only. For another, save with it open. For all, add --sections."
    )
    COLUMNS_TAKEN = "took the words from column {words}."
    COLUMNS_UNUSED = (
        "took the words from column {words}, and not {unused}. See --column and --clue-column."
    )
    WHICH_COLUMN = (
        "the words could be in any of the columns {likely}. Choose one, as in --column {first}, "
        "and another can give the clues. To take every cell, give --column all; for a section of "
        "each column or row, --layout columns or --layout rows."
    )
    WHICH_CLUE_COLUMN = (
        "the clues could be in any of the columns {likely}. "
        "Choose one, as in --clue-column {first}."
    )

    # Why a list is refused.
    NO_WORDS = "has no words. Write one word on each line."
    ALL_SKIPPED = "has no words that can be used, for the reasons above."
    TOO_LARGE = "is over the limit of {megabytes} MB."
    TOO_MANY_WORDS = "is too long: the limit is {most:,} words. Split it into shorter lists."
    NOT_PLAIN_TEXT = "is not plain text. Save the words as .txt (UTF-8), .csv or .xlsx."
    NOT_TEXT = "is not text. Save it as UTF-8."
    WRONG_ENCODING = "is not in the encoding {encoding}. Give another --encoding, or leave it out."
    BAD_WORKBOOK = "is not a workbook that can be read. Save it again as .xlsx, with no password."
    HUGE_WORKBOOK = "unpacks to over {megabytes} MB. Copy the words to a new workbook."
    BAD_JSON = "is not valid JSON. Mend it, or save it as text."
    JSON_SHAPE = (
        "is JSON of a shape that is not read. Give a list of words, names with lists "
        'of words, or a list of records such as {{"word": "otter", "clue": "It swims"}}.'
    )
    STRAY_QUOTE = "has a stray quotation mark or a huge cell. Remove it, or save the list as .xlsx."
    NAME_TOO_LONG = (
        "the section {name:q} has a name of {characters:,} characters. Shorten it to {most}."
    )
    NAME_TAKEN = "the section {name:q} has the name of the one {place}. Rename one of them."
    TOO_MANY_SECTIONS = "gives {sections:,} sections. Keep a game to {most}."

    # Why the options cannot be met.
    INVALID = "{mistake}"
    TOO_MANY_TILES = "{tiles} tiles are too many to make {total}. Use fewer tiles, or larger sums."
    TOO_MANY_STAGES = "gives {stages:,} stages, over the limit of {most:,}. Use {rounds} or fewer."
    TOO_FEW_BOARDS = (
        "these sums have so few boards that stage {stage} and an earlier one came out alike. "
        "Use fewer."
    )
    TOO_SHORT_TO_HIDE = "the answer {answer:q} is too short to hide in a grid. Remove it."
    NO_LINE_IN_SHAPE = "no {shape} has a line for {word:q}. Choose another shape."
    GRID_TOO_SMALL = "{needs}. Use {size} or more, or leave the size out."
    NO_CLEAN_GRID = "no grid for {word:q} is free of blocked words. Ban fewer."
    NO_CLEAN_BOARD = "leaves no clean board for stage {stage}{in_the_way}. Ban fewer words."

    # Why it has no link.
    BAD_ADDRESS = (
        "{address:q} is not a web address. Give that of the maker's page, "
        "such as https://example.org/maker/."
    )
    LINK_TOO_LARGE = "{excess}. `numword build` has no such limit."

    # Why it cannot be printed.
    NO_FONT = (
        "no font has “{character}” ({name}), in “{line}”. "
        "Give --font a .ttf or .otf file that has it, such as one of the Noto family."
    )
    PUZZLE_TOO_LARGE = "{misfit}. Choose a larger paper, a smaller grid or a shorter list."
    PAGE_SPILLS = (
        "{paper} paper is too small for these pages. "
        "Choose a larger paper, or shorter titles and clues."
    )


@dataclass(frozen=True)
class Finding:
    """A cause, with the values that its wordings and its remedies need."""

    cause: Cause
    values: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return _Terminal().vformat(self.cause.wording, (), self.values)


class _Terminal(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """Several values are joined by commas, or by whatever follows the `q`."""
        if format_spec == "more":
            return f", and {value:,} more" if value else ""
        several = value if isinstance(value, list | tuple) else [value]
        if format_spec.startswith("q"):
            return (format_spec[1:] or ", ").join(map(quoted, several))
        return ", ".join(format(each, format_spec) for each in several)


def shortened(text: object) -> str:
    """Text from a list, short enough for a message."""
    typed = str(text)
    return typed[:_LONGEST_QUOTE] + "..." * (len(typed) > _LONGEST_QUOTE)


def quoted(text: object) -> str:
    """The same, marked as a quotation for the terminal."""
    return f"`{shortened(text)}`"
