"""Cuts a stream of lines into one entry for each board, without reading the boards."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pencilsat.encoder.errors import InputError, Place
from pencilsat.encoder.limits import MAX_BOARD_CHARS, MAX_SIDE, MAX_SKIPPED_LINES
from pencilsat.encoder.readers import course, fields, frame, kind_line, one_line, puzzlink, tatham
from pencilsat.encoder.readers.lines import Line, Lookahead

Shape = Literal["record", "puzzlink", "tatham", "saved game", "one line", "frame", "rows"]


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
        return f"{self.start.source}:{self.start.number}"


def failed(source: str, error: InputError) -> Entry:
    return Entry("rows", [Line(source, error.place.line if error.place else 1, "")], error=error)


def split(lines: Iterator[Line], source: str, any_values: bool = False) -> Iterator[Entry]:
    """`any_values`: the kind is somebody's own, so any line above a size may list its values."""
    found = False
    try:
        for entry in _Splitter(lines, any_values).entries():
            found = True
            yield entry
    except InputError as error:
        yield failed(source, error)
    else:
        if not found:
            yield failed(source, InputError(f"{source}: found no board in any format that pencilsat reads"))


def single_line_shape(text: str) -> Shape | None:
    """The format of a line that holds a whole board."""
    if text.lstrip().startswith(("{", "[{")):
        return "record"
    if fields.is_comment(text):
        return None
    if "?" in text and puzzlink.is_link(text):
        return "puzzlink"
    if (":" in text or "#" in text) and tatham.is_id(text):
        return "tatham"
    return "one line" if one_line.is_board(text) else None


