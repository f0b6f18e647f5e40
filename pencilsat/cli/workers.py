"""Worker processes for --jobs.

A process pool from the standard library cannot say which task a lost worker had, and fails all
others with it. Here each worker reports board by board, and ends when its input is closed, which
also happens if the parent dies.
"""

import _thread
import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import IO, Any, cast

from pencilsat.cli.settings import tune_interpreter
from pencilsat.search.batch import in_order

# Items are sent in runs that take about this long: enough to hide the trip, and to share fairly.
_SECONDS_PER_RUN = 0.1
_LONGEST_RUN = 100
_RUNS_AHEAD_PER_JOB = 16
_SECONDS_TO_STOP = 0.6


class WorkerPool:
    def __init__(self, work: Callable[[Any], Any], if_lost: Callable[[Any, int], Any], jobs: int) -> None:
        """`if_lost` gives the result for an item, from the exit code of the worker that died on it."""
        self._work, self._if_lost, self._jobs = work, if_lost, jobs
        self._own = threading.local()
        self._lock = threading.Lock()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._closed = False
        self._run_length = 1

    def results(self, items: Iterable[Any]) -> Generator[Any, None, None]:
        rest = iter(items)
        runs = iter(lambda: list(islice(rest, self._run_length)), [])
        threads = ThreadPoolExecutor(self._jobs)
        try:
            for future in in_order(self._do_run, runs, threads, self._jobs * _RUNS_AHEAD_PER_JOB):
                yield from future.result()
        finally:
            self._stop()
            threads.shutdown(cancel_futures=True)

    def _do_run(self, items: Sequence[Any]) -> list[Any]:
        results: list[Any] = []
        while len(results) < len(items) and (process := self._process()):
            started = time.monotonic()
            try:
                pickle.dump((self._work, items[len(results) :]), cast(IO[bytes], process.stdin))
                cast(IO[bytes], process.stdin).flush()
                while len(results) < len(items):
                    results.append(pickle.load(cast(IO[bytes], process.stdout)))
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                results.append(self._if_lost(items[len(results)], process.wait()))
                self._own.process = None
            fitting = int(_SECONDS_PER_RUN * len(items) / max(time.monotonic() - started, 1e-6))
            self._run_length = max(1, min(fitting, 2 * len(items), _LONGEST_RUN))
        return results

    def _process(self) -> subprocess.Popen[bytes] | None:
        """This thread's worker."""
        with self._lock:
            if self._closed:
                return None
            if getattr(self._own, "process", None) is None:
                self._own.process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                    start_new_session=True,  # Ctrl-C is for the parent to act on
                )
                self._processes.append(self._own.process)
            return cast(subprocess.Popen[bytes], self._own.process)

    def _stop(self) -> None:
        with self._lock:
            self._closed = True
        for process in self._processes:
            with contextlib.suppress(OSError):
                cast(IO[bytes], process.stdin).close()
        end = time.monotonic() + _SECONDS_TO_STOP
        for process in self._processes:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(max(0, end - time.monotonic()))
            process.kill()
            process.wait()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    tune_interpreter()
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a print in somebody's own kind must not land among the results
    runs: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError), open(0, "rb") as requests:
            while True:
                runs.put(pickle.load(requests))
        _thread.interrupt_main()  # unwinds the work, which stops any external solver
        runs.put((None, []))

    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=listen, daemon=True).start()
        while True:
            work, items = runs.get()
            for item in items:
                pickle.dump(work(item), results)
                results.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
