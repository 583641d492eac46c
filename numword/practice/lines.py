"""Finds the words in lines as people type them: with titles, bullets, meanings and endings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from numword.practice.endings import with_endings_attached
from numword.practice.entries import HEADING, Entry, Remark, quoted, skipped
from numword.practice.headings import is_instruction, is_title, names_words

_MARKER = re.compile(
    r"""(?: \#?\(?[0-9]{1,4} (?: \ ?[.):-]+ | (?=[ \t]) )    # 1.  2)  (3)  4
          | \(?(?:[a-z]|[ivx]{2,5})[.)](?=[ \t])             # a.  b)  iii.
          | \[[ x]?\] | o(?=\t)                              # a tick box, and Word's hollow bullet
          | \*(?!\*)                                         # two stars mean bold
          | [-+>·\u2013\u2014\u2022-\u2043\u2190-\u2bff\uf000-\uf8ff\U0001f300-\U0001faff]
        ) [ \t]*""",
    re.VERBOSE | re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~: ]{3,}")
_COMMENTS = ("#", "//", "```")
_MEANING = re.compile(r"=|:|\t|->|→|—|[-–] ")
_NEXT_PAIR = re.compile(r"[,;] (?=[^,;=]{1,30}=)")
_NOTE = re.compile(r"(?<![^ ,;])\([^()]*\)(?!\w)|\[[^\[\]]*\]")
_SEPARATOR = re.compile(r", and |[,;/|•、،]| [0-9]{1,4}[.)] ")
_LAST_OF_A_SERIES = re.compile(r"(, \w+) and (?=\w+\.?$)")
_AROUND = ' ."“”„«»!?¡¿*_。'


@dataclass(frozen=True)
class _Parts:
    """A line taken apart."""

    line: int
    words: str
    meaning: str = ""
    label: str = ""
    """What stands before the words in `Week 1: cat, dog`."""
    single: bool = False
    """Whether a bullet or a meaning shows that its spaces lie inside one entry."""


def unmarked(text: str) -> str:
    """A line without its bullet or number."""
    for _ in range(2):  # a bullet may stand before a tick box
        if marker := _MARKER.match(text):
            text = text[marker.end() :] or text
    return text


def has_meaning(text: str) -> bool:
    """Whether text has a sign that puts a meaning beside a word."""
    return bool(_MEANING.search(text))


def read_lines(lines: Sequence[Entry], *, cells: bool = False) -> Iterator[Entry | Remark]:
    """Each word in these lines, and a remark on all else. In `cells`, spaces never part words."""
    body: list[_Parts] = []
    for line, reason in zip(lines, _why_no_words(lines), strict=True):
        if reason:
            yield skipped(line, reason)
        else:
            pairs = _NEXT_PAIR.split(line.text) if line.text.count("=") > 1 else [line.text]
            body += (_take_apart(line.line, text) for text in pairs)

    if explained := [parts for parts in body if parts.meaning]:
        first, others = explained[0], len(explained) - 1
        more = f", and {others:,} more" if others else ""
        yield Remark(first.line, f"left out the meaning {quoted(first.meaning)}{more}.")
    by_spaces = not cells and _runs_on(body)
    for parts in body:
        if parts.label:
            yield skipped(Entry(parts.line, parts.label), HEADING)
        words = _LAST_OF_A_SERIES.sub(r"\1, ", parts.words)
        entries = words.split() if by_spaces else _SEPARATOR.split(words)
        yield from (Entry(parts.line, entry) for entry in map(_trimmed, entries) if entry)


def _why_no_words(lines: Sequence[Entry]) -> Iterator[str | None]:
    """For each line, the reason why it is not part of the list, if it is not."""
    marked = [unmarked(line.text) != line.text for line in lines]
    bulleted = sum(marked) > max(len(lines) / 2, 1)
    start = marked.index(True) if bulleted else _first_pair(lines)
    for index, line in enumerate(lines):
        if _RULE.fullmatch(line.text):
            yield "it is a ruled line"
        elif marked[index] and bulleted:
            yield None
        elif line.text.startswith(_COMMENTS) and not marked[index]:
            yield "it is a comment"
        else:
            yield HEADING if index < start or _is_heading(lines, index) else None


def _first_pair(lines: Sequence[Entry]) -> int:
    """Where a list of `word = meaning` starts, if it is one and has text with a capital above."""
    paired = ["=" in line.text for line in lines]
    return paired.index(True) if 2 * sum(paired) > len(lines) and lines[0].text[0].isupper() else 0


def _is_heading(lines: Sequence[Entry], index: int) -> bool:
    line, below = lines[index], lines[index + 1 : index + 3]
    if not below or _take_apart(line.line, line.text).label:
        return False
    head = _MEANING.split(_NOTE.sub("", line.text))[0]
    listing = _SEPARATOR.search(head) and not re.search(" [0-9]+(?![0-9.)])", head)
    if line.text.endswith((":", "__")) or is_instruction(head):
        return True
    if listing:
        return False
    if is_title(head):
        return True
    return _opens_a_group(lines[index - 1], line, below) if index else _stands_apart(line, below)


def _opens_a_group(above: Entry, line: Entry, below: Sequence[Entry]) -> bool:
    """Whether a capitalised line has a gap above it, and small letters straight below."""
    placed = above.line + 1 < line.line and [e.line - line.line for e in below] == [1, 2]
    return placed and line.text.istitle() and all(e.text.islower() for e in (above, *below))


def _stands_apart(first: Entry, below: Sequence[Entry]) -> bool:
    """Whether the first line differs from the next ones as a title does."""
    capital = first.text[0].isupper()
    gap = len(below) > 1 and first.line + 1 < below[0].line == below[1].line - 1
    if names_words(first.text):
        return gap or (capital and below[0].text[0].islower())
    underlined = bool(_RULE.fullmatch(below[0].text))
    lone_colon = ":" in first.text and not any(has_meaning(line.text) for line in below)
    return capital and (gap or underlined or lone_colon)


def _take_apart(line: int, text: str) -> _Parts:
    bare = with_endings_attached(unmarked(text))
    notes = " ".join(_NOTE.findall(bare))
    head, *rest = _MEANING.split(_NOTE.sub("", bare).strip(), maxsplit=1)
    head, tail = head.strip(" -"), "".join(rest).strip()
    if ":" in bare and _is_label(head, tail):
        return _Parts(line, tail, notes, label=head)
    words = head if rest else _NOTE.sub("", bare)
    return _Parts(
        line, words, f"{notes} {tail}".strip(), single=bool(rest) or unmarked(text) != text
    )


def _is_label(head: str, tail: str) -> bool:
    """Whether `head: tail` is a heading with its words, and not a word with its meaning."""
    listed = _SEPARATOR.split(tail)
    if is_title(head):
        return len(listed) > 1 or (tail.islower() and tail.count(" ") > 1)
    plain_words = len(listed) > 2 and all(word.strip().isalpha() for word in listed)
    return plain_words and head.istitle() and tail.islower()


def _runs_on(body: Sequence[_Parts]) -> bool:
    """Whether spaces part the words: nothing else does, and most lines have three or more."""
    if any(parts.single or _SEPARATOR.search(parts.words) for parts in body):
        return False
    crowded = sum(len(parts.words.split()) > 2 for parts in body)
    return crowded >= min(len(body) * 2 / 3, max(len(body) - 1, 1))


def _trimmed(text: str) -> str:
    text = text.strip(_AROUND)
    return text[1:-1] if text.startswith(("'", "‘")) and text.endswith(("'", "’")) else text
