"""What each format's reader hands back: a board's cells as tokens, before a kind gives them meaning."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pencilsat.encoder.errors import Place
from pencilsat.encoder.puzzles.registry import BUILT_IN, Kind


class Draft(NamedTuple):
    format: str
    num_cols: int
    num_rows: int
    tokens: Sequence[str]
    # Where a cell's token stands in the input.
    locate: Callable[[int], Place]
    # The kind that the format states, or else those that it is commonly used for.
    kind: Kind | None = None
    likely_kinds: Sequence[Kind] = BUILT_IN
    rules: Mapping[str, str] = {}
    symbols: Sequence[str] = ()
    # Something that the reader had to assume, for standard error.
    note: str = ""
