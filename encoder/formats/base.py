"""What the formats share: what a reader hands back, and how a writer dresses its text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from pencilsat.encoder.cnf.variables import Value
from pencilsat.encoder.errors import InputError, Spot
from pencilsat.encoder.model.grid import Grid
from pencilsat.encoder.model.layout import Layout
from pencilsat.encoder.model.places import Place, spell

# What a player entered at each place, and where the input has it.
Entries = Mapping[Place, tuple[Value, Spot]]


class Draft(NamedTuple):
    """A board as it was read, before its parts are known to fit together."""

    format: str
    num_cols: int
    num_rows: int
    # One for each cell, or none at all.
    tokens: Sequence[str]
    # Where the input has what stands at a place.
    locate: Callable[[Place], Spot | None]
    rules: Mapping[str, str] = {}
    symbols: Sequence[str] = ()
    # What the tokens do not say: clues by layer, and values of the answer.
    clues: Mapping[str, Mapping[Place, Any]] = {}
    givens: Mapping[Place, Value] = {}
    # Whether the places that are left blank have the answer's plain value.
    finished: bool = False
    # How its rows looked: one character a cell, and with bars between boxes.
    packed: bool = False
    has_boxes: bool = False
    # Something that the reader had to assume, for standard error.
    note: str = ""
    # Gives the player's entries on the board as set, if the input tells them from its clues.
    entries: Callable[[Layout], Entries] | None = None


class Paint(NamedTuple):
    """For the eye: columns aligned, brackets around marked places, and the text of each place styled."""

    aligned: bool = False
    marked: Collection[Place] = ()
    style: Callable[[Place, str], str] | None = None

    def cells(self, grid: Grid, tokens: list[str]) -> list[str]:
        if self.aligned or self.marked:
            width = max(map(len, tokens))
            tokens = [token.rjust(width) for token in tokens]
        if self.marked:
            tokens = [f"[{t}]" if cell in self.marked else f" {t} " for cell, t in zip(grid.cells, tokens)]
        return list(map(self.style, grid.cells, tokens)) if self.style else tokens


class Format(ABC):
    """A way of writing a kind's boards. `names` are those that `--to` has for it."""

    names: tuple[str, ...]

    @abstractmethod
    def write(self, name: str, layout: Layout, values: Sequence[Value], paint: Paint) -> str: ...


class Sheet:
    """Lines of text on which things are put by position."""

    def __init__(self, paint: Paint) -> None:
        self._paint = paint
        # One column is kept free on the left, for a bracket.
        self._indent = int(bool(paint.marked))
        self._rows: list[list[str]] = []

    def put(self, row: int, column: int, text: str, place: Place = None) -> None:
        paint, start = self._paint, column + self._indent
        if place is not None and place in paint.marked:
            text, start = f"[{text}]", start - 1
        self._rows += [[] for _ in range(row + 1 - len(self._rows))]
        line = self._rows[row]
        line += " " * (start + len(text) - len(line))
        styled = paint.style and place is not None and text.strip() and paint.style(place, text)
        line[start : start + len(text)] = [styled, *[""] * (len(text) - 1)] if styled else text

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self._rows]


def join_rows(tokens: Sequence[str], num_cols: int, separator: str = " ") -> list[str]:
    return [separator.join(tokens[start : start + num_cols]) for start in range(0, len(tokens), num_cols)]


def cannot_hold(format: str, clue: object, place: Place) -> InputError:
    what = "clue with no number" if clue is None else f"clue {clue}"
    return InputError(f"the {format} format cannot hold the {what} at {spell(place)}; try --to grid")
