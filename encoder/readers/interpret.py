"""From one entry to a puzzle: read its format, and settle its kind and rules."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from pencilsat.encoder.errors import InputError, KindNeeded, Spot, listed, quoted
from pencilsat.encoder.formats import addresses, frame, packed, rows
from pencilsat.encoder.formats.base import Draft
from pencilsat.encoder.limits import check_size
from pencilsat.encoder.puzzle import Kind, Puzzle, Rules, schema_of, spelled
from pencilsat.encoder.puzzles.registry import built_in, find_kind, formats_like, kind_names
from pencilsat.encoder.readers import guess, kind_line, record
from pencilsat.encoder.readers.building import build
from pencilsat.encoder.readers.split import Entry, split
from pencilsat.encoder.text.lines import Line, lines_of_text


class Wanted(NamedTuple):
    """The kind and rules that something outside a board's own text asks for."""

    kind: Kind | None = None
    rules: Mapping[str, str] = {}

    @classmethod
    def named(cls, kind: str | Kind | None, rules: Rules | None) -> "Wanted":
        found, implied = (None, {}) if kind is None else find_kind(kind)
        return cls(found, {**implied, **spelled(rules)})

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
            wanted = _under(entry.kind_lines, wanted)
            draft, stated = _draft(entry, wanted.kind)
            self.note = draft.note
            wanted = wanted.over(Wanted(stated, draft.rules))
            puzzle = build(draft, wanted.kind or _settle_kind(draft, wanted.rules), wanted.rules)
        except InputError as error:
            error.spot = error.spot or entry.start.at()
            raise
        if (fault := puzzle.layout.entries_fault) and fault.spot:
            cause = f"line {fault.spot.line}: {fault.cause}"
            self.note = f"only the puzzle was read from the saved game, not its moves ({cause})"
        return puzzle

    def _unpack(self, entry: Entry, wanted: Wanted) -> tuple[Entry, Wanted]:
        fields = record.read(entry.start)
        self.id = self.id if fields.get("id") is None else fields["id"]
        record.check(fields, entry.start)
        # A class that the caller passed in need not be registered for a record to name it.
        name = fields.get("kind")
        kind = wanted.kind if wanted.kind and name == wanted.kind.name else name
        wanted = wanted.over(Wanted.named(kind, fields.get("rules")))
        wanted = _under([line for line in entry.kind_lines if _lasts(line)], wanted)
        inner = only_entry(fields["board"], f"{entry.id}, board", wanted)
        if inner.shape == "record":
            raise InputError('a record\'s "board" cannot be another record')
        return inner, wanted


def only_entry(text: str, source: str, wanted: Wanted) -> Entry:
    return the_only(list(islice(split(lines_of_text(text, source), source, wanted.kind), 2)))


def the_only(entries: Sequence[Entry]) -> Entry:
    for entry in entries[:2]:
        if entry.error:
            raise entry.error
    if len(entries) > 1:
        raise InputError("expected one board, and here is a second", entries[1].start.at())
    return entries[0]


def _lasts(line: Line) -> bool:
    stated = kind_line.read(line.text)
    return stated is not None and stated.lasting


def _under(kind_lines: Sequence[Line], wanted: Wanted) -> Wanted:
    own = wanted.kind
    for line in reversed(kind_lines):
        stated = kind_line.read(line.text, own)
        assert stated
        if stated.kind is None:
            kinds = ", ".join(kind_names())
            cause = f"this line names the kind {quoted(stated.name)}, and pencilsat has only {kinds}"
            raise InputError(f"{cause}; if it is just a title, reword it", line.at())
        try:
            wanted = wanted.over(Wanted(stated.kind, stated.rules))
        except InputError as error:
            raise InputError(error.cause, line.at()) from None
    return wanted


def _draft(entry: Entry, wanted: Kind | None) -> tuple[Draft, Kind | None]:
    """The draft, and the kind that its format states."""
    match entry.shape:
        case "puzzlink" | "tatham" | "saved game" | "pzprv3":
            return _linked(entry, wanted)
        case "non":
            from pencilsat.encoder.formats.non import NonFile

            kind, non_file = next(formats_like(NonFile, wanted))
            return non_file.read(entry.lines), kind
        case "frame":
            return frame.read(entry.lines), next(formats_like(frame.Frame))[0]
        case "one line":
            return packed.read(entry.start), None
        case "blocks":
            from pencilsat.encoder.formats import layered

            assert wanted
            return layered.read(schema_of(wanted), entry.lines, under_kind_line=bool(entry.kind_lines)), None
        case _:
            return rows.read(entry.header, entry.lines, size_is_certain=bool(entry.kind_lines)), None


def _linked(entry: Entry, wanted: Kind | None) -> tuple[Draft, Kind]:
    from pencilsat.encoder.readers import links

    if entry.shape == "puzzlink":
        return links.read_link(entry.start, wanted)
    if entry.shape == "tatham":
        return links.read_id(addresses.id_in(entry.start), wanted)
    return (links.read_pzprv3 if entry.shape == "pzprv3" else links.read_saved_game)(entry.lines, wanted)


def _settle_kind(draft: Draft, rules: Mapping[str, str]) -> Kind:
    check_size(draft.num_cols, draft.num_rows)
    kinds = list(map(built_in, guess.likely_kinds(draft)))
    if len(kinds) > 1:
        faults: dict[Kind, InputError] = {}
        for kind in kinds:
            try:
                build(draft, kind, rules)
            except InputError as fault:
                faults[kind] = fault
        if len(faults) == len(kinds):
            raise max(faults.values(), key=lambda fault: fault.spot or Spot("", 0, 0, ""))
        kinds = [kind for kind in kinds if kind not in faults]
    if len(kinds) > 1:
        raise KindNeeded(
            f"this board could be {listed([kind.name for kind in kinds])}; say which with --kind"
        )
    return kinds[0]
