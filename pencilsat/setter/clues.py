"""Solving a puzzle again and again with only some of its clues and givens."""

from collections.abc import Collection, Sequence

from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.engine import Engine


class ClueEngine(Engine):
    """An engine in which each clue and given has a selector, and can be switched off."""

    def __init__(self, puzzle: Puzzle, effort: Effort) -> None:
        super().__init__(puzzle, effort, removable=True)
        self._undecided = dict(self.formula.selectors)

    def puzzle_in(self, model: Model) -> Puzzle:
        selectors = self.formula.selectors
        return self.puzzle.keeping([cell for cell, selector in selectors.items() if model[selector - 1] > 0])

    def refuting(self, cells: Collection[int], also: Sequence[int] = ()) -> set[int] | None:
        """Some of `cells` that leave no solution in which `also` holds; None if all of them leave one."""
        kept = set(cells)
        switches = [selector if cell in kept else -selector for cell, selector in self._undecided.items()]
        if self.find([*also, *switches]):
            return None
        core = self.core()
        return {cell for cell in kept if cell not in self._undecided or self._undecided[cell] in core}

    def minimal(
        self, cells: Sequence[int], also: Sequence[int] = (), spare: Collection[int] = ()
    ) -> list[int]:
        """Of `cells`, which refute `also`, some from which none can be dropped. The `spare` go last."""
        needed: list[int] = []
        untried = sorted(cells, key=lambda cell: cell not in spare)
        while untried:
            cell = untried.pop()
            core = self.refuting(needed + untried, also)
            if core is None:
                needed.append(cell)
            else:
                untried = [
                    other for other in untried if other in core or (other in spare and cell not in spare)
                ]
        return sorted(needed)

    def settle(self, cell: int, kept: bool) -> None:
        """Switch a clue on or off for good, which lets the solver simplify."""
        selector = self._undecided.pop(cell)
        self.add((selector if kept else -selector,))
