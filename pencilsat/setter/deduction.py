"""What follows from a board: its forced cells, one next step, or why nothing can."""

from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from pencilsat.encoder.board import Board
from pencilsat.encoder.cnf.variables import Value
from pencilsat.encoder.model.places import Place
from pencilsat.encoder.puzzle import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.engine import BoardEngine
from pencilsat.search.enumeration import first_solution
from pencilsat.setter.clues import ClueEngine

# The cells whose first reason is shortest, and so worth shrinking.
HINTS_SHRUNK = 3


class Hint(NamedTuple):
    cell: Place
    value: Value
    # Clues and givens that force it, none of which can be dropped.
    because: list[Place]


def forced_cells(puzzle: Puzzle, effort: Effort) -> Board | None:
    """What all solutions share, or None if there is no solution."""
    with BoardEngine(puzzle, effort) as engine:
        engine.may_probe = True
        solution = engine.find()
        if solution is None:
            return None
        shared = list(solution.values)
        # For each place that has not differed yet, the clause "it differs".
        differs = {slot: engine.variables.differ_at(slot, value) for slot, value in enumerate(shared)}
        engine.block(solution)
        while other := engine.find():
            for slot in [slot for slot in differs if other.values[slot] != shared[slot]]:
                shared[slot] = None
                del differs[slot]
            some_differs = list(chain.from_iterable(differs.values()))
            engine.add(some_differs)
            engine.prefer(some_differs)
    return Board(puzzle, tuple(shared))


def hint_from(forced: Board, effort: Effort) -> Hint | None:
    layout = forced.layout
    everything = layout.removable()
    slots = [
        slot for slot, value in enumerate(forced.values) if value is not None and layout.fixed[slot] is None
    ]
    if not slots:
        return None
    with ClueEngine(forced.puzzle, effort) as engine:
        otherwise = {
            slot: [engine.any_of(engine.variables.differ_at(slot, forced.values[slot]))] for slot in slots
        }
        # A refutation's core is a first reason, and far cheaper than a minimal one.
        reasons: dict[int, Collection[Place]] = {}
        for slot in slots:
            reasons[slot] = engine.refuting(everything, otherwise[slot]) or ()
            if len(reasons[slot]) <= 1:
                break
        promising = sorted(reasons, key=lambda slot: len(reasons[slot]))[:HINTS_SHRUNK]
        shrunk = {slot: engine.minimal(reasons[slot], otherwise[slot]) for slot in promising}
    slot = min(shrunk, key=lambda slot: len(shrunk[slot]))
    return Hint(layout.places[slot], forced.values[slot], shrunk[slot])


def conflict_in(puzzle: Puzzle, effort: Effort) -> list[Place] | None:
    """Clues and givens that have no solution, though any fewer have one. None if the puzzle has one."""
    if first_solution(puzzle, effort):
        return None
    everything = puzzle.layout.removable()
    entries = set(everything) - set(puzzle.layout.set_places())
    with ClueEngine(puzzle, effort) as engine:
        core = engine.refuting(everything) or set()
        return engine.minimal(core | entries, spare=entries)
