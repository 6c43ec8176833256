"""The tasks, each a thin call into `play`."""

import threading
from collections.abc import Callable

from celery import Celery

from service.play.bots import play_due_bots
from service.play.delivery import Courier, sender_for
from service.play.digests import queue_due_digests
from service.play.replay import work_out_due_hints
from service.play.services import Job, Services
from service.play.sweep import sweep_clocks
from service.play.tidying import tidy
from workers.app import task_name

# Each job holds at most one thread, so there is always one free: bots and digests cannot hold up mail.
THREADS = len(Job) + 1


def add_tasks(celery: Celery, services: Services) -> None:
    jobs: dict[Job, Callable[[], object]] = {
        Job.CLOCKS: lambda: sweep_clocks(services),
        Job.BOTS: lambda: play_due_bots(services) + work_out_due_hints(services),
        Job.DIGESTS: lambda: queue_due_digests(services),
        Job.MAIL: Courier(services, sender_for(services)).deliver_due,
        Job.TIDY: lambda: tidy(services),
    }
    for job, run in jobs.items():
        celery.task(one_at_a_time(run), name=task_name(job), shared=False)
    celery.set_default()  # the pool's threads look their tasks up in the default app


def one_at_a_time(run: Callable[[], object]) -> Callable[[], None]:
    """A call that finds the job running returns at once, and has the running one go round again."""
    wanted, running = threading.Event(), threading.Lock()

    def task() -> None:
        wanted.set()
        while wanted.is_set() and running.acquire(blocking=False):
            try:
                wanted.clear()
                run()
            finally:
                running.release()

    return task
