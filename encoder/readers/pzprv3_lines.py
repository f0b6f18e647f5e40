"""Where a pzprv3 file ends, among the lines of a collection."""

import re

from pencilsat.encoder.formats import addresses
from pencilsat.encoder.formats.pzprv3 import AFTER_BOARD
from pencilsat.encoder.readers.boundaries import BoardLines, check_length, single_line_shape
from pencilsat.encoder.text import fields
from pencilsat.encoder.text.lines import Line

_WORD = re.compile(r"[^\W\d_]{3}")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_JSON_LINE = re.compile(r'\s*["\[\]{}0-9]')
# Clues, colours and two grids of lines, and the lines above them.
_LINES_PER_ROW = 5


def take(lines: BoardLines) -> list[Line]:
    """The lines up to the end of the board. What the file has after that is passed over."""
    above = lines.last_taken
    taken = [above] if above and above.text.lstrip().startswith("v:") else []
    taken.append(lines.take())
    if taken[-1].text.count("/") > 1 or "?" in taken[-1].text:
        return taken
    first = lines.peek()
    if first is None or addresses.pzprv3_start(first.text) is not None:
        return taken
    taken.append(lines.take())  # its type
    passed: list[Line] = []
    while line := lines.peek():
        check_length(passed or taken, _LINES_PER_ROW)
        after = AFTER_BOARD.match(line.text)
        if after and after["json"]:
            _skip_json(lines)
            break
        if after:
            passed = [lines.take()]
        elif _at_next_board(lines, line, spaced=line.gap > first.gap):
            break
        elif _WORD.search(line.text):
            if not fields.is_comment(line.text):
                break
            lines.take()
        else:
            (passed or taken).append(lines.take())
    return taken


def _at_next_board(lines: BoardLines, line: Line, spaced: bool) -> bool:
    shape = single_line_shape(line.text)
    if lines.kind_line() or line.text.lstrip().startswith("v:") or shape not in (None, "one line"):
        return True
    is_row = " " in line.text.strip()
    if shape:
        return not is_row
    # The rows of a narrow board look like a size line or a frame.
    below = lines.peek(1)
    is_wider = below is not None and len(below.text.split()) != len(line.text.split())
    return spaced and (
        lines.at_frame() or (is_row and is_wider and lines.header_length() > 0) or lines.header_length() == 2
    )


def _skip_json(lines: BoardLines) -> None:
    depth = 0
    while True:
        bare = _STRING.sub("", lines.take().text)
        depth += bare.count("{") - bare.count("}")
        line = lines.peek()
        if depth <= 0 or line is None or not _JSON_LINE.match(line.text):
            return
