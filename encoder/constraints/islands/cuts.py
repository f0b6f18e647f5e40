"""The lazy form of the clues, over the nodes' own literals alone."""

from collections.abc import Mapping, Set
from itertools import combinations

from pencilsat.encoder.cnf.clauses import Clause
from pencilsat.encoder.constraints.islands.terrain import Terrain
from pencilsat.encoder.limits import Deadline

# Below this, a few cuts show that a clue has no room.
_CHECKED_FOR_ROOM = 6
_SLOW_TO_FLOOD = 20


def first_clauses(terrain: Terrain, clue: int, number: int) -> list[Clause]:
    """The whole rule for a 0 or a 1, and a start for the others."""
    literals, neighbours = terrain.literals, terrain.neighbours
    if number == 0:
        return [(-literals[port],) for port in terrain.graph.neighbours[clue]]
    if number >= _CHECKED_FOR_ROOM and not terrain.has_room(clue, number):
        return [()]
    ports = neighbours[clue]
    clauses: list[Clause] = [[literals[port] for port in ports]]
    if number == 1:
        clauses += combinations([-literals[port] for port in ports], 2)
        clauses += [(-literals[port], -literals[beyond]) for port in ports for beyond in neighbours[port]]
    return clauses


class Cuts:
    def __init__(self, terrain: Terrain, numbers: Mapping[int, int]) -> None:
        self._terrain = terrain
        self._numbers = {clue: number for clue, number in numbers.items() if number > 1}
        # For each clue that the last model kept, the nodes that settle it.
        self._witnesses: dict[int, list[int]] = {}

    def against(
        self, land: Set[int], changed: Set[int], lapsed: Set[int], deadline: Deadline
    ) -> dict[int, Clause]:
        """For each broken clue, a clause that `land` breaks. Looks only where something changed."""
        cuts: dict[int, Clause] = {}
        witnesses, flood, literals = self._witnesses, self._terrain.flood, self._terrain.literals
        for clue, number in self._numbers.items():
            if clue in witnesses:
                if changed.isdisjoint(witnesses[clue]):
                    continue
                del witnesses[clue]
            if clue in lapsed:
                continue
            if number > _SLOW_TO_FLOOD:
                deadline.check()
            region, shore = flood(clue, land, number + 1)  # the clue itself comes first
            if len(region) > number + 1:
                cuts[clue] = [-literals[node] for node in region[1 : number + 2]]  # these are not all land
            elif len(region) <= number:
                cuts[clue] = [literals[node] for node in shore]  # one of these is land
            else:
                witnesses[clue] = region + shore
        return cuts
