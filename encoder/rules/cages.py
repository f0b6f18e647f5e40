"""Rules about what the digits of a group come to."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from operator import or_

from pencilsat.encoder.board import Board, Violation
from pencilsat.encoder.board_formula import BoardFormula
from pencilsat.encoder.cnf.clauses import bits_of
from pencilsat.encoder.constraints.sums import MOST_VALUES_IN_SETS, DistinctSum, sets_with_sum
from pencilsat.encoder.model.layout import Layout
from pencilsat.encoder.model.places import Place
from pencilsat.encoder.model.regions import Cage
from pencilsat.encoder.rules.base import Rule


class DistinctSums(Rule):
    """The digits of each cage differ, and add up to its total.

    `cages` come by the places of their clues, as a mapping or as pairs. `noun` is what one is called.
    Where the clue alone is taken away, and the cage `stays`, its digits still differ.
    """

    def __init__(
        self,
        cages: Mapping[Place, Cage] | Iterable[tuple[Place, Cage]],
        noun: str = "cage",
        stays: bool = False,
    ) -> None:
        self.cages = list(cages.items() if isinstance(cages, Mapping) else cages)
        self.noun, self.stays = noun, stays

    def words(self, layout: Layout) -> str:
        return f"the digits of each {self.noun} differ, and add up to its clue"

    def violations(self, board: Board) -> Iterator[Violation]:
        all_values, index = board.values, board.grid.index
        for _, (cells, total, _) in self.cages:
            values = [all_values[index[cell]] for cell in cells]
            known = [value for value in values if value is not None]
            for value in sorted({value for value in known if known.count(value) > 1}):
                twice = tuple(cell for cell in cells if board[cell] == value)
                yield Violation(f"{value} stands more than once in a {self.noun}", twice)
            if total is not None:
                left = len(values) - len(known)
                unused = [value for value in board.layout.values if value not in known] if left else []
                least, most = sum(known) + sum(unused[:left]), sum(known) + sum(unused[::-1][:left])
                if not least <= total <= most:
                    found = f"at least {least}" if least > total else f"at most {most}"
                    yield Violation(f"a {self.noun} of {total} adds up to {found if left else least}", cells)

    def constrain(self, formula: BoardFormula) -> None:
        all_digits, index = formula.digits(), formula.grid.index
        for place, (cells, total, _) in self.cages:
            digits = [all_digits[index[cell]] for cell in cells]
            if self.stays and place in formula.selectors:
                formula.require(DistinctSum(digits, None))
            with formula.clue(place):
                formula.require(DistinctSum(digits, total))

    def narrow(self, layout: Layout, candidates: list[int]) -> None:
        if len(layout.values) <= MOST_VALUES_IN_SETS:
            values, index = tuple(layout.values), layout.grid.index
            for _, (cells, total, _) in self.cages:
                for cell in cells if total is not None else ():
                    candidates[index[cell]] &= _usable(values, len(cells), total)


@lru_cache(maxsize=4096)
def _usable(values: tuple[int, ...], size: int, total: int) -> int:
    return reduce(
        or_, (bits_of(map(values.index, chosen)) for chosen in sets_with_sum(values, size, total)), 0
    )
