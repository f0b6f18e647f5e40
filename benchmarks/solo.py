"""Counting, enumerating, several jobs and generating."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import pencilsat
from benchmarks import boards
from benchmarks.processes import PROGRAM
from benchmarks.settings import Setup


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


def jobs(setup: Setup) -> Iterator[str]:
    lines = [pencilsat.convert(puzzle, "line") + "\n" for puzzle in boards.generated("sudoku", 50)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "list.txt"
        path.write_text("".join(lines * 400))
        one, two = (process_seconds(*PROGRAM, "solve", str(path), "--jobs", jobs) for jobs in "12")
    yield f"- 20,000 one-line Sudoku: {one:.1f} s with --jobs 1, {one / two:.2f} times as fast with --jobs 2"


def generating(setup: Setup) -> Iterator[str]:
    for kind in setup.kinds:
        size = boards.GENERATED_SIZES[kind]
        times = [seconds(partial(pencilsat.generate, kind, size, seed)) for seed in range(9)]
        yield f"- {kind} {size}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
