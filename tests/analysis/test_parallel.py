import math
import multiprocessing
import signal
import threading
import time
from contextlib import closing
from itertools import count, islice
from multiprocessing.connection import wait

import pytest

from bakers_dozen.analysis import parallel
from bakers_dozen.analysis.parallel import WorkerError, batched, parallel_map


def test_answers_keep_their_order_when_a_task_is_slow():
    sizes = [30_000, *range(200)]
    assert list(parallel_map(math.factorial, sizes, jobs=2)) == list(map(math.factorial, sizes))


def test_a_slow_task_holds_up_no_other_when_order_does_not_matter():
    with closing(parallel_map(time.sleep, [600, 0, 0], jobs=2, in_order=False)) as answers:
        assert list(islice(answers, 2)) == [None, None]


def test_tasks_are_drawn_as_needed_and_closing_ends_the_workers():
    before, tasks = set(multiprocessing.active_children()), count()
    with closing(parallel_map(abs, tasks, jobs=2)) as answers:
        assert list(islice(answers, 5)) == [0, 1, 2, 3, 4]
    assert next(tasks) < 200
    assert set(multiprocessing.active_children()) <= before


def test_an_error_in_a_task_reaches_the_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        list(parallel_map(int, ["1", "x"], jobs=2))


def test_a_killed_worker_is_an_error_and_not_a_wait():
    with pytest.raises(WorkerError, match="killed"):
        list(parallel_map(signal.raise_signal, [signal.SIGTERM], jobs=2))


def test_no_wait_is_for_more_pipes_than_windows_allows(monkeypatch):
    sizes = []

    def counting_wait(pipes, timeout):
        sizes.append(len(pipes))
        return wait(pipes, timeout)

    monkeypatch.setattr(parallel, "wait", counting_wait)
    pipes = [multiprocessing.Pipe() for _ in range(130)]
    threading.Timer(0.02, pipes[-1][1].send, ["answer"]).start()
    assert parallel._wait_for_any([ours for ours, _ in pipes]) == [pipes[-1][0]]
    assert max(sizes) == 61


def test_batches_cover_every_item():
    assert list(batched(range(5), 2)) == [[0, 1], [2, 3], [4]]
