"""Rules about neighbouring cells. Their clauses depend on the board's shape alone."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from pencilsat.encoder.constraints.base import Clause, Constraint
from pencilsat.encoder.geometry import Geometry

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class BlacksApart(Constraint):
    """No two black cells share an edge."""

    def size(self, formula: Formula) -> int:
        return 2 * formula.puzzle.geometry.area

    def encode(self, formula: Formula) -> None:
        formula.clauses += _blacks_apart(formula.puzzle.geometry)

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        return [1 << first | 1 << second for first, second in formula.puzzle.geometry.edges]


class NoThreeAlike(Constraint):
    """No three consecutive cells of a line have one colour."""

    def size(self, formula: Formula) -> int:
        return 4 * formula.puzzle.geometry.area

    def encode(self, formula: Formula) -> None:
        formula.clauses += _no_three_alike(formula.puzzle.geometry)

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        return [1 << a | 1 << b | 1 << c for a, b, c in _triples(formula.puzzle.geometry)]


@lru_cache(maxsize=16)
def _blacks_apart(geometry: Geometry) -> list[Clause]:
    return [(-first - 1, -second - 1) for first, second in geometry.edges]


@lru_cache(maxsize=16)
def _no_three_alike(geometry: Geometry) -> list[Clause]:
    return [
        clause
        for a, b, c in _triples(geometry)
        for clause in ((a + 1, b + 1, c + 1), (-a - 1, -b - 1, -c - 1))
    ]


def _triples(geometry: Geometry) -> list[tuple[int, int, int]]:
    return [triple for line in geometry.lines for triple in zip(line, line[1:], line[2:])]
