"""The same boards through pencilsat and each peer, with every answer verified."""

import json
import signal
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pencilsat
from benchmarks import noqx_adapters
from benchmarks.boards import Entry
from benchmarks.processes import ENVIRONMENT
from benchmarks.settings import Setup
from pencilsat.encoder.checker import faults

FIRST_KINDS = ("kurotto", "range", "hitori", "three-in-a-row", "sudoku")
TABLE_HEAD = (
    "| Boards | Solver | Number | Total s | Time ÷ pencilsat's | Median ms | Worst ms | Over the limit "
    "| Wrong | Peak MB |\n| --- | --- | --: | --: | --: | --: | --: | --: | --: | --: |"
)
Line = dict[str, Any]


class Result(NamedTuple):
    entries: Sequence[Entry]
    # CPU time. A board that ran out of it counts with the limit, and a wrong answer with what it took.
    seconds: list[float]
    finished: list[bool]
    wrong: list[str]
    # Over the boards that it finished.
    megabytes: float


def race(entries: Sequence[Entry], setup: Setup) -> dict[str, Result]:
    """A peer that cannot take every one of the boards is left out."""
    results: dict[str, Result] = {}
    ours: list[Any] = []
    for name in ("pencilsat", *setup.peers):
        records = [_record(name, entry) for entry in entries]
        if None in records or len(lines := _run(name, records, setup)) < len(entries):
            continue
        found = [_boards(name, entry.puzzle, line["solutions"]) for entry, line in zip(entries, lines)]
        ours = ours or found
        results[name] = Result(
            entries,
            [line["seconds"] for line in lines],
            [boards is not None for boards in found],
            [entry.id for entry, *both in zip(entries, found, ours) if not is_right(name, entry, *both)],
            max(line.get("megabytes", 0) for line in lines),
        )
    if len(results) > 1:
        # A machine's pace drifts, so pencilsat's short run is timed on both sides of the peers' long ones.
        again = _run("pencilsat", [_record("pencilsat", entry) for entry in entries], setup)
        means = [(took + line["seconds"]) / 2 for took, line in zip(results["pencilsat"].seconds, again)]
        results["pencilsat"] = results["pencilsat"]._replace(seconds=means)
    return results


def is_right(name: str, entry: Entry, found: Any, ours: Any) -> bool:
    """Both are lists of boards, or None if the time ran out. A fault of pencilsat's ends the benchmark."""
    if found is None:
        return True
    sound = {board for board in found if not any(faults(board))}
    right = len(sound) == len(found)
    if name == "pencilsat" and len(found) < 2 and "solution" in entry.record:
        right &= found == _boards(name, entry.puzzle, [entry.record["solution"]])
    missed = ours is not None and len(ours) < 2 and not sound <= set(ours)
    if missed or (name == "pencilsat" and not right):
        raise SystemExit(f"pencilsat's answer is wrong for {entry.id}:\n{entry.puzzle}")
    asked_for = 1 if name in ("puzzlekit", "qqwing") else 2
    if ours is None:
        return right and bool(found or "solution" not in entry.record)
    return right and len(found) == min(len(ours), asked_for)


def table_rows(title: str, results: Mapping[str, Result]) -> Iterator[str]:
    for name, (_, seconds, finished, wrong, megabytes) in results.items():
        ratio = sum(seconds) / sum(results["pencilsat"].seconds)
        yield (
            f"| {title} | {name} | {len(seconds)} | {sum(seconds):.2f} | {ratio:.1f} "
            f"| {1000 * statistics.median(seconds):.1f} | {1000 * max(seconds):.0f} "
            f"| {finished.count(False)} | {len(wrong)} | {round(megabytes) or ''} |"
        )


