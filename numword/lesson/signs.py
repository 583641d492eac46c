"""The signs that people type around their entries: bullets, separators and notes."""

import re

from numword.lesson.headings import PARTS_OF_SPEECH

NUMBER = re.compile(r"[-−]?[0-9]+(?:[.,/][0-9]+)*")

_SURE_MARK = re.compile(
    r"""(?: \#?\(?[0-9]{1,4}[.)]+-? | \(?(?:[a-z]|[ivx]{2,5})[.)] | [-*•\uf0b7]
          | \[[ x]?\] | o(?=\t)
        ) \s+""",
    re.VERBOSE | re.IGNORECASE,
)
_LIKELY_MARK = re.compile(
    r"""(?: \#?\(?[0-9]{1,4}\ ?[.):]+ | \*(?!\*)
          | [-+>·\u2013\u2014\u2022-\u2043\u2190-\u2bff\uf000-\uf8ff\U0001f300-\U0001faff]\ufe0f?
        ) \s* (?=[^\W\d]|["“*])""",
    re.VERBOSE,
)
BARE_NUMBER = re.compile(r"#?([0-9]{1,5})(?:\s*[-–]\s*|\s+)(?=[^\W\d])")
_STRONG_SIGN = re.compile(r"\t|=+>?|-+>|→|—|//+|:+|[-–] |\|")
_SPACE_OR_SIGN = rf" ?(?:{_STRONG_SIGN.pattern})| "
_WEAK_SIGN = re.compile(rf"[;,]| (?=(?:\((?:{PARTS_OF_SPEECH})\.?\)|(?:{PARTS_OF_SPEECH})\.) \S)")
_ENDING = r"(?:e?s|ed|ing|(?:al)?ly)"
_LOOSE_ENDINGS = re.compile(rf" (?=\((?:-\w+(?:[,/] ?-?\w+)*|e|{_ENDING})\))")
_SLASHED_ENDINGS = re.compile(rf"(?<=\w)/({_ENDING}(?:/{_ENDING})*)(?![\w/])")
_NOTE = re.compile(r"(?<![^ ,;])\([^()]*\)(?!\w)|\[[^\[\]]*\]")
_BRACKETED = re.compile(r'\([^()]*\)|\[[^\[\]]*\]|"[^"]*"')
_SEPARATOR = re.compile(
    r"(?:, and |[,;|•、،\t]|/(?![0-9])| [0-9]{1,4}[.)] |(?:^| )OR (?=\w*[a-z]))(?![^()]{0,60}\))"
    r"| [0-9]{1,4}\) "
)
_LAST_OF_A_SERIES = re.compile(r"(, \w+) and (?=\w+\.?$)")
_AROUND = ' "“”„«»*_`。'


def mark_of(text: str, *, may_be_a_question: bool = False) -> str:
    """A line's bullet or number. The start of a question, as in `3² = 9`, is never one."""
    mark = ""
    for _ in range(2):  # a bullet may stand before a tick box
        rest = text[len(mark) :]
        found = _SURE_MARK.match(rest) or (not may_be_a_question and _LIKELY_MARK.match(rest))
        mark += found[0] if found else ""
    return mark


def is_question(text: str) -> bool:
    """Whether a line ends in `=` and a number."""
    question, _, answer = text.rpartition("=")
    return bool(question and NUMBER.fullmatch(answer.strip()))


def sign_in(text: str) -> str | None:
    """The sign that could part a line's entry from its clue. A comma is the last resort."""
    if is_question(text) and "\t" not in text:
        return "="
    masked = _masked(text)
    sign = _STRONG_SIGN.search(masked) or _WEAK_SIGN.search(text if "." in text else masked)
    return sign[0] if sign else None


def sides_of(text: str, sign: str | None = None) -> tuple[str, str]:
    """A line's entry and all the rest, parted at the file's sign, or else at a strong one.

    Only the file's sign or `=` parts off a number: `1 - find the words` is no question.
    """
    if is_question(text) and sign != "\t":
        entry, _, clue = text.rpartition("=")
        return entry.rstrip("= "), clue.strip()
    masked = _masked(text)
    own = sign and re.search(_SPACE_OR_SIGN if sign == " " else re.escape(sign), masked)
    if found := own or _STRONG_SIGN.search(masked):
        entry, rest = text[: found.start()].strip(), text[found.end() :].strip()
        if found[0].lstrip(" ") in (sign, "", "=") or not entry.isdecimal():
            return entry, rest
    return text, ""


def without_notes(entry: str) -> tuple[str, str]:
    """`cat (noun)` as an entry and its note. An ending, as in `sudden (ly)`, stays."""
    entry = _SLASHED_ENDINGS.sub(r"(\1)", _LOOSE_ENDINGS.sub("", entry))
    notes = " ".join(note[1:-1] for note in _NOTE.findall(entry))
    return re.sub(" +", " ", _NOTE.sub("", entry)).strip(" ").removesuffix(" -"), notes


def pieces_of(text: str) -> list[str]:
    """The entries that commas and their like set apart."""
    pieces = _SEPARATOR.split(_LAST_OF_A_SERIES.sub(r"\1, ", text))
    return list(filter(None, map(trimmed, pieces)))


def trimmed(text: str) -> str:
    """An entry without the quotation marks and stars around it, or a full stop after it."""
    text = text.strip(_AROUND)
    text = text.removesuffix(".").rstrip(_AROUND) if text.count(".") == 1 else text
    return text[1:-1] if text.startswith(("'", "‘")) and text.endswith(("'", "’")) else text


def _masked(text: str) -> str:
    """A sign in brackets or quotation marks parts nothing."""
    return _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
