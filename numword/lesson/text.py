"""Text: its lines, the file's one separator, and so its layout."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from numword.errors import refusal
from numword.findings import Cause
from numword.lesson.cells import read_table
from numword.lesson.columns import is_only_words
from numword.lesson.headings import counts_lists, labels_a_list, role_of
from numword.lesson.lines import Line, read_lines
from numword.lesson.model import Entry, Remark, skipped
from numword.lesson.reading import MAX_ROWS, Found, Reading, reject_over
from numword.lesson.signs import BARE_NUMBER, is_question, mark_of, sides_of, sign_in
from numword.lesson.table import Row, Table, cells_of

_FILLED_LINE = re.compile(r"^.*[^\s,;].*", re.MULTILINE)
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_COMMENT = re.compile(r'"?(?:#(?![0-9]|"? ?[,;|\t])|//|```|<!--)')
"""A `#` that has a cell to itself heads a column of numbers."""
_RULE = re.compile(r"[-=_*~:| ]{3,}|sep=.?")
_MARKED_UP = re.compile(r"#+ *(.+?)[ #]*|\[([^\[\]]+)\]|[-=*]{2,} (.+) [-=*]{2,}")
_WIDE_GAP = re.compile(r"(?<=[^\s,;=:|–—>-])[^\S\t]{2,}(?=[^\s=:|–—-])")
_CELL_START = re.compile(r"[;,|\t]\S")
"""A gap that comes after one is inside a cell."""
_DELIMITERS = ("\t", "|", ";", ",")


def read_text(text: str, how: Reading, name: str) -> Iterator[Found]:
    """Decide one layout for the whole text, and take every line by it."""
    typed = list(islice(_numbered(_LINE_END.sub("\n", text)), MAX_ROWS + 1))
    reject_over(MAX_ROWS, typed, name)
    if how.literal:
        yield from (Entry(number, line) for number, line in typed)
        return
    found = list(_lines(typed, markdown=name.lower().endswith(".md")))
    yield from (remark for remark in found if isinstance(remark, Remark))
    lines = _with_marks(_lined_up([line for line in found if isinstance(line, Line)]))
    is_spreadsheet = name.lower().endswith((".csv", ".tsv")) or how.layout in ("table", "columns")
    is_spreadsheet |= bool(how.column or how.clue_column or how.section_column)
    sign = _separator(lines, how, is_spreadsheet=is_spreadsheet)
    if how.layout == "words" and not is_spreadsheet:
        parted = [replace(line, text=line.text.replace("\t", ", ")) for line in lines]
        yield from read_lines(parted, how, name, typed=True)
    elif sign not in _DELIMITERS:
        yield from read_lines(lines, how, name, sign, typed=True)
    else:
        is_typed = not is_spreadsheet and sign in (",", ";")
        table = Table.of(_rows(lines, sign, name, strict=not is_typed), how)
        if is_typed and is_only_words(table, how):
            yield from read_lines(lines, how, name, typed=True)
        else:
            yield from read_table(table, how, name)


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold anything. Blank ones are only counted, however many there are."""
    number, start = 1, 0
    for line in _FILLED_LINE.finditer(text):
        number, start = number + text.count("\n", start, line.start()), line.start()
        yield number, line[0].rstrip()


def _lines(typed: Sequence[tuple[int, str]], *, markdown: bool) -> Iterator[Line | Remark]:
    """Without comments and ruled lines. Markup may show that a line is a heading."""
    opens, above = True, 0
    for (number, line), (_, below) in pairwise([*typed, (0, "")]):
        opens, above, text = opens or number > above + 1, number, line.strip()
        markup = _MARKED_UP.fullmatch(text)
        title = markup[markup.lastindex or 0].strip() if markup else ""
        is_plain = text.startswith(("# ", "#" + title[:1])) and not markdown
        if is_plain and not (title[:1].isupper() or counts_lists(title)):
            title = ""  # such as `# harder`
        if _RULE.fullmatch(text):
            yield from [] if "|" in text else [skipped(number, text, Cause.RULED_LINE.of())]
        elif _COMMENT.match(text) and not title:
            yield skipped(number, text, Cause.COMMENT.of())
        elif title:
            yield Line(number, title, opens=opens, is_heading=True)
            opens = False
        else:
            is_underlined = re.fullmatch(r"[-=~]{3,}", below) and (opens or text[0].isupper())
            yield Line(number, line, opens=opens, is_heading=bool(is_underlined) or None)
            opens = False


