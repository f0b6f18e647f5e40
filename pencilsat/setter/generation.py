"""New puzzles: draw a solution, read every clue off it, then take away all that can go."""

from random import Random, SystemRandom

from pencilsat.decoder.model import checked
from pencilsat.encoder.board import Board
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.engine import Engine
from pencilsat.setter.clues import ClueEngine

SYMMETRIES = ("none", "rotate")
ATTEMPTS = 1000


def generate(empty: Puzzle, seed: int, symmetry: str, effort: Effort) -> Board:
    """The one solution of a new puzzle."""
    if symmetry not in SYMMETRIES:
        raise InputError(f"unknown symmetry {quoted(symmetry)}; choose from {', '.join(SYMMETRIES)}")
    rng, last = Random(seed), empty.geometry.area - 1
    # Clues come and go together with their image.
    images = [last - cell if symmetry == "rotate" else cell for cell in range(last + 1)]
    solution = _fully_clued(_random_solution(empty, rng, effort), images, rng, effort)
    if empty.thinned:
        solution = Board(_thinned(solution, images, rng, effort), solution.cells)
    return checked(solution)  # it may have been mended since a solver found it


def random_seed() -> int:
    """Short enough to type again."""
    return SystemRandom().randrange(10**9)


def _random_solution(empty: Puzzle, rng: Random, effort: Effort) -> Board:
    with Engine(empty, effort) as engine:
        board = engine.find()
        if board is None:
            raise InputError(f"no {empty.name} board of {empty.num_cols}x{empty.num_rows} keeps these rules")
        for cell, value in empty.wishes(rng):
            wish = engine.formula.literal(cell, value)
            if board.cells[cell] != value:
                board = engine.find([wish]) or board
            engine.add([wish if board.cells[cell] == value else -wish])
    return board


def _fully_clued(solution: Board, images: list[int], rng: Random, effort: Effort) -> Board:
    """The solution, mended until all its clues leave no other, as that of a puzzle with those clues."""
    empty = solution.puzzle
    for _ in range(ATTEMPTS):
        sites = set(empty.clue_sites(solution))
        puzzle = empty.set_from(solution, {cell for cell in sites if images[cell] in sites}, rng)
        with Engine(puzzle, effort) as engine:
            engine.block(solution)
            other = engine.find()
        if other is None:
            return Board(puzzle, solution.cells)
        cell = rng.choice([cell for cell, value in enumerate(other.cells) if value != solution.cells[cell]])
        solution = empty.loosened(solution, {cell, images[cell]})
    raise InputError(f"found no {empty.name} puzzle of this size with one solution in {ATTEMPTS} attempts")


def _thinned(solution: Board, images: list[int], rng: Random, effort: Effort) -> Puzzle:
    puzzle = solution.puzzle
    kept = set(puzzle.clue_cells())
    groups = [{cell, images[cell]} for cell in sorted(kept) if cell <= images[cell]]
    rng.shuffle(groups)
    used = set(kept)  # by the last proof of uniqueness
    with ClueEngine(puzzle, effort) as engine:
        engine.block(solution)
        for group in groups:
            core = engine.refuting(kept - group) if group & used else used
            if core is not None:
                kept, used = kept - group, core
            for cell in group:
                engine.settle(cell, kept=core is None)
    return puzzle.keeping(kept)