class _Splitter:
    def __init__(self, lines: Iterator[Line], any_values: bool) -> None:
        self._ahead = Lookahead(lines)
        self._peek, self._take = self._ahead.peek, self._ahead.take
        self._any_values = any_values
        self._kind_line: Line | None = None
        # In a list of one-line boards, a line that is none of them is a mistake and not a title.
        self._list_shape: Shape | None = None
        self._titled = False

    def entries(self) -> Iterator[Entry]:
        skipped = 0
        while line := self._peek():
            entries = self._entries_at(line)
            if entries is None:
                self._take()
                skipped += 1
                if skipped > MAX_SKIPPED_LINES:
                    raise InputError(
                        f"over the limit of {MAX_SKIPPED_LINES:,} lines with no board", line.at()
                    )
            else:
                yield from entries
                self._kind_line, skipped = None, 0

    def _entries_at(self, line: Line) -> Iterator[Entry] | list[Entry] | None:
        """The boards that start at this line; None if it is to be passed over."""
        text = line.text
        if shape := single_line_shape(text):
            self._list_shape = shape if shape == "record" or not self._titled else None
            self._titled = False
            return [self._entry(shape, [self._take()])]
        if kind_line.is_kind_line(text):
            self._kind_line = line
            return None
        if self._list_shape == "record" and not fields.is_comment(text) and text.strip():
            return [self._entry("record", [self._take()])]
        if (column := one_line.puzzle_column(text)) is not None and self._starts_table():
            return self._table(column)
        if tatham.is_saved_game(text):
            return [self._entry("saved game", self._saved_game())]
        if self._starts_frame():
            return [self._entry("frame", self._frame())]
        if header := self._header_length():
            return [self._sized(tuple(self._take() for _ in range(header)))]
        if fields.is_row(line, self._peek(1)) and not self._titles_next_board():
            return self._unsized()
        if not (fields.is_comment(text) or fields.is_ruling(text) or text.isspace()):
            if self._list_shape and not line.gap and not self._titles_next_board() and ":" not in text:
                return [self._entry(self._list_shape, [self._take()])]
            self._titled = bool(line.gap) or self._list_shape is None
        return None

    def _starts_table(self) -> bool:
        below = self._peek(1)
        return below is not None and one_line.has_long_field(below.text)

    def _table(self, column: int) -> Iterator[Entry]:
        """A data set with a header: every line is a record, and one column holds its board."""
        self._take()
        while line := self._peek():
            self._take()
            if fields.fields(line.text) and not fields.is_comment(line.text):
                yield self._entry("one line", [one_line.only_column(line, column)])

    def _saved_game(self) -> list[Line]:
        lines = [self._take()]
        while (line := self._peek()) and tatham.is_saved_field(line.text):
            self._take()
            lines += [line] if len(lines) < MAX_SIDE else []  # the rest are moves
        return lines

    def _starts_frame(self, offset: int = 0) -> bool:
        top, below = self._peek(offset), self._peek(offset + 1)
        return top is not None and frame.is_top(top.text, below.text if below else "")

    def _frame(self) -> list[Line]:
        lines = [self._take()]
        while (line := self._peek()) and ("|" in line.text or line.text.lstrip().startswith("+")):
            self._check_length(lines)
            lines.append(self._take())
            if "|" not in line.text:
                break
        return lines

    def _header_length(self, offset: int = 0) -> int:
        """2 at a course file's header, 1 at a size line, else 0."""
        first, second, third = (self._peek(offset + index) for index in range(3))
        if first is None or second is None:
            return int(len(fields.size_in(first)) == 2)
        if len(fields.size_in(second)) == 2 and course.is_header(first, second, third, self._any_values):
            return 2
        return int(bool(fields.size_in(first)))

    def _titles_next_board(self) -> bool:
        """Whether the line, though it may look like cells (a date, a number), is a title."""
        line, below = self._peek(), self._peek(1)
        if line is None or below is None or len(line.text) > 30:
            return False
        if not fields.fields(line.text) and (
            one_line.puzzle_column(below.text) is not None or self._header_length(1) == 2
        ):
            return True  # a spreadsheet's empty row
        same_width = fields.widths(line.text) & fields.widths(below.text)
        return self._starts_frame(1) or kind_line.is_kind_line(below.text) or (
            not same_width and len(fields.size_in(below)) == 2 and self._peek(2) is not None
        )  # fmt: skip

    def _sized(self, header: tuple[Line, ...]) -> Entry:
        """The rows under a size line run to the next board, so that one too many or too few shows."""
        size = fields.size_in(header[-1])
        rows: list[Line] = []
        symbols = set(fields.fields(header[0].text)) if len(header) == 2 else set()
        while line := self._peek():
            self._check_length(rows)
            words = line.text.split()
            # The common case, and the only one where words may be cells.
            plain = len(words) > 2 and str(len(words)) in size and not fields.is_comment(line.text)
            if symbols and rows and self._header_length() == 2:
                break
            if plain and (len(line.text) < 3 * len(words) or symbols.intersection(words)):
                rows.append(self._take())
            elif self._starts_board(line, rows[0] if rows else None, sized=True):
                break
            elif symbols.intersection(words[:1]) or fields.is_row(line, rows[-1] if rows else self._peek(1)):
                rows.append(self._take())
            elif len(rows) >= min(map(int, size)):
                break
            else:
                self._take()
        self._list_shape = None
        return self._entry("rows", rows, header)

    def _starts_board(self, line: Line, first_row: Line | None, sized: bool) -> bool:
        if kind_line.is_kind_line(line.text) or self._starts_frame():
            return True
        shape = single_line_shape(line.text)
        if shape or first_row is None:
            return shape is not None
        if not fields.fields(line.text):
            return False
        size = fields.size_in(line)
        if size and not fields.widths(first_row.text) & fields.widths(line.text):
            return self._peek(1) is not None and (sized or bool(line.gap))
        # A header that is as wide as a row: a narrow board's, or one that a spreadsheet padded.
        apart = line.gap > first_row.gap if sized else bool(line.gap)
        return apart and (len(size) == 2 or self._header_length() == 2)

    def _unsized(self) -> list[Entry]:
        """Rows with no size line end at a blank line or a title, once they could be a whole board."""
        if small := one_line.small_boards(iter(self._ahead)):
            self._list_shape = "one line"
            return [self._entry("one line", [self._take()]) for _ in range(small)]
        rows = [self._take()]
        height, skipped, spacing = 1, 0, None
        width = fields.widths(rows[0].text)
        while line := self._peek():
            self._check_length(rows)
            if "|" in rows[-1].text and line.number == rows[-1].number + 1 and line.text.lstrip()[:1] == "+":
                self._take()  # between boxes, or the bottom of their frame
                continue
            if self._starts_board(line, rows[0], sized=False):
                break
            if not fields.is_row(line, rows[-1]):
                if height >= max(width) or skipped > MAX_SIDE:
                    break
                skipped += not fields.is_ruling(self._take().text)
                continue
            # A blank line after the first row means that the rows are double-spaced.
            spacing = line.gap if spacing is None else spacing
            seam = line.gap > spacing or skipped > 0
            if (seam or line.gap) and not width & fields.widths(line.text):
                break
            if seam and height >= max(width):
                break
            rows.append(self._take()._replace(gap=int(seam)))
            height, skipped = height + 1, 0
        self._list_shape = self._list_shape if len(rows) == 1 else None
        return [self._entry("rows", rows)]

    def _entry(self, shape: Shape, lines: list[Line], header: tuple[Line, ...] = ()) -> Entry:
        return Entry(shape, lines, self._kind_line, header)

    @staticmethod
    def _check_length(lines: list[Line]) -> None:
        if len(lines) % 8 == 7 and sum(len(line.text) for line in lines) > MAX_BOARD_CHARS:
            cause = f"over the limit of {MAX_BOARD_CHARS:,} characters for one board"
        elif len(lines) > 2 * MAX_SIDE:
            cause = f"over the limit of {MAX_SIDE} rows for one board"
        else:
            return
        raise InputError(cause, Place(lines[0].source, lines[0].number, 1, ""))
