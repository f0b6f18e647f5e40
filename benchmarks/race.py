"""The same boards through pencilsat and each peer, with every answer verified."""

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pencilsat
from pencilsat.encoder.checker import faults


class Setup(NamedTuple):
    peers: Sequence[str]
    peer_python: str
    noqx: str
    timeout: float


class Result(NamedTuple):
    # A board that ran out of time counts with the time that it took.
    seconds: list[float]
    finished: list[bool]
    megabytes: float | None


def race(puzzles: Sequence[pencilsat.Puzzle], setup: Setup) -> dict[str, Result]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "boards.jsonl"
        path.write_text(
            "".join(json.dumps({"kind": p.name, "rules": p.rules, "board": str(p)}) + "\n" for p in puzzles)
        )
        answers = {name: _run(name, path, setup) for name in ("pencilsat", *setup.peers)}
    results = {}
    for name, lines in answers.items():
        if len(lines) == len(puzzles):
            for puzzle, line, ours in zip(puzzles, lines, answers["pencilsat"]):
                _verify(name, puzzle, line["solutions"], ours["solutions"])
            finished = [line["solutions"] is not None for line in lines]
            results[name] = Result([line["seconds"] for line in lines], finished, lines[-1].get("megabytes"))
    return results


def table_rows(title: str, results: Mapping[str, Result]) -> list[str]:
    rows = []
    for name, (seconds, finished, megabytes) in results.items():
        ratio = sum(seconds) / sum(results["pencilsat"].seconds)
        memory = f"{megabytes:.0f}" if megabytes else ""
        rows.append(
            f"| {title} | {name} | {sum(finished)}/{len(finished)} | {sum(seconds):.2f} | {ratio:.1f} "
            f"| {1000 * statistics.median(seconds):.1f} | {1000 * max(seconds):.0f} | {memory} |"
        )
    return rows


TABLE_HEAD = (
    "| Boards | Solver | Finished | Total s | Time ÷ pencilsat's | Median ms | Worst ms | Peak MB |\n"
    "| --- | --- | --: | --: | --: | --: | --: | --: |"
)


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


def _run(name: str, boards: Path, setup: Setup) -> list[dict[str, Any]]:
    python = sys.executable if name == "pencilsat" else setup.peer_python
    script = Path(__file__).with_name("contestant.py")
    command = [python, "-P", str(script), name, str(boards), str(setup.timeout), setup.noqx]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        print(f"{name} failed: {done.stderr.strip()[-300:]}", file=sys.stderr)
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]


def _verify(name: str, puzzle: pencilsat.Puzzle, grids: Any, ours: Any) -> None:
    for grid in grids or ():
        rows = [*grid["horizontal"], *grid["vertical"]] if isinstance(grid, dict) else grid
        board = pencilsat.Board(puzzle, tuple(value for row in rows for value in row))
        for fault in faults(board):
            raise SystemExit(f"{name} gave a wrong answer ({fault.message}) for\n{puzzle}")
    asked_for = 1 if name in ("puzzlekit", "qqwing") else 2
    if grids is not None and ours is not None and len(grids) != min(len(ours), asked_for):
        raise SystemExit(f"{name} found {len(grids)} solution(s) and pencilsat {len(ours)} for\n{puzzle}")
