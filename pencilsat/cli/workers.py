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
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, takewhile
from typing import IO, Any, Self, cast

from pencilsat.cli.settings import set_up_process
from pencilsat.search.batch import in_order

# Items are sent in runs that take about this long: enough to hide the trip, and to share fairly.
_SECONDS_PER_RUN = 0.1
_LONGEST_RUN = 100
_RUNS_AHEAD_PER_JOB = 16
_SECONDS_TO_STOP = 0.6
_READY = b"pencilsat worker ready\n"


class WorkerPool:
    """Use it in a `with` block. Each worker has a thread here that feeds it and waits for it."""

    def __init__(self, work: Callable[[Any], Any], if_lost: Callable[[Any, int], Any], jobs: int) -> None:
        """`if_lost` gives the result for an item, from the exit code of the worker that died on it."""
        self._work, self._if_lost, self._jobs = work, if_lost, jobs
        self._threads = ThreadPoolExecutor(jobs)
        self._own = threading.local()
        self._lock = threading.Lock()
        self._workers: list[_Worker] = []
        self._stopped = False
        self._run_length = 1
        # For each run under way, the results that have not been handed on.
        self._unread: deque[deque[Any]] = deque()

    def results(self, items: Iterable[Any]) -> Iterator[Any]:
        for future in in_order(
            self._do_run, self._runs(iter(items)), self._threads, self._jobs * _RUNS_AHEAD_PER_JOB
        ):
            future.result()
            while self._unread[0]:
                yield self._unread[0].popleft()
            self._unread.popleft()

    def stop(self) -> list[Any]:
        """Interrupt the workers, and return the results, whole or partial, that are still unread."""
        with self._lock:
            self._stopped = True
        for worker in self._workers:
            with contextlib.suppress(OSError):
                worker.requests.close()
        end = time.monotonic() + _SECONDS_TO_STOP
        for worker in self._workers:
            worker.end(max(0, end - time.monotonic()))
        self._threads.shutdown(cancel_futures=True)
        return [result for run in self._unread for result in run]

    def _runs(self, items: Iterator[Any]) -> Iterator[tuple[list[Any], deque[Any]]]:
        while run := list(islice(items, self._run_length)):
            self._unread.append(deque())
            yield run, self._unread[-1]

    def _do_run(self, run: tuple[list[Any], deque[Any]]) -> None:
        items, results = run
        started = time.monotonic()
        while len(results) < len(items) and (worker := self._worker()):
            try:
                for result in worker.results(self._work, items[len(results) :]):
                    results.append(result)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                self._own.worker = None
                if not self._stopped:
                    results.append(self._if_lost(items[len(results)], worker.end(_SECONDS_TO_STOP)))
        fitting = int(_SECONDS_PER_RUN * len(items) / max(time.monotonic() - started, 1e-6))
        self._run_length = max(1, min(fitting, 2 * len(items), _LONGEST_RUN))

    def _worker(self) -> "_Worker | None":
        with self._lock:
            if self._stopped:
                return None
            worker = getattr(self._own, "worker", None)
            if worker is None:
                worker = self._own.worker = _Worker()
                self._workers.append(worker)
            return worker

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent to act on
        )
        self.requests, self._replies = cast(
            tuple[IO[bytes], IO[bytes]], (self._process.stdin, self._process.stdout)
        )
        self._ready = False

    def results(self, work: Callable[[Any], Any], items: list[Any]) -> Iterator[Any]:
        # Whatever Python printed as it started comes before this line.
        self._ready = self._ready or any(line.endswith(_READY) for line in self._replies)
        pickle.dump((work, items), self.requests)
        self.requests.flush()
        for _ in items:
            yield pickle.load(self._replies)

    def end(self, seconds: float) -> int:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        self._process.kill()
        return self._process.wait()


def _serve() -> None:
    set_up_process()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a print in somebody's own kind must not land among the replies
    runs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    stopping = threading.Event()

    def listen() -> None:
        try:
            with contextlib.suppress(EOFError, pickle.UnpicklingError), open(0, "rb") as requests:
                while True:
                    runs.put(pickle.load(requests))
        finally:
            stopping.set()
            _thread.interrupt_main()  # unwinds the work, which stops any external solver
            runs.put((None, []))

    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=listen, daemon=True).start()
        replies.write(_READY)
        replies.flush()
        while not stopping.is_set():
            work, items = runs.get()
            for item in takewhile(lambda _: not stopping.is_set(), items):
                pickle.dump(work(item), replies)
                replies.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
