"""Writing a file so that it is either whole or untouched."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_IMODE
from typing import IO, cast

from pencilsat.encoder.errors import InputError, printable


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """Write beside `path`, and move into place only if the block ends well. Compresses by suffix."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            with path.open("wb") as device:
                yield device
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("the file is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".pencilsat-{os.urandom(6).hex()}.part")
        try:
            with partial.open("xb") as file, _compressed(file, path.suffix) as stream:
                yield stream
            if target.exists():
                partial.chmod(S_IMODE(target.stat().st_mode))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{printable(str(path))}: cannot write it: {error.strerror or error}") from None


def _compressed(file: IO[bytes], suffix: str) -> IO[bytes]:
    if suffix == ".gz":
        import gzip

        # No name and no time in the header, so that the same input gives the same bytes.
        return cast(IO[bytes], gzip.GzipFile("", "wb", 4, file, mtime=0))
    if suffix == ".xz":
        import lzma

        return cast(IO[bytes], lzma.LZMAFile(file, "wb", preset=1))
    return file
