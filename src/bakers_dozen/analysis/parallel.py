"""Work on several cores.

The standard pools do not fit a command that can run for hours: `Pool` waits for ever if a worker is
killed, and before Python 3.14 `ProcessPoolExecutor` cannot stop a running task.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")

# How many tasks a worker may finish while an earlier, slower one holds up the results.
_LEAD_PER_WORKER = 96
# Windows waits for at most 63 handles at once, of which Python keeps two for itself.
_PIPES_PER_WAIT = 61
_TURN_SECONDS = 0.002


class WorkerError(ChildProcessError):
    """A worker could not finish its task."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batched(items: Iterable[Task], size: int) -> Iterator[list[Task]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def parallel_map(
    function: Callable[[Task], Answer], tasks: Iterable[Task], jobs: int, *, in_order: bool = True
) -> Generator[Answer, None, None]:
    """`map` on up to `jobs` processes. Tasks are drawn as needed. Closing it ends the workers."""
    crew = _Crew(function, tasks, jobs)
    try:
        yield from crew.answers(in_order)
    finally:
        crew.dismiss()


class _Crew:
    def __init__(self, function: Callable[[Any], Any], tasks: Iterable[Any], jobs: int) -> None:
        self._function, self._tasks, self._jobs = function, enumerate(tasks), jobs
        self._workers: list[multiprocessing.Process] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, int] = {}
        self._finished: dict[int, Any] = {}

    def answers(self, in_order: bool) -> Iterator[Any]:
        due = 0
        self._hand_out()
        while self._busy:
            self._collect()
            ready = [] if in_order else list(self._finished)
            while in_order and due in self._finished:
                ready.append(due)
                due += 1
            answers = [self._finished.pop(number) for number in ready]
            self._hand_out()  # first, so that no worker waits for our caller
            yield from answers

    def dismiss(self) -> None:
        for worker in self._workers:
            worker.kill()
        for worker in self._workers:
            worker.join()

    def _hand_out(self) -> None:
        while len(self._busy) < self._jobs and len(self._finished) < _LEAD_PER_WORKER * self._jobs:
            if (numbered := next(self._tasks, None)) is None:
                return
            pipe = self._idle.pop() if self._idle else self._hire()
            try:
                pipe.send(numbered[1])
            except OSError:
                raise _lost_worker() from None
            self._busy[pipe] = numbered[0]

    def _hire(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        worker = multiprocessing.Process(target=_work, args=(self._function, theirs), daemon=True)
        worker.start()
        self._workers.append(worker)
        theirs.close()
        return ours

    def _collect(self) -> None:
        ready = _wait_for_any(list(self._busy))
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            try:
                answer, error = pipe.recv()
            except (EOFError, OSError):
                raise _lost_worker() from None
            if error:
                raise error
            self._finished[self._busy.pop(pipe)] = answer
            self._idle.append(pipe)


def _wait_for_any(pipes: list[Connection]) -> list[Any]:
    """The pipes that have an answer. If there are too many for one wait, groups take turns."""
    groups = list(batched(pipes, _PIPES_PER_WAIT))
    patience = None if len(groups) == 1 else _TURN_SECONDS
    while not (ready := [pipe for group in groups for pipe in wait(group, 0)]):
        wait(groups[0], patience)
    return ready


def _lost_worker() -> WorkerError:
    return WorkerError("a worker process was killed, perhaps for want of memory: try fewer --jobs")


def _work(function: Callable[[Any], Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent gets Ctrl-C too, and ends us
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            task = pipe.recv()
            try:
                reply: tuple[Any, Exception | None] = function(task), None
            except Exception as error:
                reply = None, error
            pipe.send(reply)
    except (EOFError, OSError):
        return


def _end_with_parent() -> None:
    """Leave no orphan behind, even after kill -9."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
