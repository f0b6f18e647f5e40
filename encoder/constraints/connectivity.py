"""All white cells are connected, on a board where no two blacks share an edge."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from pencilsat.encoder.board import WHITE
from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Clause, Constraint
from pencilsat.encoder.constraints.bitboard import bitboards_of, variables_in
from pencilsat.encoder.geometry import Geometry

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class WhitesConnected(Constraint):
    """Goes with BlacksApart.

    Lazily: the blacks that wall a white region in are not all black.
    Completely: blacks that touch at a corner form trees, each with at most one cell on the border.
    """

    meaning = (
        "for diagonal blacks: which is the other's parent, each cell's rank in binary, and rank comparisons"
    )

    def size(self, formula: Formula) -> int:
        area = formula.puzzle.geometry.area
        return area * (10 + 12 * (area // 4).bit_length()) if formula.plan.complete else 0

    def start(self, formula: Formula) -> None:
        formula.clauses += _no_walled_cell(formula.puzzle.geometry)

    def refine(self, formula: Formula, model: Model) -> bool:
        bitboards = bitboards_of(formula.puzzle.geometry)
        black = bitboards.black_in(model)
        white = bitboards.everything ^ black
        regions = bitboards.regions(white)
        if len(regions) < 2:
            return False
        regions.remove(max(regions, key=int.bit_count))
        for region in regions:
            wall = black & bitboards.spread(region) & bitboards.spread(white ^ region)
            formula.clauses.append([-variable for variable in variables_in(wall)])
        return True

    def encode(self, formula: Formula) -> None:
        geometry = formula.puzzle.geometry
        if min(geometry.num_cols, geometry.num_rows) == 1:
            # In a single line, any black but the first or the last cuts it in two.
            formula.clauses += [(-cell - 1,) for cell in range(1, geometry.area - 1)]
            return
        inner = [len(around) == 4 for around in geometry.neighbours]
        # Diagonal steps stay on one colour of a chessboard, so a chain has at most half the inner cells.
        rank_bits = ((sum(inner) + 1) // 2).bit_length()
        ranks: defaultdict[int, range] = defaultdict(lambda: formula.new_variables(rank_bits))
        parents = defaultdict(list)
        for first, second in _diagonals(formula):
            directions = []
            for child, parent in ((first, second), (second, first)):
                # A border cell's parent is the border itself, which is in no cycle of parents.
                if inner[child]:
                    directions.append(formula.new_variable())
                    parents[child].append(directions[-1])
                    if inner[parent]:
                        formula.clauses += _greater_if(formula, directions[-1], ranks[child], ranks[parent])
            formula.clauses.append((-first - 1, -second - 1, *directions))
            for direction in directions:
                formula.clauses += ((-direction, first + 1), (-direction, second + 1))
            formula.plan.deadline.check()
        for choices in parents.values():
            formula.clauses += combinations([-direction for direction in choices], 2)
        # Implied, but it spares the solver a search over ranks.
        formula.clauses += _no_walled_cell(geometry)


@lru_cache(maxsize=16)
def _no_walled_cell(geometry: Geometry) -> list[Clause]:
    """The commonest wall, around a single white cell. In a single line, that cell may be the only one."""
    if min(geometry.num_cols, geometry.num_rows) == 1:
        return []
    return [[-cell - 1 for cell in around] for around in geometry.neighbours]


def _diagonals(formula: Formula) -> Iterator[tuple[int, int]]:
    """The pairs of cells that touch at a corner and may both be black."""
    rows, fixed = formula.puzzle.geometry.rows, formula.fixed
    for upper, lower in zip(rows, rows[1:]):
        for first, second in (*zip(upper, lower[1:]), *zip(upper[1:], lower)):
            if WHITE not in (fixed[first], fixed[second]):
                yield first, second


def _greater_if(formula: Formula, condition: int, larger: range, smaller: range) -> Iterator[Clause]:
    """If `condition`, one binary number exceeds the other. The highest bits come first."""
    for high, low in zip(larger[:-1], smaller[:-1]):
        rest_greater = formula.new_variable()
        yield from (
            (-condition, high, -low),
            (-condition, high, rest_greater),
            (-condition, -low, rest_greater),
        )
        condition = rest_greater
    yield from ((-condition, larger[-1]), (-condition, -smaller[-1]))
