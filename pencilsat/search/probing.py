"""Settling cells one at a time, as a person would, where a search of the whole board gets lost.

Lazy connectivity learns only from whole candidates. Where even one is hard to find, it never helps.
"""

from collections.abc import Iterator

from pencilsat.encoder.cnf.writing import Writing
from pencilsat.encoder.constraints.connectivity import Connected
from pencilsat.search.bundled import MiniSatLike

# What one try may cost, and how far from a newly settled node others are tried again.
_CONFLICTS, _PROPAGATIONS, _NEARBY = 20, 5000, 3
# The first pass over more nodes would take over ten seconds.
_MOST_NODES = 4096


def forced_literals(cnf: Writing) -> list[int]:
    """Some literals of connected nodes that every solution has."""
    for constraint in cnf.stated:
        if isinstance(constraint, Connected) and constraint.graph.size <= _MOST_NODES:
            solver = MiniSatLike("minisat22")
            try:
                return sorted(_settled(cnf, constraint, solver))
            finally:
                solver.close()
    return []


def _settled(cnf: Writing, connected: Connected, solver: MiniSatLike) -> set[int]:
    """A literal is forced if its opposite fails at once, or cuts the chosen nodes apart."""
    deadline, literals, around = cnf.plan.deadline, connected.literals, connected.graph.neighbours
    known: set[int] = set()

    def found_among(nodes: list[int]) -> Iterator[int]:
        for node in nodes:
            deadline.check()
            both = literals[node], -literals[node]
            for literal in both:
                if known.isdisjoint(both) and solver.attempt([-literal], _CONFLICTS, _PROPAGATIONS) is False:
                    yield literal
        yield from connected.bottlenecks(known, deadline)

    solver.add(cnf.clauses, deadline)
    near = set(range(len(literals)))
    while near:
        news = set()
        for literal in found_among(sorted(near)):
            known.add(literal)
            news.add(abs(literal))
            solver.add([(literal,)], deadline)
        near = {node for node, literal in enumerate(literals) if abs(literal) in news}
        for _ in range(_NEARBY):
            near.update([other for node in near for other in around[node]])
    return known
