"""Layers of clues outside the cells: in the margins, and between neighbours."""

from collections.abc import Container, Mapping, Sequence
from itertools import groupby
from typing import Any, Generic

from pencilsat.encoder.limits import is_number, read_number
from pencilsat.encoder.model.answers import BLACK, NOTHING, Absent
from pencilsat.encoder.model.canvas import INK, PAPER, Canvas
from pencilsat.encoder.model.grid import Grid
from pencilsat.encoder.model.layers import Clue, Layer
from pencilsat.encoder.model.places import Cell, Place, pair_of

Runs = tuple[int, ...]


class MarginLayer(Layer[Clue], Generic[Clue]):
    """Clues above and to the left or, with `all_round`, on all four sides."""

    where = "margins"
    all_round = False

    def places(self, grid: Grid) -> Sequence[Place]:
        rows, cols = ([-1, far][: 1 + self.all_round] for far in (grid.num_rows, grid.num_cols))
        return [
            *((col, row) for row in rows for col in range(grid.num_cols)),
            *((col, row) for col in cols for row in range(grid.num_rows)),
        ]

    def _vacant(self, solution: Any) -> list[Place]:
        return [
            place for place in self.places(solution.grid) if place not in solution.layout.clues[self.name]
        ]


class Margins(MarginLayer[int]):
    """A number beside a row or column: above and to the left or, with `all_round`, on all four sides."""

    def __init__(self, all_round: bool = False) -> None:
        self.all_round = all_round

    def read(self, token: str) -> int | Absent:
        return read_number(token) if is_number(token) else NOTHING

    def write(self, clue: int) -> str:
        return str(clue)

    def draw(self, canvas: Canvas, clues: Mapping[Place, int], dark: Container[Cell]) -> None:
        for place, number in clues.items():
            canvas.text(place, str(number))

    def offers(self, solution: Any) -> Mapping[Place, Sequence[int]]:
        return dict.fromkeys(self._vacant(solution), range(9 * len(solution.grid.cells)))


class MarginRuns(MarginLayer[Runs]):
    """A tuple of lengths above each column and left of each row. An empty one is written 0, and none ?."""

    # How far apart the lengths are drawn.
    _STEP = 0.62

    def read(self, token: str) -> Runs | Absent:
        words = token.split()
        if not all(map(is_number, words)):
            return NOTHING
        lengths = tuple(map(read_number, words))
        return () if lengths == (0,) else NOTHING if 0 in lengths else lengths

    def write(self, clue: Runs) -> str:
        return " ".join(map(str, clue)) or "0"

    def draw(self, canvas: Canvas, clues: Mapping[Place, Runs], dark: Container[Cell]) -> None:
        for (col, row), lengths in clues.items():
            for index, length in enumerate(reversed(lengths or (0,))):
                out = index * self._STEP - 0.12
                canvas.text((col - out, row) if col < 0 else (col, row - out), str(length), size=0.44)

    def offers(self, solution: Any) -> Mapping[Place, Sequence[Runs]]:
        return {
            place: [tuple(len(list(run)) for value, run in runs if value == BLACK)]
            for place in self._vacant(solution)
            for runs in [groupby(solution.grid.line_from(place), solution.__getitem__)]
        }

    def accept(self, clues: Any) -> dict[Place, Runs]:
        return {place: tuple(lengths) for place, lengths in dict(clues).items()}


class Signs(Layer[str | int]):
    """A sign between two neighbours, of which the left or upper comes first.

    `allowed` are among < and > (about the first and the second), | (a bar or wall) and ? (says nothing).
    With `numbers`, a sign may be a number too. Taking a bar away leaves `?`; without that, it stays.
    """

    where = "pairs"

    def __init__(self, allowed: str, numbers: bool = False) -> None:
        self.allowed, self.numbers = allowed, numbers

    def places(self, grid: Grid) -> Sequence[Place]:
        return grid.pairs

    def read(self, token: str) -> str | int | Absent:
        if self.numbers and is_number(token):
            return read_number(token)
        return token if token in list(self.allowed) else NOTHING

    def write(self, clue: str | int) -> str:
        return str(clue)

    def draw(self, canvas: Canvas, clues: Mapping[Place, str | int], dark: Container[Cell]) -> None:
        for ((col, row), (next_col, next_row)), sign in clues.items():
            x, y, across, down = (col + next_col) / 2, (row + next_row) / 2, next_col - col, next_row - row
            if sign == "|":
                reach = 0.5 if self.allowed == "|" else 0.25
                ends = (x - down * reach, y - across * reach), (x + down * reach, y + across * reach)
                canvas.lines([ends], INK, 0.11)
            elif sign in ("<", ">"):
                out = 0.08 if sign == ">" else -0.08
                tip = x + across * out, y + down * out
                tails = [
                    (x - across * out + down * side, y - down * out + across * side) for side in (-0.14, 0.14)
                ]
                canvas.disc((x, y), 0.17, PAPER, "none")
                canvas.lines([(tail, tip) for tail in tails], INK, 0.055)
            else:
                canvas.disc((x, y), 0.19)
                canvas.text((x, y), str(sign), size=0.3)

    def without(self, clue: str | int) -> str | Absent:
        return NOTHING if clue not in ("|", "?") else "?" if "?" in self.allowed else clue

    def offers(self, solution: Any) -> Mapping[Place, Sequence[str | int]]:
        clues = solution.layout.clues[self.name]
        signs: list[str | int] = [sign for sign in self.allowed if self.without(sign) != sign]
        signs += range(len(solution.layout.values) * self.numbers)
        return {pair: signs for pair in solution.grid.pairs if clues.get(pair, "?") == "?"}

    def blanks(self) -> Sequence[str | int]:
        return [sign for sign in self.allowed if self.without(sign) == sign]

    def accept(self, clues: Any) -> dict[Place, str | int]:
        turned: dict[str | int, str | int] = {"<": ">", ">": "<"}
        return {
            pair_of(*pair): sign if pair == pair_of(*pair) else turned.get(sign, sign)
            for pair, sign in dict(clues).items()
        }
