import threading

import pytest

from tests.servers.support import until
from workers.one_at_a_time import OneAtATime


class SlowJob:
    """Each run lasts until `may_end` is set."""

    def __init__(self):
        self.begun, self.ended, self.may_end = 0, 0, threading.Event()

    def __call__(self):
        self.begun += 1
        assert self.may_end.wait(30)
        self.ended += 1


def in_a_thread(target, *args):
    thread = threading.Thread(target=target, args=args, daemon=True)
    thread.start()
    return thread


@pytest.fixture
def stop():
    stop = threading.Event()
    yield stop
    stop.set()


def test_calls_during_a_run_return_at_once_and_bring_one_more_run(stop):
    task = OneAtATime(job := SlowJob(), stop)
    first = in_a_thread(task.run)
    until("the job to begin", lambda: job.begun)
    for _ in range(5):
        task.run()
    assert (job.begun, job.ended) == (1, 0)
    job.may_end.set()
    first.join()
    assert job.ended == 2


def test_a_job_that_raised_can_run_again(stop):
    left = [1, 0]
    task = OneAtATime(lambda: 1 / left.pop(), stop)
    with pytest.raises(ZeroDivisionError):
        task.run()
    task.run()
    assert left == []


def test_a_job_that_nobody_asks_for_runs_anyway_until_it_is_stopped(stop):
    runs = []
    thread = in_a_thread(OneAtATime(lambda: runs.append(1), stop).run_when_neglected, 0.01)
    until("three runs", lambda: len(runs) >= 3)
    stop.set()
    thread.join(30)
    assert not thread.is_alive()


def test_a_job_runs_at_the_start_without_waiting_to_be_asked(stop):
    ran = threading.Event()
    in_a_thread(OneAtATime(ran.set, stop).run_when_neglected, 3600)
    assert ran.wait(30)


def test_finishing_waits_for_the_run_under_way_and_no_other_begins(stop):
    task = OneAtATime(job := SlowJob(), stop)
    first = in_a_thread(task.run)
    until("the job to begin", lambda: job.begun)
    task.run()
    stop.set()
    threading.Timer(0.05, job.may_end.set).start()
    task.finish()
    assert job.ended == 1
    first.join()
    task.run()
    assert job.begun == 1
