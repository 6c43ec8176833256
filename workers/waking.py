"""Waking a worker without ever waiting for the broker."""

import logging
import threading
import time

from celery import Celery

from service.play.services import Job
from workers.app import task_name

log = logging.getLogger(__name__)

_GATHER_SECONDS = 0.05  # calls that come in a burst are sent as one


class Waker:
    """The `wake` of the use cases. A thread of its own publishes, so a frozen Redis costs a move nothing."""

    def __init__(self, celery: Celery) -> None:
        self._celery = celery
        self._wanted: set[Job] = set()
        self._changed = threading.Condition()
        threading.Thread(target=self._publish_for_ever, name="waker", daemon=True).start()

    def __call__(self, job: Job) -> None:
        with self._changed:
            self._wanted.add(job)
            self._changed.notify()

    def _publish_for_ever(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted)
                jobs, self._wanted = self._wanted, set()
            try:
                for job in jobs:
                    self._celery.send_task(task_name(job), retry=False, ignore_result=True)
            except Exception as error:
                log.warning("could not wake a worker, so the work waits for a sweep: %s", type(error).__name__)
            time.sleep(_GATHER_SECONDS)