def summary(races: Mapping[str, Mapping[str, Result]], timeout: float) -> Iterator[str]:
    totals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    over: Counter[str] = Counter()
    for title, results in races.items():
        for name, result in results.items():
            over[name] += result.finished.count(False)
            if result.wrong:
                yield f"- {title}: {name} is wrong on {', '.join(result.wrong)}"
            for entry, seconds in zip(result.entries, result.seconds):
                if "noqx" in results and entry.puzzle.name not in FIRST_KINDS:
                    totals[entry.puzzle.name][name] += seconds
        ours = results["pencilsat"]
        slow = sorted((-took, entry.id) for took, entry in zip(ours.seconds, ours.entries) if took >= 1)
        if slow:
            listed = ", ".join(f"{board} {-took:.1f} s" for took, board in slow)
            yield f"- {title}: pencilsat takes a second or more on {listed}"
    if totals:
        mean = statistics.geometric_mean(times["noqx"] / times["pencilsat"] for times in totals.values())
        yield f"- noqx's time ÷ pencilsat's, as the geometric mean over {len(totals)} newer kinds: {mean:.1f}"
    yield f"- boards over {timeout:g} s: {', '.join(f'{name} {number}' for name, number in over.items())}"


def cactus_plot(races: Mapping[str, Mapping[str, Result]], path: Path) -> None:
    from matplotlib.figure import Figure

    across = min(len(races), 4)
    down = -(-len(races) // across)
    figure = Figure(figsize=(3.6 * across, 3 * down), layout="constrained")
    colours = {"pencilsat": "C0", "noqx": "C1", "puzzlekit": "C2", "qqwing": "C4"}
    for index, (title, results) in enumerate(races.items(), 1):
        axes = figure.add_subplot(down, across, index)
        for name, result in results.items():
            times = sorted(seconds for seconds, done in zip(result.seconds, result.finished) if done)
            axes.plot(range(1, len(times) + 1), times, label=name, color=colours[name])
        axes.set(title=title, xlabel="boards finished", ylabel="seconds for one board", yscale="log")
        axes.legend(fontsize="small")
    figure.savefig(path, dpi=80)


def _record(name: str, entry: Entry) -> Line | None:
    """The board as that solver reads it."""
    puzzle = entry.puzzle
    if name == "pencilsat":
        return {key: entry.record.get(key) for key in ("board", "kind", "rules")}
    if name == "noqx":
        task = noqx_adapters.task_of(puzzle)
        return task and {"board": json.dumps(task)}
    return {"kind": puzzle.name, "rules": puzzle.rules, "board": str(puzzle)}


def _run(name: str, records: Sequence[Line | None], setup: Setup) -> list[Line]:
    """A new process takes over after each board that runs out of time."""
    python = sys.executable if name == "pencilsat" else setup.peer_python
    script = Path(__file__).with_name("contestant.py")
    command = [python, "-P", str(script), name, str(setup.timeout), setup.noqx]
    lines: list[Line] = []
    while rest := "".join(json.dumps(record) + "\n" for record in records[len(lines) :]):
        done = subprocess.run(
            command, input=rest, capture_output=True, text=True, env=ENVIRONMENT, check=False
        )
        lines += [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
        if done.returncode != -signal.SIGPROF:
            if done.returncode:
                failure = f"{name} failed on board {len(lines) + 1}: {done.stderr.strip()[-300:]}"
                if name == "pencilsat":
                    raise SystemExit(failure)
                print(failure, file=sys.stderr)
            break
        lines.append({"seconds": setup.timeout, "solutions": None})
    return lines


def _boards(name: str, puzzle: pencilsat.Puzzle, answers: Any) -> list[pencilsat.Board] | None:
    def values(answer: Any) -> tuple[Any, ...]:
        if name == "noqx":
            return noqx_adapters.values_of(puzzle, answer)
        rows = [*answer["horizontal"], *answer["vertical"]] if isinstance(answer, dict) else answer
        return tuple(value for row in rows for value in row)

    return None if answers is None else [pencilsat.Board(puzzle, values(answer)) for answer in answers]
