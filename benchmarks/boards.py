"""Boards to measure on, all made here from seeds."""

from collections.abc import Iterator
from random import Random

import pencilsat
from pencilsat.encoder.puzzles.kurotto import Kurotto

GENERATED_SIZES = {
    "kurotto": "10x10",
    "range": "13x13",
    "hitori": "12x12",
    "three-in-a-row": "10x10",
    "sudoku": "9x9",
}


def generated(kind: str, number: int) -> list[pencilsat.Puzzle]:
    return [pencilsat.generate(kind, GENERATED_SIZES[kind], seed) for seed in range(number)]


def planted_kurotto(side: int, seed: int, land: float, clued: float, largest: int) -> pencilsat.Puzzle:
    """Random land, with clues up to `largest` read off it at a share `clued` of the cells."""
    rng = Random(seed)
    empty = Kurotto(side, side, {}, ())
    board = pencilsat.Board(empty, tuple(int(rng.random() < land) for _ in range(side * side)))
    areas = empty.areas(board, empty.clue_sites(board))
    fitting = [cell for cell, area in areas.items() if area <= largest]
    chosen = sorted(rng.sample(fitting, min(len(fitting), round(clued * side * side))))
    return empty.filled(empty.givens, {cell: areas[cell] for cell in chosen})


def hard_kurotto(number: int) -> Iterator[pencilsat.Puzzle]:
    """Large clues far apart, on boards from 10x10 to 20x20. Each has many solutions."""
    rng = Random(0)
    for index in range(number):
        side = (10, 12, 13, 15, 17, 20)[index % 6]
        while True:
            seed, land, clued = rng.getrandbits(32), rng.uniform(0.44, 0.56), rng.uniform(0.16, 0.21)
            puzzle = planted_kurotto(side, seed, land, clued, largest=side * side)
            if 20 <= max(number or 0 for number in puzzle.clues.values()) <= 35:
                yield puzzle
                break


def loose_kurotto(number: int, largest: int = 3) -> Iterator[pencilsat.Puzzle]:
    """Few small clues, and so a huge number of solutions."""
    for seed in range(number):
        yield planted_kurotto(
            (10, 15, 20)[seed % 3], seed, land=0.25, clued=(0.2, 0.1, 0.1)[seed % 3], largest=largest
        )


def large(kind: str, side: int) -> pencilsat.Puzzle:
    """A solvable board of any size with small clues, quick to make since it need not be unique."""
    if kind == "kurotto":
        return planted_kurotto(side, side, land=0.3, clued=0.25, largest=6)
    rng = Random(side)
    empty = pencilsat.kinds()[kind](side, side, {}, ())
    if kind == "sudoku":
        filled = pencilsat.solve(empty)
        assert filled
        return empty.set_from(filled, set(rng.sample(range(side**2), side**2 // 2)), rng)
    cells = [0] * side**2
    # A black with no other in the eight cells around it cuts nothing off.
    for cell in rng.sample(range(side**2), side**2):
        around = [cell + down * side + across for down in (-1, 0, 1) for across in (-1, 0, 1)]
        cells[cell] = int(not any(cells[other] for other in around if 0 <= other < side**2))
    solution = pencilsat.Board(empty, tuple(cells))
    sites = list(empty.clue_sites(solution))
    return empty.set_from(solution, set(rng.sample(sites, side**2 // 4) if empty.thinned else sites), rng)
