"""Runs one solver over a file of boards, in a process of its own, and prints a JSON line for each.

A script with no imports from this folder, since the peers may live in another environment.
Every solver is asked for two solutions on one thread, except puzzlekit, which can give only one.
Usage: contestant.py NAME BOARDS.jsonl TIMEOUT [NOQX_CHECKOUT]
"""

import importlib
import inspect
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Grid = list[list[int]]
Record = dict[str, Any]
# Gives None when the time runs out, and raises NotImplementedError for a board that it cannot take.
Solve = Callable[[Record], list[Grid] | None]


def rows_of(record: Record) -> list[list[str]]:
    return [line.split() for line in record["board"].splitlines()[2:]]


def pencilsat_solver(timeout: float) -> Solve:
    import pencilsat

    def solve(record: Record) -> list[Grid] | None:
        try:
            found = pencilsat.solutions(pencilsat.parse(record["board"]), 2, timeout=timeout)
            return [board.as_json() for board in found]
        except pencilsat.Timeout:
            return None

    pencilsat.kinds()  # imports are not timed, for any solver
    return solve


def noqx_solver(timeout: float) -> Solve:
    sys.path.insert(0, sys.argv[4])
    backend, puzzles = importlib.import_module("noqx.clingo"), importlib.import_module("noqx.puzzle")
    backend.Config.max_solutions_to_find, backend.Config.time_limit = 2, timeout
    names = {
        "kurotto": "kurotto",
        "range": "kurodoko",
        "hitori": "hitori",
        "three-in-a-row": "binairo",
        "sudoku": "sudoku",
    }
    modules: dict[str, Any] = {
        kind: importlib.import_module(f"solver.{name}") for kind, name in names.items()
    }
    distinct_lines = modules["three-in-a-row"].unique_linecolor
    # Its Sudoku class lists box shapes only up to 9x9, so the larger ones are added to that list.
    source = inspect.getsource(modules["sudoku"]).replace("sep = {", "sep = {16: (4, 4), 25: (5, 5), ")
    exec(source, vars(modules["sudoku"]))

    def solve(record: Record) -> list[Grid] | None:
        kind, rows = record["kind"], rows_of(record)
        if kind not in names or record["rules"].get("connected") == "no" or "diagonals" in record["rules"]:
            raise NotImplementedError
        wanted = record["rules"].get("distinct-lines") == "yes"
        modules["three-in-a-row"].unique_linecolor = distinct_lines if wanted else lambda **_: ""
        puzzle = puzzles.Puzzle(names[kind], "", dict.fromkeys(("diagonal", "untouch", "antiknight"), False))
        puzzle.row, puzzle.col, puzzle.problem = (
            len(rows),
            len(rows[0]),
            {"killercages": [], "arrows": [], "thermo": []},
        )
        for row, tokens in enumerate(rows):
            for col, token in enumerate(tokens):
                if token in "BW":
                    puzzle.symbol[puzzles.Point(row, col)] = "circle_M__2" if token == "B" else "circle_M__1"
                elif token != "-":
                    puzzle.text[puzzles.Point(row, col)] = int(token) if token.isdigit() else "?"
        program = getattr(modules[kind], f"{names[kind].title()}Solver")().solve(puzzle)
        clingo, started = backend.ClingoSolver(), time.perf_counter()
        clingo.solve(program)
        if time.perf_counter() - started >= timeout:
            return None
        return [atoms_to_grid(model, puzzle.col, puzzle.row) for model in clingo.solution()]

    return solve


def atoms_to_grid(model: str, num_cols: int, num_rows: int) -> Grid:
    grid = [[0] * num_cols for _ in range(num_rows)]
    for atom in model.split():
        name, _, arguments = atom.rstrip(")").partition("(")
        row, col, *value = map(int, arguments.split(","))
        grid[row][col] = value[0] if value else int(name != "circle_M__1")
    return grid


def puzzlekit_solver(timeout: float) -> Solve:
    puzzlekit = importlib.import_module("puzzlekit")
    names = {"range": "kuromasu", "three-in-a-row": "binairo"}
    for name in ("kurotto", "sudoku", "hitori", *names.values()):
        puzzlekit.get_solver_class(name)  # it imports each on first use

    def solve(record: Record) -> list[Grid] | None:
        kind, text = record["kind"], record["board"].split("\n", 1)[1]
        unlike = {("connected", "no"), ("distinct-lines", "yes"), ("diagonals", "yes")}
        if kind not in ("kurotto", "sudoku", "hitori", *names) or unlike & record["rules"].items():
            raise NotImplementedError
        options = {"time_limit_sec": timeout, "num_search_workers": 1}
        result = puzzlekit.solve(text.replace("B", "2").replace("W", "1"), names.get(kind, kind), options)
        if not result.is_solved:
            return [] if result.solution_data["status"] == "Infeasible" else None
        black = "2" if kind == "three-in-a-row" else "x"
        return [
            [[int(v if kind == "sudoku" else str(v) == black) for v in row] for row in result.sol_grid.matrix]
        ]

    return solve


def run_qqwing(records: list[Record]) -> None:
    """One process for all boards, as people use it. Its own timer gives each board's seconds."""
    if any(record["kind"] != "sudoku" or len(rows_of(record)) != 9 for record in records):
        return
    lines = [
        "".join(token for row in rows_of(record) for token in row).replace("-", ".") for record in records
    ]
    command = ["qqwing", "--solve", "--count-solutions", "--timer", "--csv"]
    output = subprocess.run(
        command, input="\n".join(lines) + "\n", capture_output=True, text=True, check=True
    )
    for line in output.stdout.splitlines()[1 : len(records) + 1]:
        digits, _, milliseconds = line.split(",")[:3]
        grid = [list(map(int, digits[start : start + 9])) for start in range(0, 81, 9)]
        print(json.dumps({"seconds": float(milliseconds) / 1000, "solutions": [grid]}))


def peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # on Linux, getrusage would count the memory of the parent at the fork
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main() -> None:
    name, timeout = sys.argv[1], float(sys.argv[3])
    records = [json.loads(line) for line in Path(sys.argv[2]).read_text().splitlines()]
    if name == "qqwing":
        run_qqwing(records)
        return
    solve = {"pencilsat": pencilsat_solver, "noqx": noqx_solver, "puzzlekit": puzzlekit_solver}[name](timeout)
    for record in records:
        started = time.perf_counter()
        try:
            solutions = solve(record)
        except NotImplementedError:
            return
        seconds = time.perf_counter() - started
        print(json.dumps({"seconds": seconds, "solutions": solutions, "megabytes": peak_megabytes()}))


if __name__ == "__main__":
    main()
