"""The answer for one board, as text or as JSON."""

import json
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Literal

from pencilsat.cli.names import refuse_to_overwrite
from pencilsat.cli.paint import painter
from pencilsat.cli.settings import YES, Settings
from pencilsat.decoder.writing import write
from pencilsat.encoder.board import Board
from pencilsat.encoder.errors import printable
from pencilsat.encoder.model.places import Place
from pencilsat.encoder.puzzle import Puzzle, played, with_layout
from pencilsat.search.effort import effort_for
from pencilsat.search.stats import Stats

# "answer" is text for standard output, "note" for standard error, "drawing" a part of the SVG, and
# "record" something for the command to sum up.
Channel = Literal["answer", "note", "drawing", "record", "step"]
Emit = Callable[[Channel, Any], None]


class Reply:
    """Where a task puts its answer: both as JSON keys and as text, of which one is printed."""

    def __init__(self, board_id: Any, settings: Settings, emit: Emit) -> None:
        self._started = time.perf_counter()
        self.settings = settings
        self.effort = effort_for(**settings.search, stats=Stats() if settings.stats else None)
        self.keys: dict[str, Any] = {"id": board_id, "kind": None, "status": "ok"}
        self.code = YES
        self.file_name = ""
        # Whether its records stand in for its own JSON object.
        self.all_said = False
        self.heeds_entries = False
        self._send, self.printing = emit, False
        self._shown = False

    @property
    def label(self) -> str:
        return printable(str(self.keys["id"]))

    def played(self, puzzle: Puzzle) -> Puzzle:
        """For the commands that take a saved game with its player's entries."""
        self.heeds_entries = True
        return played(puzzle)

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

    def record(self, keys: dict[str, Any]) -> None:
        self._emit("record", keys)
        if self.settings.as_json:
            self._emit("answer", json.dumps(keys))

    def keep(self, part: object) -> None:
        """Hand the command something that is not printed."""
        self._emit("record", part)

    def note(self, text: str) -> None:
        self._emit("note", f"{self.label}: {text}" if self.settings.many else text)

    def show(
        self,
        board: Board,
        marked: Collection[Place] = (),
        default_format: str | None = None,
        caption: str = "",
        follows_words: bool = False,
        targets: Collection[Place] = (),
    ) -> None:
        settings = self.settings
        if settings.as_json:
            return
        if settings.to == "svg":
            self._emit("drawing", board.drawing(marked, targets)._replace(caption=caption))
            return
        # One long line shows no boxes.
        is_for_the_eye = settings.on_terminal and not settings.many and board.layout.format in ("line", "sdk")
        format = settings.to or ("grid" if marked or is_for_the_eye else default_format)
        text = write(self._encodable(board), format, painter(board, settings.on_terminal, marked))
        if "\n" in text and settings.many:
            text = f"# board {self.label}\n{text}\n"
        elif "\n" in text and self._shown and not follows_words:
            text = f"\n{text}"
        self._shown = not follows_words
        self._emit("answer", text)

    def print_json(self, keys: dict[str, Any]) -> None:
        seconds = round(time.perf_counter() - self._started, 6)
        self._emit("answer", json.dumps({**keys, "seconds": seconds}))

    def fail(self, status: str, message: str, code: int) -> None:
        self.keys.update(status=status, message=message)
        self.code = code
        names_its_file = message.startswith(self.label.rpartition(":")[0] + ":")
        where = f"{self.label}: " if self.settings.many and not names_its_file else ""
        self._emit("note", f"pencilsat: {where}{message}")

    def finish(self) -> None:
        if self.settings.stats:
            from pencilsat.cli.tables import stats_text

            seconds = round(time.perf_counter() - self._started, 6)
            self.keys["stats"] = {**self.effort.stats.as_dict(), "seconds": seconds}
            if not self.settings.as_json:
                self.note(stats_text(self.keys["stats"]))
        if self.settings.as_json and not self.all_said:
            self.print_json(self.keys)

    def file_in(self, folder: Path, suffix: str) -> Path:
        path = folder / (self.file_name + suffix)
        refuse_to_overwrite(path, self.settings.inputs)
        return path

    def _emit(self, channel: Channel, payload: Any) -> None:
        self.printing = True
        self._send(channel, payload)
        self.printing = False

    def _encodable(self, board: Board) -> Board:
        """The board with plain symbols, if the output cannot show its own."""
        layout = board.layout
        try:
            "".join(layout.symbols.values()).encode(self.settings.encoding)
        except UnicodeError:
            symbols = layout.answer.domain(layout.name, layout.grid, layout.settings, (), layout.values)[1]
            return Board(with_layout(board.puzzle, layout.changed(symbols=symbols)), board.values)
        return board
