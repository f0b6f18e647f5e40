"""Answering for one board: run a command's task on it, and turn whatever happens into output."""

import json
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Literal

from pencilsat.cli.names import refuse_to_overwrite
from pencilsat.cli.paint import painter
from pencilsat.cli.settings import BAD_INPUT, INTERRUPTED, UNDECIDED, YES, Settings
from pencilsat.decoder.writers.formats import write
from pencilsat.encoder.board import Board
from pencilsat.encoder.errors import PencilsatError, Timeout, printable
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.encoder.readers.interpret import Reading
from pencilsat.encoder.readers.split import Entry
from pencilsat.search.effort import Effort

# "answer" is text for standard output, "note" for standard error, and "drawing" a part of the SVG.
Channel = Literal["answer", "note", "drawing", "step"]
Emit = Callable[[Channel, Any], None]


class Reply:
    """Where a task puts its answer: both as JSON keys and as text, of which one is printed."""

    def __init__(self, board_id: Any, settings: Settings, emit: Emit) -> None:
        self._started = time.perf_counter()
        self.settings = settings
        self.effort = Effort(**settings.search)
        self.keys: dict[str, Any] = {"id": board_id, "kind": None, "status": "ok"}
        self.code = YES
        self.file_name = ""
        self._send, self._printing = emit, False
        self._shown = 0

    @property
    def label(self) -> str:
        return printable(str(self.keys["id"]))

    def say(self, text: str) -> None:
        """A line of the answer in words."""
        if self.settings.to == "svg":
            self.note(text)
        elif not self.settings.as_json:
            self._emit("answer", f"{self.label}: {text}" if self.settings.many else text)

    def say_between_boards(self, text: str) -> None:
        """The same, as a comment where other boards' answers are to read back."""
        if self.settings.many and self.settings.to != "svg" and not self.settings.as_json:
            self._emit("answer", f"# {self.label}: {text}")
        else:
            self.say(text)

    def print(self, text: str) -> None:
        self._emit("answer", text)

    def note(self, text: str) -> None:
        self._emit("note", f"{self.label}: {text}" if self.settings.many else text)

    def show(self, board: Board, marked: Collection[int] = (), default_format: str | None = None) -> None:
        settings = self.settings
        if settings.as_json:
            return
        if settings.to == "svg":
            from pencilsat.encoder.picture import draw

            self._emit("drawing", draw(board, marked))
            return
        format = settings.to or ("grid" if marked else default_format)
        text = write(self._encodable(board), format, painter(settings.on_terminal, marked))
        if "\n" in text and settings.many:
            text = f"# board {self.label}\n{text}\n"
        elif "\n" in text and self._shown:
            text = f"\n{text}"
        self._shown += 1
        self._emit("answer", text)

    def print_json(self, keys: dict[str, Any]) -> None:
        seconds = round(time.perf_counter() - self._started, 6)
        self._emit("answer", json.dumps({**keys, "seconds": seconds}))

    def run(self, work: Callable[[], None]) -> int:
        """Do the work and finish the reply, however that goes. Returns the exit code."""
        try:
            work()
        except Timeout as timeout:
            self.fail("timeout", str(timeout), UNDECIDED)
        except PencilsatError as error:
            self.fail("error", str(error), BAD_INPUT)
        except MemoryError:
            self.fail("error", "ran out of memory", BAD_INPUT)
        except KeyboardInterrupt:
            self.fail("error", "interrupted", INTERRUPTED)
            self.finish()
            raise
        except Exception as error:  # such as a slip in somebody's own kind
            if self._printing:
                raise  # no later board could be printed either
            self.fail("error", f"unexpected {type(error).__name__}: {error}", BAD_INPUT)
        self.finish()
        return self.code

    def fail(self, status: str, message: str, code: int) -> None:
        self.keys.update(status=status, message=message)
        self.code = code
        names_its_file = message.startswith(self.label.rpartition(":")[0] + ":")
        where = f"{self.label}: " if self.settings.many and not names_its_file else ""
        self._emit("note", f"pencilsat: {where}{message}")

    def finish(self) -> None:
        if self.settings.stats:
            effort = self.effort
            self.keys["stats"] = {
                "variables": effort.variables,
                "clauses": effort.clauses,
                "rounds": effort.rounds,
                "solver": effort.solver_used or None,
                "seconds": round(time.perf_counter() - self._started, 6),
            }
            if not self.settings.as_json:
                self.note(
                    ", ".join(
                        f"{name} {value}" for name, value in self.keys["stats"].items() if value is not None
                    )
                )
        if self.settings.as_json:
            self.print_json(self.keys)

    def file_in(self, folder: Path, suffix: str) -> Path:
        path = folder / (self.file_name + suffix)
        refuse_to_overwrite(path, self.settings.inputs)
        return path

    def _emit(self, channel: Channel, payload: Any) -> None:
        self._printing = True
        self._send(channel, payload)
        self._printing = False

    def _encodable(self, board: Board) -> Board:
        """The board with plain symbols, if the output cannot show its own."""
        puzzle = board.puzzle
        try:
            "".join(puzzle.style.symbols.values()).encode(self.settings.encoding)
        except UnicodeError:
            puzzle = puzzle.filled(puzzle.givens, puzzle.clues)
            puzzle.style = puzzle.style._replace(symbols=puzzle.read_symbols(()))
            return Board(puzzle, board.cells)
        return board


Task = Callable[[Puzzle, Reply], None]


def answer_entry(task: Task, settings: Settings, entry: Entry, emit: Emit) -> int:
    reading = Reading(entry)
    reply = Reply(reading.id, settings, emit)
    reply.file_name = entry.name
    reply.effort.on_step = lambda: emit("step", None)

    def work() -> None:
        try:
            puzzle = reading.puzzle(settings.wanted)
        finally:
            reply.keys["id"] = reading.id
        reply.keys["kind"] = puzzle.name
        if reading.note:
            reply.note(reading.note)
        task(puzzle, reply)

    return reply.run(work)
