"""Running a job in whichever thread asks for it, but never in two at once."""

import threading
from collections.abc import Callable


class OneAtATime:
    def __init__(self, job: Callable[[], object], stop: threading.Event) -> None:
        self._job, self._stop = job, stop
        self._asked, self._wanted, self._running = threading.Event(), threading.Event(), threading.Lock()

    def run(self) -> None:
        """A call that finds the job running returns at once, and has the running one go round again."""
        self._asked.set()
        self._wanted.set()
        while self._wanted.is_set() and self._running.acquire(blocking=False):
            try:
                self._wanted.clear()
                if not self._stop.is_set():
                    self._job()
            finally:
                self._running.release()

    def run_when_neglected(self, seconds: float) -> None:
        """Run it now, and again whenever nobody has asked for it in so many seconds."""
        self.run()
        while not self._stop.is_set():
            self._asked.clear()
            if not self._asked.wait(seconds):
                self.run()

    def finish(self) -> None:
        """Once `stop` is set: wait for the run that is under way, which is the last."""
        with self._running:
            pass
