"""Places on a board.

A cell is (column, row), counted from 0. A margin's clue is at column or row -1, or one past the last.
A cage or region is at its first cell in reading order. An edge, or a sign between two cells, is a pair.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

Cell = tuple[int, int]
Pair = tuple[Cell, Cell]
# A Cell or a Pair.
Place = Any
Node = TypeVar("Node")


def is_pair(place: Place) -> bool:
    return isinstance(place[0], tuple)


def pair_of(first: Cell, second: Cell) -> Pair:
    """The one spelling of a pair: the left or upper end comes first."""
    return (first, second) if first <= second else (second, first)


def reading_order(place: Place) -> tuple[int, ...]:
    return (*place[0][::-1], *place[1][::-1]) if is_pair(place) else place[::-1]


def in_order(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=reading_order)


def spell(place: Place) -> str:
    return "-".join(map(spell, place)) if is_pair(place) else f"({place[0]},{place[1]})"


def spell_all(places: Iterable[Place]) -> str:
    return " ".join(map(spell, places))


def pieces(
    nodes: Iterable[Node], neighbours: Mapping[Node, Iterable[Node]] | Sequence[Any]
) -> list[list[Node]]:
    """The nodes, grouped by connection. This is the checkers' flood fill; the clauses have their own."""
    around: Any = neighbours
    unreached, found = set(nodes), []
    while unreached:
        piece = [unreached.pop()]
        for node in piece:
            for other in around[node]:
                if other in unreached:
                    unreached.remove(other)
                    piece.append(other)
        found.append(piece)
    return found
