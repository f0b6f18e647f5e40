"""Rules about whole lines of black and white cells."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count
from typing import TYPE_CHECKING

from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Clause, Constraint
from pencilsat.encoder.constraints.bitboard import bits_of
from pencilsat.encoder.geometry import Geometry

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class HalfBlack(Constraint):
    """Half of each line is black. Goes with NoThreeAlike, which keeps its running count small.

    A line is read two cells at a time. Its *lead* is the number of black pairs so far, less the
    number of white pairs, and must end at 0.
    """

    meaning = "counters for 'half of each line is black'"
    counts_past_one = True

    def size(self, formula: Formula) -> int:
        name, lines = formula.plan.cardinality, formula.puzzle.geometry.lines
        if name:
            return sum(cardinality.size(name, len(line), len(line) // 2) for line in lines)
        return sum(len(line) * (len(line) // 3 + 4) for line in lines)

    def encode(self, formula: Formula) -> None:
        geometry = formula.puzzle.geometry
        if formula.plan.cardinality:
            for line in geometry.lines:
                formula.exactly(len(line) // 2, [cell + 1 for cell in line])
        elif geometry.area <= _LARGEST_SHARED_AREA:
            clauses, formula.top = _shared_leads(geometry, formula.top)
            formula.clauses += clauses
        else:
            for line in geometry.lines:
                formula.clauses += _lead_clauses(line, iter(formula.new_variable, 0))
                formula.plan.deadline.check()

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        return [bits_of(line) for line in formula.puzzle.geometry.lines]


_LARGEST_SHARED_AREA = 1024


@lru_cache(maxsize=8)
def _shared_leads(geometry: Geometry, top: int) -> tuple[list[Clause], int]:
    fresh = count(top + 1)
    clauses = [clause for line in geometry.lines for clause in _lead_clauses(line, fresh)]
    return clauses, next(fresh) - 1


def _lead_clauses(line: Sequence[int], fresh: Iterator[int]) -> Iterator[Clause]:
    pairs = len(line) // 2
    # before[k] and after[k] say "the lead is at least k". Lower k are true, and higher ones false.
    before: dict[int, int] = {}
    for done in range(1, pairs + 1):
        # With never three alike, at most two thirds of a stretch have one colour.
        bound = (min(done, pairs - done) + 2) // 3
        after = {lead: next(fresh) for lead in range(1 - bound, bound + 1)}
        a, b = line[2 * done - 2] + 1, line[2 * done - 1] + 1
        reach = len(before) // 2
        # Sign 1 pushes lower bounds along the line; sign -1 is its mirror image, for upper bounds.
        for sign in (1, -1):
            for lead in range(-reach, reach + 1):
                premise = () if lead == -reach else (-_at_least(before, lead, sign),)
                for gain, unless in ((1, (-a, -b)), (0, (-a,)), (0, (-b,)), (-1, ())):
                    clause = (*premise, *(sign * literal for literal in unless))
                    if lead + gain > bound:
                        yield clause
                    elif lead + gain > -bound:
                        yield (*clause, _at_least(after, lead + gain, sign))
        before = after


def _at_least(variables: dict[int, int], lead: int, sign: int) -> int:
    """The literal for "sign times the lead is at least `lead`"."""
    return variables[lead] if sign > 0 else -variables[1 - lead]


class DistinctLines(Constraint):
    """No two rows are alike, and no two columns. Goes with HalfBlack."""

    meaning = "for two parallel lines and a place: the first is black there and the second white"

    def size(self, formula: Formula) -> int:
        geometry = formula.puzzle.geometry
        return geometry.area * (geometry.num_cols + geometry.num_rows) if formula.plan.complete else 0

    def encode(self, formula: Formula) -> None:
        geometry = formula.puzzle.geometry
        for lines in (geometry.rows, geometry.columns):
            for first, second in combinations(lines, 2):
                self._tell_apart(formula, first, second)

    def start(self, formula: Formula) -> None:
        """Most pairs of lines differ anyway, so each waits until a model has it alike."""

    def refine(self, formula: Formula, model: Model) -> bool:
        geometry, written = formula.puzzle.geometry, len(formula.clauses)
        for lines in (geometry.rows, geometry.columns):
            seen: dict[tuple[bool, ...], range] = {}
            for line in lines:
                twin = seen.setdefault(tuple([model[cell] > 0 for cell in line]), line)
                if twin is not line:
                    self._tell_apart(formula, twin, line)
        return len(formula.clauses) > written

    @staticmethod
    def _tell_apart(formula: Formula, first: range, second: range) -> None:
        # Both hold equally many blacks, so if they differ, they do so in this direction too.
        places = formula.new_variables(len(first))
        for place, a, b in zip(places, first, second):
            formula.clauses += ((-place, a + 1), (-place, -b - 1))
        formula.add(places)
