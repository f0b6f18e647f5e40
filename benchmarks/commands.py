"""Whole commands, as people run them."""

import json
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

import pencilsat
from benchmarks import boards
from benchmarks.processes import PROGRAM, run
from benchmarks.settings import Setup

SAMPLES = Path(__file__).parent.parent / "puzzles"
# Which of a pair goes first.
TURNS = (1, -1) * 10
# Making its boards takes minutes, and so they are kept, some at a time.
EVERYDAY = Path("benchmark-results/everyday.txt")


def startup(setup: Setup) -> Iterator[str]:
    for sample in ("kurotto/handout.txt", "sudoku/small.txt"):
        solve = (*PROGRAM, "solve", str(SAMPLES / sample))
        others = {"the bare imports": [PROGRAM[0], "-c", "import click, pysat.solvers, pysat.card"]}
        if setup.baseline:
            others["the baseline"] = [setup.baseline, *solve[1:]]
        for name, other in others.items():
            # The first pair may compile.
            _, *pairs = ([run(*each).seconds for each in (solve, other)[::way]][::way] for way in TURNS)
            ours, theirs = (1000 * statistics.median(times) for times in zip(*pairs))
            ratio = statistics.median(one / another for one, another in pairs)
            yield f"- solve {sample}: {ours:.0f} ms, {ratio:.2f} times {name} ({theirs:.0f} ms)"


def memory(setup: Setup) -> Iterator[str]:
    yield "| Kind | Size | Peak MB of `solve`, the most of three boards |\n| --- | --- | --: |"
    for kind, entries in setup.by_kind(generated=3).items():
        usual = boards.usual_side(kind)
        entries.sort(
            key=lambda entry: abs(entry.puzzle.num_cols - usual) + abs(entry.puzzle.num_rows - usual)
        )
        peak, puzzle = max(
            ((_solving(entry, setup), entry.puzzle) for entry in entries[:3]), key=lambda pair: pair[0]
        )
        yield f"| {kind} | {puzzle.num_cols}x{puzzle.num_rows} | {peak:.0f} |"


def everyday(setup: Setup) -> Iterator[str]:
    lines = _everyday_lines(setup.first or 10_000)
    commands = {"pencilsat": [*PROGRAM, "solve", "-", "--limit", "2", "--jobs", "1"]}
    if "qqwing" in setup.peers:
        commands["qqwing"] = ["qqwing", "--solve", "--count-solutions", "--one-line"]
    rounds = [[run(*command, given="".join(lines)) for command in commands.values()] for _ in range(3)]
    times = {}
    for name, runs in zip(commands, zip(*rounds)):
        answers = [line for line in runs[0].output.splitlines() if line.isdigit()]
        if len(answers) != len(lines) or not all(map(_solves, answers, lines)):
            raise SystemExit(f"{name} did not give each line its one solution")
        took = times[name] = statistics.median(each.seconds for each in runs)
        yield f"- {name}: {took:.2f} s for {len(lines):,} lines, {1000 * took / len(lines):.3f} ms a board"
    if "qqwing" in times:
        yield f"- pencilsat takes {times['pencilsat'] / times['qqwing']:.2f} times as long as qqwing"


def _solving(entry: boards.Entry, setup: Setup) -> float:
    return run(*PROGRAM, "solve", "-", given=json.dumps(entry.record), timeout=setup.timeout).megabytes


def _everyday_lines(number: int) -> list[str]:
    lines = dict.fromkeys(EVERYDAY.read_text().split() if EVERYDAY.exists() else ())
    while (missing := min(number - len(lines), 500)) > 0:
        if shutil.which("qqwing"):
            made = run("qqwing", "--generate", str(missing), "--one-line").output.split()
        else:
            made = [pencilsat.convert(pencilsat.generate("sudoku", 9), "line") for _ in range(missing)]
        lines |= dict.fromkeys(made)
        EVERYDAY.parent.mkdir(exist_ok=True)
        EVERYDAY.write_text("\n".join(lines) + "\n")
    return [line + "\n" for line in lines][:number]


def _solves(answer: str, line: str) -> bool:
    kept = all(given in (".", digit) for given, digit in zip(line, answer))
    return kept and bool(pencilsat.check(pencilsat.parse(answer)))
