"""Finds the words in lines as people type them: with titles, bullets, meanings and endings."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from numword.practice.entries import Entry, Remark, quoted, skipped
from numword.practice.headings import is_title, names_words

_MARKER = re.compile(
    r"""(?: \#?\(?[0-9]{1,4} (?: \ ?[.):-]+ | (?=[ \t]) )  # 1.  2)  (3)  4
          | \(?[a-z][.)](?=[ \t]) | o(?=\t)                # a.  b)  and Word's hollow bullet
          | \[[ x]?\]
          | [-+*>·\u2013\u2014\u2022-\u2043\u2190-\u2bff\uf000-\uf8ff]  # dashes, dots, ticks, boxes
        ) [ \t]*""",
    re.VERBOSE | re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~ ]{3,}")
_MEANING = re.compile(r"=|:|\t|->|→|—| [-–]+ |[-–] ")
_NOTE = re.compile(r"(?<![^ ,;])\((?!-)[^()]*\)(?!\w)|\[[^\[\]]*\]")
_SEPARATOR = re.compile(r"[,;/|•、،]| [0-9]{1,4}[.)] ")
_OPTIONAL = re.compile(r"(?: (?=\(-))?\(-?([^()]*)\)")
_AROUND = ' ."“”„«»!?¡¿*_。'
_MOST_OPTIONAL = 3


def unmarked(text: str) -> str:
    """A line without its bullet or number."""
    for _ in range(2):  # a bullet may stand before a tick box
        if marker := _MARKER.match(text):
            text = text[marker.end() :] or text
    return text


def read_lines(lines: Sequence[Entry], *, cells: bool = False) -> Iterator[Entry | Remark]:
    """Each word in these lines, and a remark on all else. In `cells`, spaces never part words."""
    body = []
    for line, reason in zip(lines, _why_no_words(lines), strict=True):
        if reason:
            yield skipped(line, reason)
        else:
            body.append(line)

    heads, meanings = [], []
    for line in body:
        words, meaning, label = _take_apart(unmarked(line.text))
        heads.append(Entry(line.line, words))
        if label:
            yield skipped(Entry(line.line, label), "it looks like a heading")
        if meaning:
            meanings.append(Entry(line.line, meaning))
    if meanings:
        more = f", and those on {len(meanings) - 1:,} more lines" * (len(meanings) > 1)
        yield Remark(meanings[0].line, f"left out the meaning {quoted(meanings[0].text)}{more}.")

    by_spaces = not cells and _runs_on(heads)
    for head in heads:
        parts = head.text.split() if by_spaces else _SEPARATOR.split(head.text)
        for part in filter(None, map(_trimmed, parts)):
            yield from (Entry(head.line, form) for form in _forms(part))


def _why_no_words(lines: Sequence[Entry]) -> Iterator[str | None]:
    """For each line, the reason why it is not part of the list, if it is not."""
    marked = [unmarked(line.text) != line.text for line in lines]
    start = marked.index(True) if sum(marked) > max(len(lines) / 2, 1) else 0
    for index, line in enumerate(lines):
        if _RULE.fullmatch(line.text):
            yield "it is a ruled line"
        elif marked[index]:
            yield None
        elif line.text.startswith(("#", "//")):
            yield "it is a comment"
        elif index < start or _is_heading(lines, index):
            yield "it looks like a heading"
        else:
            yield None


def _is_heading(lines: Sequence[Entry], index: int) -> bool:
    line, below = lines[index], lines[index + 1 : index + 4]
    if not below or _SEPARATOR.search(line.text.partition(":")[2]):
        return False
    if line.text.endswith((":", "__")) or (index == 0 and _RULE.fullmatch(below[0].text)):
        return True
    head = _MEANING.split(_NOTE.sub("", line.text))[0]
    if is_title(head) and (re.search("[0-9]", head) or not _SEPARATOR.search(head)):
        opens = index == 0 or lines[index - 1].line < line.line - 1
        return opens or bool(re.search("[0-9]", head))
    if index > 0:
        return False
    # A first line is also a heading if it differs from the words below in spacing or in case.
    set_apart = len(below) > 1 and line.line + 1 < below[0].line == below[1].line - 1
    capital = line.text[0].isupper() and below[0].text[0].islower()
    if names_words(line.text):
        return set_apart or capital
    return set_apart and (capital or (" " in line.text and " " not in below[0].text))


def _take_apart(text: str) -> tuple[str, str, str]:
    """A line's words, the meaning beside them, and a label before them as in `Week 1: a, b`."""
    notes = _NOTE.findall(text)
    head, *rest = _MEANING.split(_NOTE.sub("", text).strip(), maxsplit=1)
    tail = "".join(rest).strip()
    listed = _SEPARATOR.split(tail)
    plain_words = len(listed) > 2 and all(word.strip().isalpha() for word in listed)
    labels = (
        is_title(head) or names_words(head) or (head.istitle() and tail.islower() and plain_words)
    )
    if len(listed) > 1 and labels:
        return tail, " ".join(notes), head
    return head, " ".join([*notes, tail]).strip(), ""


def _runs_on(heads: Sequence[Entry]) -> bool:
    """Whether spaces part the words: nothing else does, and most lines have three or more."""
    crowded = sum(head.text.strip().count(" ") >= 2 for head in heads)
    parted = any(_SEPARATOR.search(head.text) for head in heads)
    return not parted and crowded >= min(len(heads) * 2 / 3, max(len(heads) - 1, 1))


def _trimmed(text: str) -> str:
    text = text.strip(_AROUND)
    return text[1:-1] if text.startswith(("'", "‘")) and text.endswith(("'", "’")) else text


def _forms(text: str) -> list[str]:
    """`sudden(ly)` stands for `sudden` and `suddenly`."""
    parts = _OPTIONAL.split(text)
    if len(parts) > 2 * _MOST_OPTIONAL + 1:
        return [text]
    choices = [("", part) if index % 2 else (part,) for index, part in enumerate(parts)]
    return ["".join(chosen).strip() for chosen in product(*choices)]
