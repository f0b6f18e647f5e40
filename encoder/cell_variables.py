"""The variables that stand for a board's cells. They come first, in reading order."""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Protocol

from pencilsat.encoder.board import BLACK, WHITE, Value

# A literal for every variable, in order: model[v - 1] is v or -v.
Model = Sequence[int]


class CellVariables(Protocol):
    count: int

    def literal(self, cell: int, value: Value) -> int | None:
        """True when the cell has the value; None if the cell cannot have it."""

    def read(self, model: Model) -> tuple[Value, ...]:
        """The cells' values in a model."""

    def differ(self, cells: Sequence[Value]) -> list[int]:
        """The blocking clause: some cell has another value than in `cells`."""


class Shades:
    """Variable c + 1 is true when cell c is black."""

    def __init__(self, area: int) -> None:
        self.count = area

    def literal(self, cell: int, value: Value) -> int | None:
        return cell + 1 if value == BLACK else -cell - 1

    def read(self, model: Model) -> tuple[Value, ...]:
        return tuple([BLACK if literal > 0 else WHITE for literal in model[: self.count]])

    def differ(self, cells: Sequence[Value]) -> list[int]:
        return [-variable if black else variable for variable, black in enumerate(cells, 1)]


class Choices:
    """One variable for each candidate value of each cell. Exactly one in a cell is true."""

    def __init__(self, candidates: Sequence[Sequence[Value]]) -> None:
        self.candidates = candidates
        self.firsts = list(accumulate(map(len, candidates), initial=1))
        self._meanings = [None, *chain.from_iterable(candidates)]
        self.count = len(self._meanings) - 1

    def groups(self) -> list[range]:
        """Each cell's variables."""
        return list(map(range, self.firsts, self.firsts[1:]))

    def literal(self, cell: int, value: Value) -> int | None:
        candidates = self.candidates[cell]
        return self.firsts[cell] + candidates.index(value) if value in candidates else None

    def read(self, model: Model) -> tuple[Value, ...]:
        meanings = self._meanings
        return tuple([meanings[literal] for literal in model[: self.count] if literal > 0])

    def differ(self, cells: Sequence[Value]) -> list[int]:
        return [
            -first - candidates.index(value)
            for first, candidates, value in zip(self.firsts, self.candidates, cells)
        ]
