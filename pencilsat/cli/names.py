"""File names for boards. An id is users' text, so it never decides a folder."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from pencilsat.encoder.errors import InputError
from pencilsat.encoder.readers import record
from pencilsat.encoder.readers.inputs import ARGUMENT, STDIN
from pencilsat.encoder.readers.split import Entry

_LONGEST_NAME = 100


def with_names(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Give each entry a name that no other has, even where letter case does not count."""
    taken: dict[str, int] = {}
    last_source = None
    for entry in entries:
        source = entry.start.source
        stem = "board" if source in (STDIN, ARGUMENT) else PurePath(source).stem
        wish = _record_id(entry) or (f"{stem}-{entry.start.number}" if source == last_source else stem)
        name = base = re.sub(r"[^A-Za-z0-9._-]+", "_", wish).strip("._-")[:_LONGEST_NAME] or "board"
        while name.lower() in taken:
            taken[base.lower()] += 1
            name = f"{base}-{taken[base.lower()]}"
        taken[name.lower()] = 1
        last_source = source
        yield entry._replace(name=name)


def _record_id(entry: Entry) -> str:
    try:
        found = record.read(entry.start).get("id") if entry.shape == "record" else None
    except InputError:
        return ""
    return "" if found is None else str(found)
