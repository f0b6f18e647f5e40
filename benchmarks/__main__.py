"""The benchmark's command line."""

import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import click

import pencilsat
from benchmarks import boards
from benchmarks.likeness import likeness
from benchmarks.race import TABLE_HEAD, Setup, cactus_plot, race, table_rows
from benchmarks.solo import MEASUREMENTS

PARTS = ("race", *MEASUREMENTS)


@click.command()
@click.argument("collections", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--only",
    type=click.Choice([*PARTS, "likeness"]),
    multiple=True,
    help="[default: all; with COLLECTIONS, race]",
)
@click.option("--noqx", type=click.Path(exists=True, file_okay=False), help="A checkout of noqx.")
@click.option("--peer-python", default=sys.executable, help="The Python that has clingo and puzzlekit.")
@click.option(
    "--without",
    type=click.Choice(["puzzlekit", "qqwing"]),
    multiple=True,
    help="Leave out an installed peer.",
)
@click.option("--timeout", default=10.0, show_default=True, help="Seconds for each board.")
@click.option("--plot", type=Path, default="benchmark-results/cactus.png", show_default=True)
def main(
    collections: tuple[Path, ...],
    only: tuple[str, ...],
    noqx: str | None,
    peer_python: str,
    without: tuple[str, ...],
    timeout: float,
    plot: Path,
) -> None:
    """Race pencilsat against its peers on COLLECTIONS, or on boards that it makes, and measure the rest."""
    has_puzzlekit = not subprocess.run(
        [peer_python, "-c", "import puzzlekit"], capture_output=True, check=False
    ).returncode
    present = {"noqx": noqx, "puzzlekit": has_puzzlekit, "qqwing": shutil.which("qqwing")}
    peers = [name for name, found in present.items() if found and name not in without]
    for part in only or (["race"] if collections else PARTS):
        click.echo(f"\n## {part}\n")
        if part == "race":
            _race(collections, Setup(peers, peer_python, noqx or "", timeout), plot)
        elif part == "likeness":
            for _, puzzles in _board_sets(collections) if collections else ():
                click.echo(likeness(puzzles, int(boards.GENERATED_SIZES[puzzles[0].name].partition("x")[0])))
        else:
            for line in MEASUREMENTS[part]():
                click.echo(f"- {line}")


def _race(collections: tuple[Path, ...], setup: Setup, plot: Path) -> None:
    click.echo(TABLE_HEAD)
    races = {}
    for title, puzzles in _board_sets(collections):
        races[title] = race(puzzles, setup)
        click.echo("\n".join(table_rows(title, races[title])))
    if importlib.util.find_spec("matplotlib"):
        plot.parent.mkdir(parents=True, exist_ok=True)
        cactus_plot(races, plot)
        click.echo(f"\nThe cactus plot is in {plot}")
    else:
        click.echo("\nFor a cactus plot, install matplotlib.")


def _board_sets(collections: tuple[Path, ...]) -> Iterator[tuple[str, list[pencilsat.Puzzle]]]:
    for path in collections:
        puzzles = []
        for puzzle in pencilsat.load_all(path):
            if isinstance(puzzle, pencilsat.InputError):
                raise click.ClickException(str(puzzle))
            puzzles.append(puzzle)
        yield path.stem, puzzles
    if not collections:
        for kind, size in boards.GENERATED_SIZES.items():
            yield f"{kind} {size}", boards.generated(kind, 50)
        yield "hard kurotto", list(boards.hard_kurotto(24))


main()
