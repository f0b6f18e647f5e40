"""Reads an exported .cnf back: the puzzle from its header, and its clauses."""

import gzip
import json
import lzma
import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, cast

from pencilsat.decoder.model import checked_board, full_model
from pencilsat.decoder.solver_output import SolverOutput
from pencilsat.encoder.board import Board
from pencilsat.encoder.cell_variables import CellVariables, Choices, Shades
from pencilsat.encoder.dimacs import FORMAT_VERSION, PREFIX
from pencilsat.encoder.errors import InputError, Place, SolverError, quoted
from pencilsat.encoder.limits import CNF_BYTES_PER_CLAUSE, MAX_CLAUSES
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.encoder.puzzles.registry import Kind, find_kind, is_kind_name
from pencilsat.encoder.puzzles.shading import ShadingPuzzle
from pencilsat.encoder.readers.draft import Draft
from pencilsat.encoder.readers.interpret import build

_BLOCK = 1 << 20
_LONGEST_LINE = 1 << 24


class CnfFile:
    def __init__(self, path: Path, max_clauses: int = MAX_CLAUSES) -> None:
        self._header: defaultdict[str, list[str]] = defaultdict(list)
        self._flat_clauses = array("i")
        try:
            self._read(_lines(path, max(max_clauses, MAX_CLAUSES) * CNF_BYTES_PER_CLAUSE))
            self.puzzle = self._puzzle(str(path))
            self._cells = self._cell_variables()
            self.excluded = int(self._value("excluded"))
        except InputError as error:
            raise InputError(f"{path}: {error.cause}") from None
        except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
            raise InputError(f"{path}: cannot read it: {getattr(error, 'strerror', None) or error}") from None
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            raise InputError(f"{path}: this .cnf file is damaged") from None

    def boards(self, output: SolverOutput) -> Iterator[Board]:
        """The different solutions among the models. Models may differ in helper variables alone."""
        seen = set()
        for literals in output.models():
            model = full_model(literals, self._flat_clauses, self.num_variables, self._cells.count)
            try:
                board = checked_board(self.puzzle, self._cells, model)
            except SolverError as error:
                raise InputError(
                    f"the model is for another formula, or the .cnf is damaged: {error}"
                ) from None
            if board not in seen:
                seen.add(board)
                yield board

    @property
    def num_clauses(self) -> int:
        return self._flat_clauses.count(0)

    def _read(self, lines: Iterator[str]) -> None:
        size: list[str] = []
        for line in lines:
            if line.startswith(PREFIX):
                key, _, value = line[len(PREFIX) :].strip().partition(" ")
                self._header[key].append(value)
            elif line.startswith("p"):
                size = line.split()
            elif not line.startswith("c") and line.strip():
                if not self._header:
                    break
                self._flat_clauses.extend(map(int, line.split()))
        if "format" not in self._header:
            raise InputError("this file has no pencilsat header; decode needs a file from `pencilsat encode`")
        if (version := self._value("format")) != FORMAT_VERSION:
            raise InputError(f"this file has format version {version}, which needs a newer pencilsat")
        if not size or self.num_clauses < int(size[3]):
            raise InputError("this file is truncated: it has fewer clauses than it should")
        self.num_variables = int(size[2])
        if (
            not max(map(abs, self._flat_clauses), default=0)
            <= self.num_variables
            <= 100 * len(self._flat_clauses)
        ):
            raise InputError("this file is damaged: its p line does not fit its clauses")

    def _value(self, key: str) -> Any:
        return json.loads(self._header[key][0])

    def _puzzle(self, source: str) -> Puzzle:
        rows = [json.loads(row).split() for row in self._header["row"]]
        if len(set(map(len, rows))) != 1:
            raise InputError("the board in this file's header is damaged")
        tokens = [token for row in rows for token in row]
        place = Place(source, 1, 1, "")
        draft = Draft(str(self._value("style")), len(rows[0]), len(rows), tokens, lambda cell: place)
        draft = draft._replace(symbols=self._value("symbols"))
        return build(draft, _kind_named(self._value("kind")), self._value("rules"))

    def _cell_variables(self) -> CellVariables:
        """As the header has them, and not as this version would number them."""
        puzzle = self.puzzle
        cells: CellVariables = Shades(puzzle.geometry.area)
        if not isinstance(puzzle, ShadingPuzzle):
            candidates = [cell for row in self._header["candidates"] for cell in json.loads(row)]
            values = {*puzzle.values, *puzzle.givens} - {None}
            if len(candidates) != puzzle.geometry.area or not all(map(values.issuperset, candidates)):
                raise InputError("the candidates in this file's header are damaged")
            cells = Choices(candidates)
        if cells.count > self.num_variables:
            raise InputError("this file is damaged: it has too few variables for its board")
        return cells


def _kind_named(name: str) -> Kind:
    """A registered kind, or else a class of that name that this program has defined."""
    if is_kind_name(name):
        return find_kind(name)[0]
    classes = [Puzzle]
    for known in classes:
        classes += known.__subclasses__()
    for known in reversed(classes):
        if known.name == name:
            return known
    raise InputError(f"this file is of the kind {quoted(name)}, which is not installed")


def _lines(path: Path, max_bytes: int) -> Iterator[str]:
    if path.is_file():  # measured first, which is far quicker than parsing up to the limit
        with _open(path) as file:
            size = 0
            while block := file.read(_BLOCK):
                size += len(block)
                _check_size(size, max_bytes)
    with _open(path) as file:
        size = 0
        while line := file.readline(_LONGEST_LINE):
            size += len(line)
            _check_size(size, max_bytes)
            if b"\0" in line or len(line) == _LONGEST_LINE:
                raise InputError("this is not a DIMACS text file")
            yield line.decode("utf-8-sig" if size == len(line) else "latin-1", "replace")


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise InputError(f"over the limit of {max_bytes // 10**6} MB for a .cnf; raise it with --max-clauses")


def _open(path: Path) -> IO[bytes]:
    opener = {".gz": gzip.open, ".xz": lzma.open}.get(path.suffix, open)
    return cast(IO[bytes], opener(path, "rb"))  # type: ignore[operator]
