"""Rules about straight lines from one island to another. An *island* here is a single cell."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from pencilsat.encoder.board import Board, Violation
from pencilsat.encoder.board_formula import BoardFormula
from pencilsat.encoder.constraints.connectivity import Connected
from pencilsat.encoder.constraints.graph import Graph
from pencilsat.encoder.model.grid import Cells, Grid
from pencilsat.encoder.model.layout import Layout
from pencilsat.encoder.model.places import Cell, in_order, pair_of, pieces, spell
from pencilsat.encoder.rules.base import Rule


class Spans(Rule):
    """Lines run straight from one island to the next, and do not cross."""

    def __init__(self, islands: Collection[Cell]) -> None:
        self.islands = islands

    def violations(self, board: Board) -> Iterator[Violation]:
        values = dict(board.items())
        touched = {cell for edge, value in values.items() if value for cell in edge}
        for col, row in in_order(touched.difference(self.islands)):
            cell, used = (col, row), []
            for before, after in (((col - 1, row), (col + 1, row)), ((col, row - 1), (col, row + 1))):
                edges = (before, cell), (cell, after)
                counts = {values.get(edge, 0) for edge in edges} - {None}
                used += [edge for edge in edges if values.get(edge)][:1]
                if len(counts) > 1:
                    yield Violation(
                        f"a line ends or changes at {spell(cell)}", tuple(filter(values.get, edges))
                    )
            if len(used) > 1:
                yield Violation(f"lines cross or turn at {spell(cell)}", tuple(used))

    def constrain(self, formula: BoardFormula) -> None:
        digits, slots, none = formula.digits(), formula.layout.slots, formula.literals(0)
        crossing: dict[Cell, int] = {}
        spanned = set()
        for span in spans_between(formula.grid, self.islands):
            steps = [slots[step] for step in pairwise(span)]
            spanned.update(steps)
            for one, other in pairwise(steps):
                for value in formula.layout.values:
                    a, b = (digits[slot].get(value) or formula.literals(value)[slot] for slot in (one, other))
                    formula.add_all([(-a, b), (a, -b)])
            for cell in span[1:-1]:
                if crossing.setdefault(cell, steps[0]) != steps[0]:
                    formula.add_all([(none[crossing[cell]], none[steps[0]])])
        formula.add_all([(literal,) for slot, literal in enumerate(none) if slot not in spanned])

    def narrow(self, layout: Layout, candidates: list[int]) -> None:
        spanned = {step for span in spans_between(layout.grid, self.islands) for step in pairwise(span)}
        for slot, edge in enumerate(layout.places):
            if edge not in spanned:
                candidates[slot] &= 1


class SpansJoin(Rule):
    """Straight lines join all islands into one group, and there are at least two islands."""

    def __init__(self, islands: Collection[Cell]) -> None:
        self.islands = islands

    def violations(self, board: Board) -> Iterator[Violation]:
        reachable: dict[Cell, list[Cell]] = {island: [] for island in self.islands}
        for island, others in reachable.items():
            for ray in board.grid.rays(island):
                for before, cell in zip((island, *ray), ray):
                    if board[pair_of(before, cell)] == 0 or cell in reachable:
                        others += [cell] * (board[pair_of(before, cell)] != 0)
                        break
        groups = sorted(map(in_order, pieces(reachable, reachable)), key=lambda group: (len(group), group))
        for group in groups[:-1]:
            yield Violation("islands are cut off from the others", tuple(group))
        if len(reachable) < 2:
            yield Violation("there are no two islands to join", tuple(reachable))

    def constrain(self, formula: BoardFormula) -> None:
        """As a graph with a node for each island, always chosen, and one for each span between two."""
        spans, none = spans_between(formula.grid, self.islands), formula.literals(0)
        node_of = {island: node for node, island in enumerate(self.islands, len(spans))}
        drawn = []
        for span in spans:
            steps = [none[formula.layout.slots[step]] for step in pairwise(span)]
            drawn.append(
                formula.new_variable(f"the span from {spell(span[0])} to {spell(span[-1])} has a line")
            )
            formula.add_all([(drawn[-1], *steps), *((-drawn[-1], -step) for step in steps)])
        always = formula.new_variable("true, for the islands")
        formula.add_all([(always,), drawn])
        edges = [(node, node_of[end]) for node, span in enumerate(spans) for end in (span[0], span[-1])]
        formula.require(
            Connected(Graph(len(spans) + len(node_of), edges), (*drawn, *[always] * len(node_of)))
        )


def spans_between(grid: Grid, islands: Collection[Cell]) -> list[Cells]:
    """The cells from each island to the next in its row or column, both included."""
    return [
        line[start : end + 1]
        for line in grid.lines
        for start, end in pairwise(index for index, cell in enumerate(line) if cell in islands)
    ]
