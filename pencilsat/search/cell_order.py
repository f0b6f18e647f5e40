"""The order in which a count decides cells: first those that cut the board into independent parts."""

import heapq
from collections.abc import Iterable

from pencilsat.encoder.constraints.bitboard import variables_in
from pencilsat.encoder.limits import Deadline


def separators_first(scopes: Iterable[int], deadline: Deadline) -> list[int]:
    """The variables in these sets of cells, in the reverse of a minimum-degree elimination order."""
    linked: dict[int, int] = {}
    for scope in scopes:
        for variable in variables_in(scope):
            linked[variable] = linked.get(variable, 0) | scope
    queue = sorted((cells.bit_count(), variable) for variable, cells in linked.items())
    eliminated = []
    while queue:
        degree, variable = heapq.heappop(queue)
        if variable in linked and linked[variable].bit_count() == degree:
            deadline.check()
            eliminated.append(variable)
            itself = 1 << variable - 1
            others = linked.pop(variable) ^ itself
            for other in variables_in(others):
                linked[other] = (linked[other] | others) ^ itself
                heapq.heappush(queue, (linked[other].bit_count(), other))
    return eliminated[::-1]
