"""A clue counts itself and the white cells that it sees along its row and its column."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pencilsat.encoder.board import WHITE
from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Clause, Constraint

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula

# The lengths that the view in one direction can have, shortest first. With each come the literals
# for "it is shorter" and "it is longer", as tuples that are empty where that cannot be.
Arm = list[tuple[int, tuple[int, ...], tuple[int, ...]]]


class SightCounts(Constraint):
    meaning = "for each clue: 'it sees this far' in each direction, then counters for the cells seen"
    counts_past_one = True

    def __init__(self, numbers: Mapping[int, int]) -> None:
        self.numbers = numbers

    def size(self, formula: Formula) -> int:
        geometry, name, total = formula.puzzle.geometry, formula.plan.cardinality, 0
        for cell, number in self.numbers.items():
            if number < _SMALL_CLUE and not name:
                total += 2 * number * number
            elif number < geometry.num_cols + geometry.num_rows:
                left, right, up, down = (min(len(ray), number) for ray in geometry.rays(cell))
                length = left + right + up + down
                total += 3 * length
                total += cardinality.size(name, length, number) if name else 2 * (left * right + up * down)
        # A view cannot end at a cell that is known to be white.
        return total if name else int(total * (1 - formula.fixed.count(WHITE) / geometry.area) ** 2)

    def encode(self, formula: Formula) -> None:
        geometry = formula.puzzle.geometry
        # A clue in view shares the line, so it bounds the view too, unless it may be taken away.
        bounds = {} if formula.plan.removable else self.numbers
        for cell, number in self.numbers.items():
            clauses: list[Clause] = []
            if 0 < number < geometry.num_cols + geometry.num_rows:
                arms = [_arm(formula, ray, number - 1, bounds, clauses) for ray in geometry.rays(cell)]
                if not all(arms):
                    clauses.append(())
                elif formula.plan.cardinality:
                    _count_sight(formula, arms, number - 1, clauses)
                else:
                    _merge_sight(formula, arms, number - 1, clauses)
            else:
                clauses.append(())
            formula.add_for_clue(cell, clauses)
            formula.plan.deadline.check()

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        found = []
        for clue in self.numbers:
            view = 0
            for ray in formula.puzzle.geometry.rays(clue):
                for cell in ray:
                    view |= 1 << cell
                    if black >> cell & 1:
                        break
            found.append(view)
        return found


_SMALL_CLUE = 16


def _arm(formula: Formula, ray: range, longest: int, bounds: Mapping[int, int], clauses: list[Clause]) -> Arm:
    fixed = formula.fixed
    arm: Arm = []
    blocked: tuple[int, ...] = ()  # some cell before this one is black
    for length, cell in enumerate(ray):
        if fixed[cell] == WHITE:
            if cell in bounds and bounds[cell] <= longest:
                longest = bounds[cell] - 1
            if length >= longest:
                clauses.append(blocked)
                return arm
            continue
        black = cell + 1
        if length >= longest:
            clauses.append((*blocked, black))
            arm.append((length, blocked, ()))
            return arm
        if blocked:
            sees = formula.new_variable()
            clauses += ((-sees, -blocked[0]), (-sees, -black), (sees, blocked[0], black))
        else:
            sees = -black
        arm.append((length, blocked, (sees,)))
        blocked = (-sees,)
    arm.append((len(ray), blocked, ()))
    return arm


def _count_sight(formula: Formula, arms: list[Arm], total: int, clauses: list[Clause]) -> None:
    """One CardEnc constraint, with a literal for each cell that may be seen."""
    seen: list[int] = []
    for arm in arms:
        total -= arm[0][0]
        for (length, _, longer), (next_length, _, _) in zip(arm, arm[1:]):
            seen += longer * (next_length - length)
    clauses += cardinality.clauses(formula, "equals", total, seen)


def _merge_sight(formula: Formula, arms: list[Arm], total: int, clauses: list[Clause]) -> None:
    """A unary number for the cells seen in the row. Read backwards, it is the number in the column."""
    left, right, up, down = arms
    least = max(left[0][0] + right[0][0], total - up[-1][0] - down[-1][0])
    most = min(left[-1][0] + right[-1][0], total - up[0][0] - down[0][0])
    if least > most:
        clauses.append(())
        return
    exceeds = formula.new_variables(most - least)
    clauses += [(variable, -variable - 1) for variable in exceeds[:-1]]
    _add_up(left, right, least, list(exceeds), clauses)
    _add_up(up, down, total - most, [-variable for variable in reversed(exceeds)], clauses)


def _add_up(first: Arm, second: Arm, least: int, exceeds: list[int], clauses: list[Clause]) -> None:
    """The two lengths add up to a unary number: exceeds[k] says that it is above least + k."""
    span = len(exceeds)
    for first_length, first_shorter, first_longer in first:
        for second_length, second_shorter, second_longer in second:
            above = first_length + second_length - least
            if above > span:
                clauses.append(first_shorter + second_shorter)
                break
            if above > 0:
                clauses.append((*first_shorter, *second_shorter, exceeds[above - 1]))
            if above < 0:
                clauses.append(first_longer + second_longer)
            elif above < span:
                clauses.append((*first_longer, *second_longer, -exceeds[above]))
