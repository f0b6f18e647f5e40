"""Measurements that need no peer. Each yields lines of a report."""

import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import pencilsat
from benchmarks import boards
from benchmarks.settings import Setup

PROGRAM = [sys.executable, "-P", "-m", "pencilsat"]
SAMPLES = Path(__file__).parent.parent / "puzzles"


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def process_seconds(*command: str) -> float:
    return seconds(
        lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    )


def empty(kind: str, side: int) -> pencilsat.Puzzle:
    return pencilsat.parse(("- " * side + "\n") * side, kind)


def startup(setup: Setup) -> Iterator[str]:
    solve = [*PROGRAM, "solve", str(SAMPLES / "kurotto" / "handout.txt")]
    imports = [sys.executable, "-c", "import click, pysat.solvers, pysat.card"]
    pairs = [(process_seconds(*solve), process_seconds(*imports)) for _ in range(20)]
    ours, theirs = map(statistics.median, zip(*pairs))
    yield f"- a whole solve process: {1000 * ours:.0f} ms, {ours / theirs:.2f} times the bare imports"


def counting(setup: Setup) -> Iterator[str]:
    for largest in (3, 4):
        times = []
        for puzzle in boards.loose_kurotto(18, largest):
            with suppress(pencilsat.Timeout):
                times.append(seconds(partial(pencilsat.count, puzzle, timeout=10)))
        yield f"- loose Kurotto, clues up to {largest}: {len(times)} of 18 in 10 s, worst {max(times):.1f} s"
    for kind, side, expected in (
        ("sudoku", 6, 28_200_960),
        ("three-in-a-row", 6, 11_222),
        ("range", 5, 20_297),
    ):
        started = time.perf_counter()
        if pencilsat.count(empty(kind, side)) != expected:
            raise SystemExit(f"wrong count for the empty {kind}")
        yield f"- the empty {side}x{side} {kind} ({expected:,}): {time.perf_counter() - started:.2f} s"


def pace(setup: Setup) -> Iterator[str]:
    puzzles = [empty("sudoku", 9), empty("range", 7), empty("three-in-a-row", 10), *boards.loose_kurotto(1)]
    for puzzle in puzzles:
        found = pencilsat.solutions(puzzle)
        thousands = [seconds(partial(list, islice(found, 1000))) for _ in range(101)]
        early, late = statistics.mean(thousands[:2]), statistics.mean(thousands[-2:])
        yield f"- {puzzle!r}: {1000 / early:.0f}/s at the 1,000th, {early / late:.2f} of it at the 100,000th"


def growth(setup: Setup) -> Iterator[str]:
    for kind in ("kurotto", "range", "hitori", "sudoku"):
        parts = []
        for side in (9, 16, 25) if kind == "sudoku" else (10, 32, 100):
            solve = partial(pencilsat.unique, boards.large(kind, side))
            took = min(seconds(solve) for _ in range(2))
            tracemalloc.start()
            solve()
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            parts.append(f"{side}x{side} {1e6 * took / side**2:.0f} µs, {peak / side**2 / 1000:.1f} kB")
        yield f"- {kind}, time and Python memory for each cell: {'; '.join(parts)}"


def jobs(setup: Setup) -> Iterator[str]:
    lines = [pencilsat.convert(puzzle, "line") + "\n" for puzzle in boards.generated("sudoku", 50)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "list.txt"
        path.write_text("".join(lines * 400))
        one, two = (process_seconds(*PROGRAM, "solve", str(path), "--jobs", jobs) for jobs in "12")
    yield f"- 20,000 one-line Sudoku: {one:.1f} s with --jobs 1, {one / two:.2f} times as fast with --jobs 2"


def generating(setup: Setup) -> Iterator[str]:
    for kind, size in boards.GENERATED_SIZES.items():
        times = [seconds(partial(pencilsat.generate, kind, size, seed)) for seed in range(9)]
        yield f"- {kind} {size}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s"


MEASUREMENTS = {
    function.__name__: function for function in (startup, counting, pace, growth, jobs, generating)
}
