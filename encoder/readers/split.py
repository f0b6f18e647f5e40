"""Cuts a stream of lines into one entry for each board, without reading the boards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pencilsat.encoder.errors import InputError
from pencilsat.encoder.limits import MAX_SKIPPED_LINES
from pencilsat.encoder.readers import fields, kind_line, one_line, tatham
from pencilsat.encoder.readers.boundaries import BoardLines, Shape, single_line_shape
from pencilsat.encoder.readers.lines import Line

# What follows the givens in a SadMan .sdk file.
_SADMAN_PLAY_SECTIONS = ("[state]", "[solution]", "[pencilmarks]", "[colours]")


class Entry(NamedTuple):
    """The lines of one board, or the error that stands in their place."""

    shape: Shape
    lines: list[Line]
    kind_line: Line | None = None
    # Above `lines`: a course file's values, if any, and the size line.
    header: tuple[Line, ...] = ()
    error: InputError | None = None
    # For commands that write a file for each board.
    name: str = ""

    @property
    def start(self) -> Line:
        return (self.header or self.lines)[0]

    @property
    def id(self) -> str:
        return f"{self.start.source}:{(self.kind_line or self.start).number}"


def failed(source: str, error: InputError) -> Entry:
    return Entry("rows", [Line(source, error.place.line if error.place else 1, "")], error=error)


def split(lines: Iterator[Line], source: str, any_values: bool = False) -> Iterator[Entry]:
    """`any_values`: the kind is somebody's own, so any line above a size may list its values."""
    found = False
    try:
        for entry in _Splitter(BoardLines(lines, any_values)).entries():
            found = True
            yield entry
    except InputError as error:
        yield failed(source, error)
    else:
        if not found:
            yield failed(source, InputError(f"{source}: found no board in any format that pencilsat reads"))


class _Splitter:
    def __init__(self, lines: BoardLines) -> None:
        self._lines = lines
        self._kind_line: Line | None = None
        # In a list of one-line boards, a line that is none of them is a mistake, unless they have titles.
        self._list_shape: Shape | None = None
        self._titled = False

    def entries(self) -> Iterator[Entry]:
        skipped = 0
        while line := self._lines.peek():
            entries = self._entries_at(line)
            if entries is not None:
                yield from entries
                self._kind_line, skipped = None, 0
            elif skipped < MAX_SKIPPED_LINES:
                self._lines.take()
                skipped += 1
            else:
                raise InputError(f"over the limit of {MAX_SKIPPED_LINES:,} lines with no board", line.at())

    def _entries_at(self, line: Line) -> Iterable[Entry] | None:
        """The boards that start at this line; None if it is to be passed over."""
        lines, text = self._lines, line.text
        if shape := single_line_shape(text):
            self._list_shape = shape if shape == "record" or not self._titled else None
            self._titled = False
            return [self._entry(shape, [lines.take()])]
        if kind_line.is_kind_line(text):
            self._kind_line = line
            return None
        if self._list_shape == "record" and not fields.is_comment(text) and text.strip():
            return [self._entry("record", [lines.take()])]
        if text.strip().lower() in _SADMAN_PLAY_SECTIONS:
            lines.skip_section()
            return []
        column, below = one_line.puzzle_column(text), lines.peek(1)
        if column is not None and below and one_line.has_long_field(below.text):
            return self._data_set(column)
        if (entries := self._entries_of_many_lines(line)) is not None:
            return entries
        if not (fields.is_comment(text) or fields.is_ruling(text) or text.isspace()):
            if self._list_shape and not line.gap and not lines.at_title() and ":" not in text:
                return [self._entry(self._list_shape, [lines.take()])]
            self._titled = bool(line.gap) or self._list_shape is None
        return None

    def _entries_of_many_lines(self, line: Line) -> list[Entry] | None:
        lines = self._lines
        if tatham.is_saved_game(line.text):
            entry = self._entry("saved game", lines.take_saved_game())
        elif lines.at_frame():
            entry = self._entry("frame", lines.take_frame())
        elif length := lines.header_length():
            header = tuple(lines.take() for _ in range(length))
            entry = self._entry("rows", lines.take_sized_rows(header), header)
        elif not fields.is_row(line, lines.peek(1)) or lines.at_title():
            return None
        elif small := one_line.small_boards(iter(lines)):
            self._list_shape = "one line"
            return [self._entry("one line", [lines.take()]) for _ in range(small)]
        else:
            entry = self._entry("rows", lines.take_unsized_rows())
        if len(entry.lines) > 1:
            self._list_shape = None
        return [entry]

    def _data_set(self, column: int) -> Iterator[Entry]:
        """Under a header, every line is a record, and one column holds its board."""
        self._lines.take()
        while line := self._lines.peek():
            self._lines.take()
            if fields.fields(line.text) and not fields.is_comment(line.text):
                yield self._entry("one line", [one_line.only_column(line, column)])

    def _entry(self, shape: Shape, lines: list[Line], header: tuple[Line, ...] = ()) -> Entry:
        return Entry(shape, lines, self._kind_line, header)
