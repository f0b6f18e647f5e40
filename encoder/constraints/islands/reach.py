"""The complete form of a clue: find the land that it reaches, step by step, and count it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Clause
from pencilsat.encoder.constraints.islands.terrain import Terrain

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


def reach_size(formula: Formula, number: int) -> int:
    """About how many clauses `reach_clauses` writes."""
    area = len(formula.fixed)
    if number >= area:
        return 1
    cells = min(area, 2 * number * (number + 1))
    layers = number // 6 + 1 if cells < area else number // 3
    return 6 * cells * layers + cardinality.size(formula.plan.cardinality, cells, number)


def reach_clauses(formula: Formula, terrain: Terrain, clue: int) -> list[Clause]:
    number, neighbours, caps = terrain.numbers[clue], terrain.neighbours, terrain.caps
    if number == 0:
        return [(-port,) for port in terrain.around[clue]]
    if not terrain.has_room(clue):
        return [()]
    clauses: list[Clause] = []
    # A cell's variable for "land, and within so many steps over land". Paths to a cell differ by two
    # steps at a time, as on a chessboard, so each layer renews only the cells of one colour.
    ports = {port: port for port in neighbours[clue]}
    layer, reached = ports, dict(ports)
    for steps in range(2, number + 1):
        sources: dict[int, list[int]] = {}
        for cell, variable in layer.items():
            for other in neighbours[cell]:
                if other != clue:
                    sources.setdefault(other, []).append(variable)
        layer = {}
        for cell, before in sources.items():
            if cell in ports or steps > caps[cell]:
                # Nothing new: a path of this length would make the cell's island too large.
                layer |= {cell: reached[cell]} if cell in reached else {}
                continue
            layer[cell] = reached[cell] = variable = formula.new_variable()
            clauses += ((-variable, cell), (-variable, *before))
            clauses += [(variable, -cell, -source) for source in before]
        formula.plan.deadline.check()
    # No land lies beyond the last step.
    for cell, variable in reached.items():
        for other in neighbours[cell]:
            if other != clue and other not in ports:
                clauses.append(
                    (-variable, -other, reached[other]) if other in reached else (-variable, -other)
                )
    counted = [reached[cell] for cell in _in_patches(list(reached), formula.puzzle.num_cols)]
    return clauses + cardinality.clauses(formula, "equals", number, counted)


def _in_patches(cells: list[int], width: int) -> list[int]:
    """Halved again and again along the longer side, so that a counter's subtotals are of compact patches."""
    if len(cells) < 2:
        return cells
    by_row, by_column = sorted(cells), sorted(cells, key=lambda cell: ((cell - 1) % width, cell))
    height = (by_row[-1] - 1) // width - (by_row[0] - 1) // width
    ordered = by_row if height > (by_column[-1] - 1) % width - (by_column[0] - 1) % width else by_column
    half = (len(cells) + 1) // 2
    return _in_patches(ordered[:half], width) + _in_patches(ordered[half:], width)
