"""Names for output files. An id never decides a folder, and no output replaces an input."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from stat import S_ISREG

from pencilsat.encoder.errors import InputError
from pencilsat.encoder.readers.inputs import ARGUMENT, NOT_BOARDS, STDIN, board_files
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
    from pencilsat.encoder.readers import record  # a plain board starts sooner without it

    try:
        found = record.read(entry.start).get("id") if entry.shape == "record" else None
    except InputError:
        return ""
    return "" if found is None else str(found)


def refuse_to_overwrite(output: Path, inputs: Sequence[str]) -> None:
    try:
        target = output.resolve().stat()
    except (OSError, RuntimeError):
        return  # nothing is there yet
    for argument in inputs if S_ISREG(target.st_mode) else ():
        # A folder is not listed for an output that it would pass over, which may be one of thousands.
        files = [Path(argument)] if output.suffix in NOT_BOARDS else board_files(Path(argument))
        for file in files:
            with suppress(OSError):
                if os.path.samestat(os.fstat(0) if argument == "-" else file.stat(), target):
                    raise InputError(f"{output} is also an input; write to another file")
