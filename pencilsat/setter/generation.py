"""New puzzles: the kind sketches one and amends it until it is unique, and then all that can go goes."""

from collections.abc import Iterator
from functools import partial
from random import Random, SystemRandom

from pencilsat.decoder.model import checked
from pencilsat.encoder.board import Board
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.model.layers import Layer
from pencilsat.encoder.model.places import Place, reading_order
from pencilsat.encoder.puzzle import Puzzle, overrides
from pencilsat.encoder.puzzles.registry import is_built_in
from pencilsat.encoder.setting.workshop import NoSolution, Wishes, Workshop
from pencilsat.encoder.translation import keeping
from pencilsat.search.effort import Effort
from pencilsat.search.engine import BoardEngine
from pencilsat.setter.clues import ClueEngine

SYMMETRIES = ("none", "rotate")
ATTEMPTS = 1000


def generate(empty: Puzzle, seed: int, symmetry: str, effort: Effort) -> Board:
    """The one solution of a new puzzle."""
    if symmetry not in SYMMETRIES:
        raise InputError(f"unknown symmetry {quoted(symmetry)}; choose from {', '.join(SYMMETRIES)}")
    if empty.layout.schema.layers and not overrides(type(empty), "sketch"):
        raise InputError(_cannot_invent(empty))
    grid, deadline = empty.layout.grid, effort.plan.deadline
    shop = Workshop(grid, Random(seed), symmetry == "rotate", deadline, partial(_granting, effort))
    return checked(_thinned(_with_one_solution(empty, shop, effort), shop, effort))


def random_seed() -> int:
    """Short enough to type again."""
    return SystemRandom().randrange(10**9)


def _granting(effort: Effort, puzzle: Puzzle, wishes: Wishes) -> Board | None:
    with BoardEngine(puzzle, effort) as engine:
        board = engine.find()
        for place, value in wishes if board else ():
            assert board
            if wish := engine.variables.literal(puzzle.layout.slot(place), value):
                if board[place] != value:
                    board = engine.find([wish]) or board
                engine.add([wish if board[place] == value else -wish])
    return board


def _with_one_solution(empty: Puzzle, shop: Workshop, effort: Effort) -> Board:
    solution: Board | None = None
    doubt: list[Place] = []
    size = f"{empty.num_cols}x{empty.num_rows}"
    for _ in range(ATTEMPTS):
        shop.check_time()
        try:
            solution = empty.sketch(shop) if solution is None else empty.amend(solution, doubt, shop)
        except NoSolution as failure:
            solution = None
            if failure.args[0] is not empty:
                continue
            if is_built_in(type(empty)) or overrides(type(empty), "sketch"):
                raise InputError(f"no {empty.name} board of {size} keeps these rules") from None
            raise InputError(
                f"with no clues, a {size} board has no solution, and {_cannot_invent(empty)}"
            ) from None
        if not isinstance(solution, Board) or not solution.finished:
            raise InputError(f"sketch and amend of {empty.name} must return a finished Board")
        with BoardEngine(solution.puzzle, effort) as engine:
            engine.block(checked(solution))
            other = engine.find()
        if other is None:
            return solution
        doubt = solution.differences(other)
    raise InputError(f"found no {empty.name} puzzle of {size} with one solution in {ATTEMPTS} attempts")


def _cannot_invent(empty: Puzzle) -> str:
    return f"generate cannot invent clues for {empty.name}, which has no sketch method"


def _thinned(solution: Board, shop: Workshop, effort: Effort) -> Board:
    puzzle: Puzzle = solution.puzzle
    groups = list(_groups_to_try(puzzle, shop))
    if not groups:
        return solution
    kept = set(puzzle.layout.removable())
    used = set(kept)  # by the last proof of uniqueness
    with ClueEngine(puzzle, effort) as engine:
        engine.block(solution)
        for place in kept.difference(*groups):
            engine.settle(place, kept=True)
        for group in groups:
            core = engine.refuting(kept - group) if group & used else used
            if core is not None:
                kept, used = kept - group, core
            for place in sorted(group, key=reading_order):
                engine.settle(place, kept=core is None)
    return Board(keeping(puzzle, kept), solution.values)


def _groups_to_try(puzzle: Puzzle, shop: Workshop) -> Iterator[set[Place]]:
    """Clues come and go together with their image."""
    layout, parts = puzzle.layout, puzzle.thinned
    stages = (
        [layout.set_places()]
        if parts is None
        else [
            layout.clue_places([part]) if isinstance(part, Layer) else layout.given_places() for part in parts
        ]
    )
    left = set(layout.removable())
    for places in stages:
        groups = []
        for place in places:
            if place in left:
                groups.append({place, shop.image(place)} & left)
                left -= groups[-1]
        shop.rng.shuffle(groups)
        yield from groups