def _lined_up(lines: list[Line]) -> list[Line]:
    """What was lined up by eye gets a tab: every other line indented, or a wide gap in most."""
    indents = [line.text[0].isspace() and "\t" not in line.text.lstrip() for line in lines]
    if len(lines) >= 4 and indents == [False, True] * (len(lines) // 2):
        pairs = zip(lines[::2], lines[1::2], strict=True)
        return [replace(word, text=f"{word.text} = {clue.text.strip()}") for word, clue in pairs]
    unmarked = (line.text.strip().removeprefix(mark_of(line.text.strip())) for line in lines)
    gapped = (
        text
        for text in unmarked
        if (gap := _WIDE_GAP.search(text)) and not _CELL_START.search(text, 0, gap.start())
    )
    if 2 * sum(sign_in(_WIDE_GAP.sub("\t", text)) == "\t" for text in gapped) < len(lines):
        return lines
    return [replace(line, text=_WIDE_GAP.sub("\t", line.text)) for line in lines]


def _with_marks(lines: Sequence[Line]) -> list[Line]:
    """A bare number is a mark only where the lines count up, so `7 Wonders` stays whole."""
    bare = (BARE_NUMBER.match(line.text.lstrip()) for line in lines if not is_question(line.text))
    numbers = [int(found[1]) for found in bare if found]
    counts_up = 2 * sum(b == a + 1 for a, b in pairwise([0, *numbers])) >= max(len(lines), 3)
    marked = []
    for line in lines:
        text, asks = line.text.lstrip(), is_question(line.text) or "\t" in line.text
        mark = mark_of(text, may_be_a_question=asks)
        if counts_up and not is_question(text) and (number := BARE_NUMBER.match(text)):
            mark = number[0]
        indent = line.text.removesuffix(text)
        marked.append(replace(line, text=text[len(mark) :] or text, mark=mark or indent))
    return marked


def _separator(lines: Sequence[Line], how: Reading, *, is_spreadsheet: bool) -> str | None:
    """The sign that most lines have between an entry and the rest."""
    texts = [line.text for line in lines if not line.is_heading]
    bare = [re.sub('"[^"]*"', "", text) for text in texts]
    delimiter = max(_DELIMITERS, key=lambda d: min(2 * sum(d in t for t in bare), len(bare)))
    is_usual = 2 * sum(delimiter in text for text in bare) >= len(bare) > 0
    is_headed = is_usual and sum(bool(role_of(cell)) for cell in bare[0].split(delimiter)) > 1
    if is_spreadsheet or is_headed:
        return delimiter if any(delimiter in text for text in bare) else ","
    texts = [t for t in texts if not (t.endswith(":") or labels_a_list(sides_of(t)[0]))]
    sign, votes = next(iter(Counter(filter(None, map(sign_in, texts))).most_common()), (None, 0))
    if 2 * votes >= len(texts) + (sign not in _DELIMITERS):
        return sign
    sides = map(sides_of, texts)
    if 2 * sum(bool(clue) and entry.count(" ") < 2 for entry, clue in sides) > len(texts):
        return None  # each line has a sign of its own, after a word or two
    return " " if how.layout == "pairs" or _has_clues_after_spaces(texts, how) else None


def _has_clues_after_spaces(texts: Sequence[str], how: Reading) -> bool:
    """As in `otter A river animal`, or in a list of words with their counts."""

    def is_pair(word: str, rest: str) -> bool:
        is_sentence = " " in rest and (how.wants_clues or (word.islower() and rest[0].isupper()))
        return word[0].isalpha() and (is_sentence or rest.isdecimal())

    return 3 * sum(is_pair(*text.partition(" ")[::2]) for text in texts) > 2 * len(texts)


def _rows(lines: Sequence[Line], delimiter: str, name: str, *, strict: bool) -> list[Row]:
    """A quoted cell may span lines. Where nothing is quoted, a row also keeps its text."""
    texts = [(line.mark.lstrip(" ") + line.text).removeprefix("|") for line in lines]
    padding = re.compile(f'" +(?={re.escape(delimiter)})')
    source = (padding.sub('"', text) + "\n" for text in texts)
    # Only a spreadsheet's quotation marks are its own: elsewhere they belong to the clue.
    is_quoted = delimiter != "|" and (delimiter != "\t" or not any('" ' in text for text in texts))
    reader = csv.reader(
        source,
        delimiter=delimiter,
        skipinitialspace=True,
        strict=strict,
        quotechar='"' if is_quoted else None,
    )
    rows, at = [], 0
    try:
        for cells in reader:
            line, typed = (
                lines[at],
                None if is_quoted and '"' in texts[at] else (texts[at], delimiter),
            )
            own = cells_of([line.text] if line.is_heading else cells)
            rows.append(Row(line.number, own, line.opens, line.is_heading, typed))
            at = reader.line_num
    except csv.Error as error:
        raise refusal(
            f"{name}:{lines[at].number}", Cause.STRAY_QUOTE.of(line=lines[at].text)
        ) from error
    return [row for row in rows if row.filled]
