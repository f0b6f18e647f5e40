"""A board in the terms of noqx's solver classes, and their answers in pencilsat's.

noqx reads links in the browser, and so its text here is a task: JSON with the fields of its `Puzzle`.
Its places are (row, column, direction, label).
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pencilsat
from pencilsat import kit

Task = dict[str, Any]
CORNER = "corner_top_left"
# Rule options that its solvers have only one way.
NEEDED = {"connected": "yes", "adjacent": "no", "most": "2"}
INEQUALITIES = {("left", "<"): 1, ("top", "<"): 2, ("left", ">"): 3, ("top", ">"): 4}


def _point(place: Any, label: str = "normal") -> tuple[int, int, str, str]:
    if isinstance(place[0], int):
        return place[1], place[0], "center", label
    (_, first_row), (col, row) = place
    return row, col, "left" if row == first_row else "top", label


def _text(*layers: Mapping[Any, Any], label: str = "normal") -> list[Any]:
    return [(_point(at, label), "?" if n is None else n) for layer in layers for at, n in layer.items()]


def _all(places: Iterable[Any], mark: object) -> list[Any]:
    return [(_point(place), mark) for place in places]


def _named(layer: Mapping[Any, Any], names: Mapping[Any, str]) -> list[Any]:
    return [(_point(place), names[value]) for place, value in layer.items()]


def _known(layer: Mapping[Any, Any]) -> dict[Any, Any]:
    return {place: clue for place, clue in layer.items() if clue is not None}


def _groups(groups: Iterable[kit.Cells]) -> list[Any]:
    return [[cell[::-1] for cell in group] for group in groups]


def _numbers(p: Any) -> Task:
    return {"text": _text(*p.layout.clues.values())}


def _sudoku(p: Any) -> Task:
    """`areas` are more groups in which no digit repeats, which its rule library can say."""
    regions, cages = (list(p.layout.clues.get(name, {}).values()) for name in ("regions", "cages"))
    totals = _known({cage.cells[0]: cage.total for cage in cages})
    cells = [cage.cells for cage in cages]
    return {
        "text": _text(p.givens) + _text(totals, label=CORNER),
        "box": (1, p.num_cols) if regions else p.box[::-1],
        "cages": _groups(cells),
        "areas": _groups([*regions, *cells, *(p.grid.diagonals if p.diagonals else ())]),
    }


def _futoshiki(p: Any) -> Task:
    signs = [(_point(pair), sign) for pair, sign in p.signs.items()]
    return {
        "text": _text(p.givens) + [(at, sign) for at, sign in signs if isinstance(sign, int)],
        "symbol": [(at, f"inequality__{INEQUALITIES[at[2], s]}") for at, s in signs if s in ("<", ">")],
    }


def _kakuro(p: Any) -> Task:
    down, across = (_known({at: block[side] for at, block in p.blocks.items()}) for side in (0, 1))
    sums = _text(down, label="corner_bottom_left") + _text(across, label="corner_top_right")
    return {"text": sums + _text(p.givens), "symbol": _all(p.blocks, "kakuro__1")}


def _kenken(p: Any) -> Task:
    clues = {at: f"{cage.total}{cage.sign}" for at, cage in p.cages.items() if cage.total is not None}
    walls = p.grid.walls_of(cage.cells for cage in p.cages.values())
    return {"text": _text(clues, label=CORNER) + _text(p.givens), "edge": _all(walls, True)}


def _nonogram(p: Any) -> Task:
    clues = {
        (col - out, row) if col < 0 else (col, row - out): run
        for (col, row), runs in p.runs.items()
        for out, run in enumerate(reversed(runs))
    }
    return {"text": _text(clues)}


def _star_battle(p: Any) -> Task:
    return {"edge": _all(p.grid.walls_of(p.regions.values()), True), "param": {"stars": str(p.stars)}}


def _three_in_a_row(p: Any) -> Task:
    tiles = _named(p.givens, {kit.WHITE: "circle_M__1", kit.BLACK: "circle_M__2"})
    return {"symbol": tiles, "distinct_lines": p.distinct_lines}


# For each kind, the module of its solver class, and what goes on the board.
ADAPTERS: dict[str, tuple[str, Callable[[Any], Task]]] = {
    "kurotto": ("kurotto", _numbers),
    "range": ("kurodoko", _numbers),
    "hitori": ("hitori", _numbers),
    "three-in-a-row": ("binairo", _three_in_a_row),
    "sudoku": ("sudoku", _sudoku),
    "killer": ("sudoku", _sudoku),
    # A Minarism with no signs is a Latin square.
    "jigsaw": ("minarism", _sudoku),
    "futoshiki": ("minarism", _futoshiki),
    "kenken": ("kenken", _kenken),
    "kakuro": ("kakuro", _kakuro),
    "skyscrapers": ("skyscrapers", lambda p: {"text": _text(_known(p.views), p.givens)}),
    "fillomino": ("fillomino", lambda p: {"text": _text(p.givens), "edge": _all(p.walls, True)}),
    "slitherlink": ("slitherlink", lambda p: {"text": _text(_known(p.numbers))}),
    "masyu": ("masyu", lambda p: {"symbol": _named(p.pearls, {"W": "circle_L__1", "B": "circle_L__2"})}),
    "bridges": ("hashi", _numbers),
    "nurikabe": ("nurikabe", _numbers),
    "nonogram": ("nonogram", _nonogram),
    "light-up": ("akari", lambda p: {"text": _text(p.walls), "surface": _all(p.walls, 2)}),
    "star-battle": ("starbattle", _star_battle),
    # Unless projected, two ways to pair the same tents with the trees are two solutions.
    "tents": (
        "tents",
        lambda p: {"text": _text(p.counts), "symbol": _all(p.trees, "tents__1"), "project": 1},
    ),
}


def task_of(puzzle: pencilsat.Puzzle) -> Task | None:
    """None if noqx has no solver for this kind, or for its rule options."""
    if puzzle.name not in ADAPTERS or any(puzzle.rules.get(name, way) != way for name, way in NEEDED.items()):
        return None
    module, adapt = ADAPTERS[puzzle.name]
    return {"module": module, "row": puzzle.num_rows, "col": puzzle.num_cols, **adapt(puzzle)}


def values_of(puzzle: pencilsat.Puzzle, model: str) -> tuple[Any, ...]:
    """The value at each place of the answer, from the atoms that clingo shows."""
    values: dict[Any, int] = {}
    for name, *numbers, side, value in re.findall(r'(\w+)\((\d+),(\d+)(?:,"(\w+)")?(?:,(\d+))?\)', model):
        row, col = map(int, numbers)
        right, below = ((col, row), (col + 1, row)), ((col, row), (col, row + 1))
        # An `edge` runs along that side of the cell, and a line leaves through it.
        pairs = {"top": right, "left": below} if name == "edge" else {"right": right, "bottom": below}
        values[pairs.get(side) if side else (col, row)] = int(value or name != "circle_M__1")
    return tuple(values.get(place, 0) for place in puzzle.layout.places)
