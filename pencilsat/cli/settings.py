"""What the options of one run come to. It travels to worker processes."""

from typing import NamedTuple

from pencilsat.encoder.readers.interpret import Wanted
from pencilsat.search.effort import SearchOptions

YES, NO, BAD_INPUT, UNDECIDED, INTERRUPTED = 0, 1, 2, 3, 130


class Settings(NamedTuple):
    wanted: Wanted
    search: SearchOptions
    to: str | None = None
    as_json: bool = False
    stats: bool = False
    # Whether there is more than one board, so that each answer needs a label.
    many: bool = False
    on_terminal: bool = False
    encoding: str = "utf-8"
