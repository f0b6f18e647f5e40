"""puzz.link and pzv.jp URLs: HOST?KIND/COLS/ROWS/BODY."""

import re
from collections.abc import Iterator

from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.limits import check_size, is_number, read_number
from pencilsat.encoder.puzzles.hitori import Hitori
from pencilsat.encoder.puzzles.kurotto import Kurotto
from pencilsat.encoder.puzzles.range import Range
from pencilsat.encoder.puzzles.registry import Kind
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.readers.draft import Draft
from pencilsat.encoder.readers.lines import Line

GAMES: dict[str, Kind] = {"kurotto": Kurotto, "kurodoko": Range, "sudoku": Sudoku, "hitori": Hitori}
# A prefix, the hexadecimal digits that follow it, and what is added to their value.
LONG_NUMBERS = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}

_LINK = re.compile(r"(?:https?://[^\s?]{1,200}|/p(?:\.html)?|^\s*)\?(?=[a-z])([^\s\"'<>()\],;]+)")
_GAME = re.compile(r"(?:[^/&]*&)*(?:m\+)?([^/]*?)(?:_edit|_play|_test)?")


def is_link(text: str) -> bool:
    match = _LINK.search(text)
    return match is not None and ("/" in match[1] or "/p" in match[0])


def read(line: Line) -> Draft:
    link = _LINK.search(line.text)
    if link is None:
        raise InputError("this is not a puzz.link URL", line.at())
    another = _LINK.search(line.text, link.end())
    if another and another[1] != link[1]:  # a Markdown link may show its own address
        raise InputError("here is a second link; give each its own line", line.at(another.start()))
    place = line.at(link.start(1))
    first, *parts = link[1].split("/")
    game = _GAME.fullmatch(first)
    name = game[1] if game else first
    kind = GAMES.get(name)
    if kind is None:
        what = "a pzprv3 save file" if name.startswith("pzprv") else f"a link to {quoted(name)}"
        raise InputError(f"this is {what}; pencilsat reads links to {', '.join(GAMES)}", place)
    while parts and not is_number(parts[0]):
        if (flag := parts.pop(0)).startswith("v:"):
            raise InputError(f"this link is a rule variant ({quoted(flag)}), which is not supported", place)
    if len(parts) < 2 or not is_number(parts[1]):
        raise InputError("this link is cut short: it has no COLS/ROWS", line.at(link.end()))
    num_cols, num_rows = read_number(parts[0]), read_number(parts[1])
    check_size(num_cols, num_rows)
    area, rest = num_cols * num_rows, "/".join(parts[2:])
    body, start = rest.partition("&")[0].rstrip("/"), link.end() - len(rest)
    tokens: list[str] = []
    starts: list[int] = []
    for index, cells in _read_body(body, kind is Hitori, line, start):
        tokens += cells
        starts += [start + index] * len(cells)
        if len(tokens) > area:
            raise InputError(f"this link goes on past its {area} cells", line.at(start + index))
    if body and len(tokens) < area:
        raise InputError(f"this link is cut short: it has {len(tokens)} of {area} cells", line.at(link.end()))
    return Draft(
        "puzzlink",
        num_cols,
        num_rows,
        tokens or ["-"] * area,
        lambda cell: line.at(starts[cell]) if starts else place,
        kind=kind,
    )


def _read_body(body: str, base36: bool, line: Line, start: int) -> Iterator[tuple[int, list[str]]]:
    """Each code's index and the cells that it stands for. Hitori has a coding of its own."""
    base, prefixes = (36, {"-": (2, 0)}) if base36 else (16, LONG_NUMBERS)
    marks = {".": "-", "@": "?", "%": "?"} if base36 else {".": "?"}
    digit = "[0-9a-z]" if base36 else "[0-9a-f]"
    index = 0
    while index < len(body):
        code = body[index]
        if code in marks:
            yield index, [marks[code]]
        elif code in prefixes:
            length, added = prefixes[code]
            digits = body[index + 1 : index + 1 + length]
            if not re.fullmatch(digit * length, digits):
                raise InputError("this link is cut short or damaged inside a number", line.at(start + index))
            yield index, [str(int(digits, base) + added)]
            index += length
        elif re.fullmatch(digit, code):
            yield index, [str(int(code, base))]
        elif "g" <= code <= "z":
            yield index, ["-"] * (ord(code) - ord("f"))
        else:
            raise InputError(f"{quoted(code)} has no meaning in a link", line.at(start + index))
        index += 1
