"""Runs a command's task over all boards of its inputs, in this process or in several."""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

import click

from pencilsat.cli.names import with_names
from pencilsat.cli.printer import Printer, printing
from pencilsat.cli.reply import Channel, Emit, Reply, Task, answer_entry
from pencilsat.cli.settings import BAD_INPUT, NO, UNDECIDED, YES, Settings
from pencilsat.encoder.errors import InputError, KindNeeded, SolverError
from pencilsat.encoder.readers.inputs import board_files, entries_of_argument
from pencilsat.encoder.readers.interpret import Reading, Wanted
from pencilsat.encoder.readers.split import Entry

Item = TypeVar("Item")
Recorded = tuple[int, list[tuple[Channel, Any]]]

# By default, workers start once the run has lasted a few times as long as starting them takes.
SECONDS_BEFORE_WORKERS = 0.5
_OUTCOMES = {YES: "answered", NO: "with the answer no", BAD_INPUT: "failed", UNDECIDED: "out of time"}


def run_task(
    task: Task,
    inputs: Sequence[str],
    settings: Settings,
    jobs: int | None = 1,
    output: Path | None = None,
    named: bool = False,
) -> int:
    """Returns the exit code. `named`: the task writes a file for each board."""
    if output:
        refuse_to_overwrite(output, inputs)
    entries: Iterator[Entry] = chain.from_iterable(
        entries_of_argument(argument, settings.wanted.any_values) for argument in inputs
    )
    first = list(islice(entries, 2))
    settings = settings._replace(many=len(first) > 1)
    if not settings.many and can_ask():
        settings = settings._replace(wanted=_with_kind_asked(first[0], settings.wanted))
    entries = chain(first, entries)
    return run_all(
        partial(answer_entry, task), with_names(entries) if named else entries, settings, jobs, output
    )


def run_all(
    answer: Callable[[Settings, Item, Emit], int],
    items: Iterator[Item],
    settings: Settings,
    jobs: int | None,
    output: Path | None = None,
) -> int:
    started = time.monotonic()
    codes: Counter[int] = Counter()
    with printing(output) as printer:
        printer.counts_boards = settings.many
        settings = settings._replace(
            on_terminal=printer.answers.isatty(), encoding=printer.answers.encoding or "utf-8"
        )
        with closing(_exit_codes(answer, items, settings, jobs if settings.many else 1, printer)) as results:
            for code in results:
                codes[code] += 1
                printer.advance()
    if settings.many:
        parts = ", ".join(f"{codes[code]} {words}" for code, words in _OUTCOMES.items() if codes[code])
        printer.emit("note", f"{codes.total()} boards in {time.monotonic() - started:.2f} s: {parts}")
    return max(codes)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def refuse_to_overwrite(output: Path, inputs: Sequence[str]) -> None:
    if not os.path.isfile(output):  # noqa: PTH113
        return
    for argument in inputs:
        for file in [0] if argument == "-" else board_files(Path(argument)):
            with suppress(OSError):
                if os.path.samestat(os.stat(file), output.stat()):  # noqa: PTH116
                    raise InputError(f"{output} is also an input; write to another file")


def _exit_codes(
    answer: Callable[[Settings, Item, Emit], int],
    items: Iterator[Item],
    settings: Settings,
    jobs: int | None,
    printer: Printer,
) -> Generator[int, None, None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = jobs or cores
    if jobs is None or workers == 1:
        switch_at = time.monotonic() + SECONDS_BEFORE_WORKERS
        for item in items:
            yield answer(settings, item, printer.emit)
            if workers > 1 and time.monotonic() > switch_at:
                break
        else:
            return
    from pencilsat.cli.workers import WorkerPool

    pool = WorkerPool(partial(_recorded, answer, settings), partial(_lost, settings), workers)
    with closing(pool.results(items)) as results:
        for code, events in results:
            for channel, payload in events:
                printer.emit(channel, payload)
            yield code


def _recorded(answer: Callable[[Settings, Item, Emit], int], settings: Settings, item: Item) -> Recorded:
    events: list[tuple[Channel, Any]] = []
    code = answer(
        settings,
        item,
        lambda channel, payload: None if channel == "step" else events.append((channel, payload)),
    )
    return code, events


def _lost(settings: Settings, item: object, exit_code: int) -> Recorded:
    how = f"was killed by signal {-exit_code}" if exit_code < 0 else f"ended with exit code {exit_code}"

    def fail(*_: object) -> None:
        raise SolverError(f"the worker on this board {how}")

    def answer(settings: Settings, item: object, emit: Emit) -> int:
        if isinstance(item, Entry):
            return answer_entry(fail, settings, item, emit)
        return Reply(item, settings, emit).run(fail)

    return _recorded(answer, settings, item)


def _with_kind_asked(entry: Entry, wanted: Wanted) -> Wanted:
    try:
        Reading(entry).puzzle(wanted)
    except KindNeeded:
        while True:
            name = click.prompt(
                "Kind of puzzle: (S)udoku, (3)-in-a-row, (R)ange, (K)urotto or (H)itori", err=True
            )
            try:
                return Wanted.named(name, wanted.rules)
            except InputError as error:
                click.echo(error, err=True)
    except InputError:
        pass  # reported when the board's turn comes
    return wanted
