"""Islands and regions that need more nodes than lie within their reach, or nearly all there are."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from pencilsat.encoder.cnf import cardinality
from pencilsat.encoder.cnf.clauses import Cnf, Constraint, negated
from pencilsat.encoder.constraints.implied.pairing import matched
from pencilsat.encoder.constraints.islands.seeded import SeededIslands
from pencilsat.encoder.constraints.partial import ball
from pencilsat.encoder.constraints.regions import SizedRegions

# On a larger graph, room is seldom what is short.
_MOST_NODES = 400
# The nodes that islands leave over are counted if they are no more than this share.
_SCARCE_SEA = 0.2


class _Need(NamedTuple):
    """A piece of this size holds the node, unless one of some literals is true."""

    node: int
    size: int
    unless: tuple[int, ...]


def rooms_of(stated: Sequence[Constraint]) -> list["Room"]:
    sized = [each for each in stated if isinstance(each, SeededIslands | SizedRegions)]
    return [Room(each) for each in sized if each.graph.size <= _MOST_NODES]


class Room:
    def __init__(self, stated: SeededIslands | SizedRegions) -> None:
        self._stated, self._graph = stated, stated.graph
        self._seen: set[tuple[_Need, ...]] = set()

    def add_limits(self, cnf: Cnf, true: Set[int]) -> None:
        """Write what follows for the pieces whose sizes are known from the `true` literals."""
        stated, graph = self._stated, self._graph
        needs = _islands(stated, true) if isinstance(stated, SeededIslands) else _regions(stated, true)
        if needs in self._seen:
            return
        self._seen.add(needs)
        # Each node of a piece takes one of the graph's. One more than there are is enough to fail.
        suitors = [need for need in needs for _ in range(min(need.size, graph.size + 1))][: graph.size + 1]
        _, crowded = matched([ball(graph, need.node, need.size - 1) for need in suitors])
        if crowded:
            cnf.clauses.append(sorted({literal for at in crowded for literal in suitors[at].unless}))
        elif isinstance(stated, SeededIslands) and graph.size - len(suitors) <= _SCARCE_SEA * graph.size:
            unless = [literal for need in needs for literal in need.unless]
            counted = cardinality.clauses(cnf, "atmost", graph.size - len(suitors), negated(stated.literals))
            cnf.clauses += [(*clause, *unless) for clause in counted]


def _islands(stated: SeededIslands, true: Set[int]) -> tuple[_Need, ...]:
    needs = []
    for seed, size in stated.seeds.items():
        conditions = [stated.conditions[seed]] if seed in stated.conditions else []
        known = all(condition in true for condition in conditions)
        needs.append(_Need(seed, size, tuple(negated(conditions))) if size and known else _Need(seed, 1, ()))
    return tuple(needs)


def _regions(stated: SizedRegions, true: Set[int]) -> tuple[_Need, ...]:
    """Two nodes are in different regions if their numbers differ, or they lie too far apart."""
    needs: list[_Need] = []
    for node, number in stated.clues.items():
        literal, near = stated.numerals.options[node].get(number, 0), ball(stated.graph, node, number - 1)
        if literal in true and not any(need.size == number and near >> need.node & 1 for need in needs):
            needs.append(_Need(node, number, (-literal,)))
    return tuple(needs)
