"""A call that cannot be stopped, in a thread that can be left behind, as an executor's cannot."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any

from pencilsat.encoder.limits import POLL_SECONDS, Deadline


class Aside:
    def __init__(self, call: Callable[[], Any]) -> None:
        self._call, self._running = call, Lock()
        self._result: Any = None
        self._error: Exception | None = None

    def start(self) -> None:
        self._running.acquire()
        try:
            Thread(target=self._run, daemon=True).start()
        except RuntimeError:  # no thread to be had, so the clock must wait
            self._run()

    def result(self, deadline: Deadline) -> Any:
        while not self._running.acquire(timeout=POLL_SECONDS):
            deadline.check()
        self._running.release()
        if self._error:
            raise self._error
        return self._result

    def then(self, tidy: Callable[[], None]) -> None:
        """Tidy up once the call is over, and do not wait for that."""

        def wait_and_tidy() -> None:
            with self._running:
                tidy()

        with suppress(RuntimeError):
            Thread(target=wait_and_tidy, daemon=True).start()

    def _run(self) -> None:
        try:
            self._result = self._call()
        except Exception as error:
            self._error = error
        self._running.release()
