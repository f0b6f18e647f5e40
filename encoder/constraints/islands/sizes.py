"""For hard boards: a ladder for the size of each cell's island, and each clue as a sum of them.

The solver can then reason "this island is 17, so that one is 4" whatever their shapes, and one cut
about an island serves every clue on it. These clauses lose no solution, but alone they prove none.
"""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import TYPE_CHECKING

from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Clause
from pencilsat.encoder.constraints.islands.terrain import Terrain

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula

Ladder = list[int]

# A sum takes about 3n² clauses, so larger clues keep to plain cuts.
LARGEST_SUM = 100


class Sizes:
    """A ladder ends at its cell's cap, above which the rungs are false (an empty slice below), or
    above the largest clue, where nothing asks further."""

    def __init__(self, formula: Formula, terrain: Terrain) -> None:
        self._formula, self._terrain = formula, terrain
        self._sums = {clue: number for clue, number in terrain.numbers.items() if 0 < number <= LARGEST_SUM}
        self._height = max(self._sums.values(), default=1) + 1
        self._sizes: dict[int, Ladder] = {}

    def size(self) -> int:
        return 5 * len(self._terrain.caps) * self._height + sum(
            3 * n * n + 30 * n for n in self._sums.values()
        )

    def encode(self) -> None:
        formula, terrain, sizes = self._formula, self._terrain, self._sizes
        for cell, cap in enumerate(terrain.caps):
            if cap:
                sizes[cell] = [cell, *self._ladder(min(cap, self._height) - 1)]
        for cell, size in sizes.items():
            formula.clauses += _at_most(size[1:], size)  # each rung implies the one below
            for other in terrain.neighbours[cell]:
                formula.clauses += _at_most(size, sizes[other], -other)
            formula.plan.deadline.check()
        for clue, number in self._sums.items():
            formula.add_for_clue(clue - 1, self._sum(terrain.neighbours[clue], number))
            formula.plan.deadline.check()

    def cuts(self, land: Set[int], lapsed: Set[int], model: Model) -> Iterator[Clause]:
        """A clause for each island at a clue whose ladder gives the wrong size."""
        terrain = self._terrain
        done: set[int] = set()
        for port in sorted(
            {port for clue in self._sums.keys() - lapsed for port in terrain.neighbours[clue]} & land
        ):
            if port not in done:
                island, shore = terrain.flood(port, land, len(terrain.caps))
                done.update(island)
                size = self._sizes[port]
                claimed = sum([model[rung - 1] > 0 for rung in size])
                if claimed > len(island):
                    yield [-size[len(island)], *shore]
                elif claimed < min(len(island), self._height):
                    yield [-cell for cell in island[: claimed + 1]] + size[claimed : claimed + 1]

    def _sum(self, ports: list[int], number: int) -> Iterator[Clause]:
        """The islands at `ports`, each counted at its first port, add up to `number`."""
        neighbours, sizes = self._terrain.neighbours, self._sizes
        total = sizes[ports[0]] if ports else []
        yield from ([-rung] for rung in total[number : number + 1])
        for index, port in enumerate(ports[1:], 1):
            size = sizes[port]
            share = self._ladder(len(size))  # the size, or 0 if the island is counted already
            joins = self._ladder(index)  # for each earlier port: it and this one are on one island
            for other, joined in zip(ports, joins):
                yield from ([-joined, port], [-joined, -share[0]])
                yield from _at_most(size, sizes[other], -joined)
                yield from _at_most(sizes[other], size, -joined)
                for corner in neighbours[port]:
                    if corner in neighbours[other]:
                        yield [-port, -corner, -other, joined]
            yield from _at_most(share[1:], share)
            yield from _at_most(share, size)
            yield from _at_most(size, share, *joins)
            before, total = total, self._ladder(min(number, len(total) + len(share)))
            yield from _addition(before, share, total)
        yield total[number - 1 : number]

    def _ladder(self, rungs: int) -> Ladder:
        return list(self._formula.new_variables(rungs))


def _at_most(a: Ladder, b: Ladder, *unless: int) -> list[Clause]:
    return [[*unless, -rung, *b[k : k + 1]] for k, rung in enumerate(a)]


def _addition(a: Ladder, b: Ladder, total: Ladder) -> Iterator[Clause]:
    """a + b == total, which also forbids a sum too large for `total`."""
    for i in range(len(a) + 1):
        for j in range(min(len(b), len(total) + 1 - i) + 1):
            if i + j:  # a >= i and b >= j, so total >= i + j
                yield [-rung for rung in a[i - 1 : i] + b[j - 1 : j]] + total[i + j - 1 : i + j]
            if i + j < len(total):  # a <= i and b <= j, so total <= i + j
                yield [*a[i : i + 1], *b[j : j + 1], -total[i + j]]
