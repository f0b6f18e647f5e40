"""Which cells lie where. A *cell* is an index in reading order; a *position* is (column, row)."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

Position = tuple[int, int]


class Geometry:
    def __init__(self, num_cols: int, num_rows: int) -> None:
        self.num_cols = num_cols
        self.num_rows = num_rows
        self.area = num_cols * num_rows
        self.rows = [range(start, start + num_cols) for start in range(0, self.area, num_cols)]
        self.columns = [range(col, self.area, num_cols) for col in range(num_cols)]
        self.lines = self.rows + self.columns

    def position(self, cell: int) -> Position:
        return cell % self.num_cols, cell // self.num_cols

    def cell(self, col: int, row: int) -> int:
        if not (0 <= col < self.num_cols and 0 <= row < self.num_rows):
            raise IndexError(f"({col},{row}) is outside a board of {self.num_cols}x{self.num_rows}")
        return row * self.num_cols + col

    def cells_at(self, positions: Iterable[Position]) -> set[int]:
        return {self.cell(*position) for position in positions}

    def line_name(self, index: int) -> str:
        """What people call `lines[index]`."""
        return f"row {index}" if index < self.num_rows else f"column {index - self.num_rows}"

    def rays(self, cell: int) -> tuple[range, range, range, range]:
        """The cells to the left, to the right, above and below, nearest first."""
        width = self.num_cols
        row_start = cell - cell % width
        return (
            range(cell - 1, row_start - 1, -1),
            range(cell + 1, row_start + width),
            range(cell - width, -1, -width),
            range(cell + width, self.area, width),
        )

    @cached_property
    def neighbours(self) -> list[tuple[int, ...]]:
        """For each cell, the cells that share an edge with it."""
        return [tuple([ray[0] for ray in self.rays(cell) if ray]) for cell in range(self.area)]

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        """Each pair of neighbours, once."""
        return [pair for line in self.lines for pair in zip(line, line[1:])]


geometry_of = lru_cache(maxsize=32)(Geometry)


def spell(position: Position) -> str:
    return f"({position[0]},{position[1]})"


def spell_all(positions: Iterable[Position]) -> str:
    return " ".join(map(spell, positions))
