"""From one entry to a puzzle: read its format, settle its kind and rules, and fill in its cells."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from pencilsat.encoder.errors import InputError, KindNeeded, Place, quoted
from pencilsat.encoder.limits import check_size
from pencilsat.encoder.puzzles.base import Puzzle, Token
from pencilsat.encoder.puzzles.registry import BUILT_IN, Kind, find_kind
from pencilsat.encoder.readers import frame, grid, kind_line, one_line, puzzlink, record, tatham
from pencilsat.encoder.readers.draft import Draft
from pencilsat.encoder.readers.lines import lines_of_text
from pencilsat.encoder.readers.split import Entry, split


class Wanted(NamedTuple):
    """The kind and rules that something outside a board's own text asks for."""

    kind: Kind | None = None
    rules: Mapping[str, str] = {}

    @classmethod
    def named(cls, kind: str | Kind | None, rules: Mapping[str, Any] | None) -> "Wanted":
        found, implied = (None, {}) if kind is None else find_kind(kind)
        return cls(
            found, {**implied, **{str(name).lower(): str(value) for name, value in (rules or {}).items()}}
        )

    @property
    def any_values(self) -> bool:
        return self.kind is not None and not issubclass(self.kind, BUILT_IN)

    def over(self, stated: "Wanted") -> "Wanted":
        """These wishes on top of what the input states. A rule can be overridden, but not the kind."""
        if self.kind and stated.kind and not issubclass(self.kind, stated.kind):
            raise InputError(f"this board is {stated.kind.name}, but {self.kind.name} was asked for")
        return Wanted(self.kind or stated.kind, {**stated.rules, **self.rules})


class Reading:
    """Reads one entry. Its `id` is known even if its board turns out to be bad."""

    def __init__(self, entry: Entry) -> None:
        self.id: Any = entry.id
        self.note = ""
        self._entry = entry

    def puzzle(self, wanted: Wanted) -> Puzzle:
        entry = self._entry
        if entry.error:
            raise entry.error
        try:
            if entry.shape == "record":
                entry, wanted = self._unpack(entry, wanted)
            return self._read(entry, wanted)
        except InputError as error:
            error.place = error.place or entry.start.at()
            raise

    def _unpack(self, entry: Entry, wanted: Wanted) -> tuple[Entry, Wanted]:
        fields = record.read(entry.start)
        self.id = self.id if fields.get("id") is None else fields["id"]
        record.check(fields, entry.start)
        wanted = wanted.over(_stated(fields.get("kind"), fields.get("rules"), wanted))
        inner = only_entry(fields["board"], f"{entry.id}, board", wanted)
        if inner.shape == "record":
            raise InputError('a record\'s "board" cannot be another record')
        return inner, wanted

    def _read(self, entry: Entry, wanted: Wanted) -> Puzzle:
        if entry.kind_line:
            try:
                wanted = wanted.over(_stated(*kind_line.read(entry.kind_line.text), wanted))
            except InputError as error:
                raise InputError(error.cause, entry.kind_line.at()) from None
        draft = _draft(entry, wanted)
        self.note = draft.note
        wanted = wanted.over(Wanted(draft.kind, draft.rules))
        return build(draft, wanted.kind or _settle_kind(draft, wanted.rules), wanted.rules)


def only_entry(text: str, source: str, wanted: Wanted) -> Entry:
    return the_only(list(islice(split(lines_of_text(text, source), source, wanted.any_values), 2)))


def the_only(entries: Sequence[Entry]) -> Entry:
    for entry in entries[:2]:
        if entry.error:
            raise entry.error
    if len(entries) > 1:
        raise InputError("expected one board, and here is a second", entries[1].start.at())
    return entries[0]


def build(draft: Draft, kind: Kind, rules: Mapping[str, str]) -> Puzzle:
    if draft.format.endswith("course"):
        rules = {
            **{name: rule.course_default for name, rule in kind.known_rules.items() if rule.course_default},
            **rules,
        }
    symbols = () if "values" in rules else draft.symbols or kind.guess_symbols(draft.num_cols, draft.tokens)
    empty = empty_puzzle(Wanted(kind, rules), (draft.num_cols, draft.num_rows), symbols)
    empty.style = empty.style._replace(format=draft.format)
    meanings = {token: _read_token(empty, token, draft) for token in dict.fromkeys(draft.tokens)}
    givens = {token: meaning.given for token, meaning in meanings.items()}
    numbers = {token: meaning.number for token, meaning in meanings.items() if meaning.is_clue}
    clues = (
        {cell: numbers[token] for cell, token in enumerate(draft.tokens) if token in numbers}
        if numbers
        else {}
    )
    return empty.filled(tuple(map(givens.__getitem__, draft.tokens)), clues)


def empty_puzzle(wanted: Wanted, size: tuple[int, int] | str, symbols: Sequence[str] = ()) -> Puzzle:
    """`size` is (columns, rows), or "COLSxROWS", or the side of a square."""
    if isinstance(size, str):
        match = re.fullmatch(r"([0-9]{1,9})(?:[xX×]([0-9]{1,9}))?", size.strip())
        if match is None:
            raise InputError(f"a size is COLSxROWS, such as 10x10, not {quoted(size)}")
        size = int(match[1]), int(match[2] or match[1])
    if wanted.kind is None:
        raise InputError("a new puzzle needs a kind")
    rules = dict(wanted.rules)
    listed = rules.pop("values", "")
    return wanted.kind(*size, rules, listed.split("/") if listed else symbols)


def _stated(kind: str | None, rules: Mapping[str, Any] | None, wanted: Wanted) -> Wanted:
    """A class that the caller passed in need not be registered for an input to name it."""
    return Wanted.named(wanted.kind if wanted.kind and kind == wanted.kind.name else kind, rules)


def _draft(entry: Entry, wanted: Wanted) -> Draft:
    match entry.shape:
        case "puzzlink":
            return puzzlink.read(entry.start)
        case "tatham":
            return tatham.read(entry.start, wanted.kind)
        case "saved game":
            return tatham.read_saved_game(entry.lines, wanted.kind)
        case "one line":
            return one_line.read(entry.start)
        case "frame":
            return frame.read(entry.lines)
        case _:
            return grid.read(entry.header, entry.lines, size_is_certain=entry.kind_line is not None)


def _read_token(puzzle: Puzzle, token: str, draft: Draft) -> Token:
    try:
        return puzzle.read_token(token)
    except InputError as error:
        raise InputError(error.cause, draft.locate(draft.tokens.index(token))) from None


def _settle_kind(draft: Draft, rules: Mapping[str, str]) -> Kind:
    check_size(draft.num_cols, draft.num_rows)
    kinds = draft.likely_kinds
    if len(kinds) > 1:
        kinds = [
            kind for kind in kinds if kind.resembles(draft.num_cols, draft.num_rows, draft.tokens)
        ] or kinds
    if len(kinds) > 1:
        faults: dict[Kind, InputError] = {}
        for kind in kinds:
            try:
                build(draft, kind, rules)
            except InputError as fault:
                faults[kind] = fault
        if len(faults) == len(kinds):
            raise max(faults.values(), key=lambda fault: fault.place or Place("", 0, 0, ""))
        kinds = [kind for kind in kinds if kind not in faults]
    if len(kinds) > 1:
        names = [kind.name for kind in kinds]
        raise KindNeeded(f"this board could be {', '.join(names[:-1])} or {names[-1]}; say which with --kind")
    return kinds[0]
