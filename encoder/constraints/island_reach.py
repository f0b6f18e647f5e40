"""The complete form of an island clue: find the land that it reaches, step by step, and count it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pencilsat.encoder.board import WHITE
from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Clause

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


def reach_size(formula: Formula, number: int) -> int:
    """About how many clauses `reach_clauses` writes."""
    geometry = formula.puzzle.geometry
    if number >= geometry.area:
        return 1
    # Land is reached in n steps at most, and one more shows that there is too much of it.
    cells = min(geometry.area, 2 * number * (number + 1))
    layers = number // 6 + 1 if cells < geometry.area else number // 3
    return 6 * cells * layers + cardinality.size(formula.plan.cardinality, cells, number)


def reach_clauses(formula: Formula, clue: int, number: int) -> list[Clause]:
    """The land connected to `clue` has `number` cells."""
    neighbours, fixed = formula.puzzle.geometry.neighbours, formula.fixed
    if number >= len(fixed):
        return [()]
    clauses: list[Clause] = []
    # A cell's variable for "land, and within so many steps over land". A path to a cell grows two
    # steps at a time, as on a chessboard, so each layer renews only the cells of one colour.
    layer = {cell: cell + 1 for cell in neighbours[clue] if fixed[cell] != WHITE}
    if number == 0:
        return [(-land,) for land in layer.values()]
    beside_clue = dict(layer)
    reached = dict(layer)
    for _ in range(number - 1):
        sources: dict[int, list[int]] = {}
        for cell, variable in layer.items():
            for other in neighbours[cell]:
                if fixed[other] != WHITE and other != clue:
                    sources.setdefault(other, []).append(variable)
        layer = {cell: beside_clue.get(cell) or formula.new_variable() for cell in sources}
        for cell, variable in layer.items():
            if cell not in beside_clue:
                clauses += ((-variable, cell + 1), (-variable, *sources[cell]))
                clauses += [(variable, -cell - 1, -source) for source in sources[cell]]
        reached |= layer
        formula.plan.deadline.check()
    # No land lies beyond the last step.
    for cell, variable in reached.items():
        for other in neighbours[cell]:
            if fixed[other] != WHITE and other != clue and other not in beside_clue:
                beyond = (-variable, -other - 1)
                clauses.append((*beyond, reached[other]) if other in reached else beyond)
    return clauses + cardinality.clauses(formula, "equals", number, list(reached.values()))
