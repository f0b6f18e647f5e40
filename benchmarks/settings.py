"""What the command line chose."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks import boards


class Setup(NamedTuple):
    collections: Sequence[Path] = ()
    kinds: Sequence[str] = tuple(boards.GENERATED_SIZES)
    first: int | None = None
    peers: Sequence[str] = ()
    peer_python: str = ""
    noqx: str = ""
    baseline: str | None = None
    timeout: float = 10

    def board_sets(self, generated: int) -> Iterator[tuple[str, list[boards.Entry]]]:
        """The chosen boards of each collection or, with none, that many new ones of each kind."""
        sets = [(path.stem, boards.entries_in(path)) for path in self.collections] or [
            (f"{kind} {boards.GENERATED_SIZES[kind]}", boards.entries_of(boards.generated(kind, generated)))
            for kind in self.kinds
        ]
        for title, entries in sets:
            if chosen := list(islice((e for e in entries if e.puzzle.name in self.kinds), self.first)):
                yield title, chosen
