"""Bytes to numbered lines, whatever the editor, shell or spreadsheet that saved them."""

import codecs
import io
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from pencilsat.encoder.errors import InputError, Place
from pencilsat.encoder.limits import MAX_BOARD_CHARS, MAX_SKIPPED_LINES

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
# Counted as blank: qqwing's remarks, the fences of a Markdown block, and Excel's separator line.
_CHATTER = re.compile(
    r"\s*(?:The solution to|There are \w+ solutions|Puzzle (?:is not|has no)|[0-9]+ puzzles? (?:gen|sol)"
    r'|```|"?sep=)'
)
_TRAILING_COMMENT = re.compile(r"(?<=\s)(?://|%|#) ?[^\W\d_]{2}")
_SEPARATOR = re.compile(r"[,;]|\S\t+\S")
# Data frames save a column that has empty cells as 4.0.
_WHOLE_FLOAT = re.compile(r"(?<![^,;\t])([0-9]{1,3})\.0(?![^,;\t])")
# What word processors and web pages put in place of the plain characters.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\x1a", "")
    | dict.fromkeys("‐‑‒–—―−─━═", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬", "+")
    | dict.fromkeys("·•・", ".")
    | dict.fromkeys("“”", '"')
)


class Line(NamedTuple):
    """A line that is not blank, and how many blank ones stand above it."""

    source: str
    number: int
    text: str
    gap: int = 0

    def at(self, index: int = -1) -> Place:
        """The place of a character; by default the first visible one."""
        if index < 0:
            index = len(self.text) - len(self.text.lstrip())
        return Place(self.source, self.number, index + 1, self.text)


class Lookahead:
    """Lines that can be looked at before they are taken. Iterating takes none."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._waiting: deque[Line] = deque()

    def peek(self, offset: int = 0) -> Line | None:
        while len(self._waiting) <= offset:
            line = next(self._lines, None)
            if line is None:
                return None
            self._waiting.append(line)
        return self._waiting[offset]

    def take(self) -> Line:
        return self._waiting.popleft()

    def __iter__(self) -> Iterator[Line]:
        offset = 0
        while line := self.peek(offset):
            yield line
            offset += 1


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("pencilsat-cp1252", _as_windows_text)


def as_text(stream: io.BufferedReader, source: str) -> io.TextIOWrapper:
    """Decode UTF-8, UTF-16 or UTF-32. Bytes that are not UTF-8 are taken for Windows-1252."""
    start = stream.peek(1024)[:1024]
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if start.startswith(mark)), None)
    for name, low, high in (
        ("utf-16-le", start[:8:2], start[1:8:2]),
        ("utf-16-be", start[1:8:2], start[:8:2]),
    ):
        if not encoding and len(start) >= 8 and all(low) and not any(high):
            encoding = name
    if encoding:
        return io.TextIOWrapper(stream, encoding, "replace")
    if _CONTROL_BYTES.search(start):
        raise InputError(f"{source}: this is a binary file, not text")
    return io.TextIOWrapper(stream, "utf-8-sig", "pencilsat-cp1252")


def lines_of(stream: TextIO, source: str) -> Iterator[Line]:
    number = gap = 0
    while text := stream.readline(MAX_BOARD_CHARS + 1):
        number += 1
        text = text.rstrip("\n")
        if len(text) > MAX_BOARD_CHARS or gap > MAX_SKIPPED_LINES:
            cause = f"{MAX_SKIPPED_LINES:,} blank lines" if gap > 1 else f"{MAX_BOARD_CHARS:,} characters"
            raise InputError(f"over the limit of {cause} for one board", Place(source, number, 1, ""))
        text = _tidied(text)
        # A line of tabs may be a spreadsheet's empty row.
        if (text.strip() or "\t" in text) and not _CHATTER.match(text):
            yield Line(source, number, text, gap)
            gap = 0
        else:
            gap += 1


def lines_of_text(text: str, source: str) -> Iterator[Line]:
    return lines_of(io.StringIO(text, newline=None), source)


def _tidied(text: str) -> str:
    """The line without what editors, spreadsheets and people add to it. Columns stay where they were."""
    text = text.lstrip("\ufeff")
    if text.lstrip().startswith('{"'):
        return text.replace("\u00a0", " ")  # a record's id stays, and its board comes through here again
    if not text.isascii() or text.endswith("\x1a"):
        # Wide forms, odd spaces and the ellipsis only: a superscript or circled digit is no plain digit.
        text = "".join(
            unicodedata.normalize("NFKC", c) if c.isspace() or c == "…" or "！" <= c <= "～" else c
            for c in text.translate(_LOOKALIKES)
        )
    if ".0" in text and _SEPARATOR.search(text):
        text = _WHOLE_FLOAT.sub(r"\1  ", text)
    if ("#" in text or "%" in text or "//" in text) and not text.rstrip().endswith("|"):
        comment = _TRAILING_COMMENT.search(text, len(text) - len(text.lstrip()) + 1)
        text = text[: comment.start()] if comment else text
    return text
