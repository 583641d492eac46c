"""A lesson as the rows of the page's table, and those rows as the text of a list again."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from numword.findings import Cause
from numword.lesson.items import sameness
from numword.lesson.model import Entry, Heading, Item, Lesson, Question, Remark, Word, skipped
from numword.maker.wording import Wording

_ASIDE = "// "
_HEADING = "# "
_NEEDS_QUOTES = re.compile(r'^(?:$|["#]|//)|=|:$')
_QUOTED = re.compile(r'"((?:[^"]|"")*)"(?: = (.*))?')


class RowRemark(TypedDict):
    kind: str
    text: str


class Row(TypedDict):
    kind: Literal["heading", "word", "question", "skipped"]
    text: str
    clue: str
    remarks: list[RowRemark]
    aside: NotRequired[str]
    """Its text, if that is no entry: a comment, say. It stays none until she changes it."""


def rows_of(lesson: Lesson, remarks: Iterable[Remark], wording: Wording) -> list[Row]:
    """All that was listed, in its order. The `remarks` on an item go beside it."""
    on_items: dict[object, list[tuple[str, str]]] = defaultdict(list)
    covered: set[str] = set()
    # A repeat is a row already, and its remark must not reach the first on the same line.
    for remark in (each for each in remarks if each.finding.cause is not Cause.DOUBLED):
        if isinstance(item := remark.subject, Item):
            said = remark.kind, wording.finding(remark.finding)
            on_items[item.line, sameness(item, lesson.language)].append(said)
        elif remark.finding.cause is Cause.QUIZ_COVERS:
            covered.update(remark.finding.values["words"])
    rows: list[Row] = []
    has_entries_below = False
    for each in reversed(lesson.as_listed):
        if isinstance(each, Heading):
            row = _row("heading", each.text)
        elif isinstance(each, Remark):
            row = _skipped_row(each, wording, has_entries_below=has_entries_below)
        else:
            own = [*dict.fromkeys(on_items[each.line, sameness(each, lesson.language)])]
            own += [("advice", wording.say("quiz_covers"))] if each.text in covered else []
            row = _item_row(each, own)
        if not (row["text"] or row["clue"]):  # such as a colon on its own
            continue
        rows.append(row)
        has_entries_below = row["kind"] != "heading" and (has_entries_below or "aside" not in row)
    return rows[::-1]


def _row(kind: Any, text: str, clue: str = "", said: Sequence[tuple[str, str]] = ()) -> Row:
    remarks = [RowRemark(kind=of_kind, text=words) for of_kind, words in said]
    return Row(kind=kind, text=" ".join(text.split()), clue=clue, remarks=remarks)


def _item_row(item: Item, said: Sequence[tuple[str, str]]) -> Row:
    is_skipped = any(kind == "skipped" for kind, _ in said)
    if isinstance(item, Word):
        return _row("skipped" if is_skipped else "word", item.text, item.clue, said)
    if is_skipped:
        return _row("skipped", *item.sides, said)
    return _row("question", item.text, item.answer, said)


def _skipped_row(remark: Remark, wording: Wording, *, has_entries_below: bool) -> Row:
    subject, said = remark.subject, [("skipped", wording.finding(remark.finding))]
    if isinstance(subject, Item):
        return _item_row(subject, said)
    if isinstance(subject, Entry):
        return _row("skipped", subject.text, subject.clue, said)
    # With entries below it, a heading that was passed over would name them once it was written.
    if isinstance(subject, Heading) and not has_entries_below:
        return _row("heading", subject.text, "", [("skipped", wording.say("empty_section"))])
    text = subject.text if isinstance(subject, Heading) else str(subject).removeprefix(_ASIDE)
    row = _row("skipped", text, "", said)
    row["aside"] = row["text"]
    return row


def text_of(rows: Iterable[Mapping[str, Any]]) -> str:
    """A line for each row that holds anything, and a gap above each heading."""
    return "".join(f"{line}\n" for row in rows if (line := _line(row))).lstrip("\n")


def _line(row: Mapping[str, Any]) -> str:
    text, clue = (" ".join(row.get(key, "").split()) for key in ("text", "clue"))
    if row["kind"] == "heading":
        return text and (f"\n{_HEADING}{text}" if _NEEDS_QUOTES.search(text) else f"\n{text}:")
    if not (text or clue):
        return ""
    if text == row.get("aside") and not clue:
        return _ASIDE + text
    if row["kind"] == "question":
        text, clue = Question(0, text, clue).sides
    if _NEEDS_QUOTES.search(text):
        text = '"' + text.replace('"', '""') + '"'
    return f"{text} = {clue}" if clue else text


def read_line(number: int, line: str) -> Entry | Heading | Remark:
    """The row that `text_of` wrote as this line."""
    if line.startswith(_ASIDE):
        return skipped(number, line, Cause.COMMENT.of())
    if line.startswith(_HEADING):
        return Heading(number, line.removeprefix(_HEADING), is_marked_up=True)
    if quoted := _QUOTED.fullmatch(line):
        return Entry(number, quoted[1].replace('""', '"'), quoted[2] or "")
    text, sign, clue = line.partition(" = ")
    if line.endswith(":") and not sign:
        return Heading(number, line[:-1], is_marked_up=True)
    return Entry(number, text, clue)
