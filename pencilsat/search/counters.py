"""Ganak and ApproxMC. Neither can be stopped, so each count has a process of its own."""

import marshal
import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from pencilsat.encoder.dimacs import Encoding
from pencilsat.encoder.errors import SolverError, printable


class CounterRun:
    """One count of a complete form. Close it, however it goes."""

    def __init__(self, name: str) -> None:
        self._name = name
        package = find_spec(f"py{name}")
        folder = Path(package.origin).parent if package and package.origin else Path(sys.prefix)
        program = Path(__file__).with_name("counter_process.py")
        try:
            # In a session of its own, so that Ctrl-C is for us alone to act on.
            self._process = subprocess.Popen(
                [sys.executable, "-P", program, name, folder, str(os.getpid())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise SolverError(f"cannot start the counter {name}: {error.strerror or error}") from None

    def send(self, encoding: Encoding) -> None:
        clauses = list(map(tuple, encoding.cnf.clauses))
        pipe, self._process.stdin = self._process.stdin, None
        assert pipe
        with suppress(OSError), pipe:  # an early end shows in the result
            pipe.write(marshal.dumps((clauses, list(encoding.cell_variables), encoding.num_variables)))

    def result(self, seconds: float) -> int | None:
        """The count, if it is there within this time."""
        try:
            printed, errors = self._process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            return None
        if not (code := self._process.returncode):
            with suppress(ValueError):
                return int(printed.rstrip().rpartition(b"\n")[2], 16)
        how = f"crashed (signal {-code})" if code < 0 else f"gave no count (exit code {code})"
        said = printable(errors.strip().rpartition(b"\n")[2][-300:].decode(errors="replace"))
        raise SolverError(f"the counter {self._name} {how}{': ' + said if said else ''}")

    def close(self) -> None:
        with self._process:
            self._process.kill()
