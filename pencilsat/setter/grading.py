"""How hard a board is, from the steps of its walk."""

from typing import NamedTuple

from pencilsat.encoder.board import Board
from pencilsat.encoder.puzzle import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.enumeration import solutions
from pencilsat.setter.steps.walk import walk

LEVELS = ("easy", "medium", "hard", "fiendish")
# Each step weighs this much of the next harder one.
_FADING = 0.7


class Grade(NamedTuple):
    """Both are None unless the board has exactly one solution."""

    score: float | None
    level: str | None


def grade(puzzle: Puzzle, effort: Effort) -> tuple[Grade, list[Board]]:
    """Also gives no solution, the one, or two of many."""
    found = list(solutions(puzzle, effort, limit=2))
    return grade_of(found[0], effort) if len(found) == 1 else Grade(None, None), found


def grade_of(only_solution: Board, effort: Effort) -> Grade:
    """The score is a mean of the steps' costs in which the hardest few count most."""
    costs = sorted((step.cost for step in walk(only_solution, effort, in_words=False)), reverse=True)
    score = round((1 - _FADING) * sum(cost * _FADING**rank for rank, cost in enumerate(costs)), 2)
    return Grade(score, LEVELS[sum(score >= least for least in only_solution.puzzle.level_scores)])
