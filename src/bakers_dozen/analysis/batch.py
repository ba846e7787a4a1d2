"""Solving a stream of positions on several cores."""

import multiprocessing
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from numbers import Integral

from bakers_dozen.analysis.arguments import check_limits, check_position
from bakers_dozen.analysis.parallel import parallel_map, usable_cores
from bakers_dozen.analysis.solve import (
    DEFAULT_MEMORY_MB,
    DEFAULT_TIMEOUT,
    Result,
    check_effort,
    solve,
    warm_up,
    warm_up_shortest,
)
from bakers_dozen.model.errors import InputError, wrong_type
from bakers_dozen.rules.position import Position

MOST_JOBS = 1024
# A batch is enough work that handing it out costs little, and little enough to share evenly.
_BATCH_SECONDS, _LARGEST_BATCH = 0.03, 100

Solver = Callable[[Position], Result]


def solve_many(
    positions: Iterable[Position],
    timeout: float | None = DEFAULT_TIMEOUT,
    *,
    max_nodes: int | None = None,
    quick: bool = False,
    shortest: bool = False,
    memory_mb: int = DEFAULT_MEMORY_MB,
    jobs: int | None = None,
) -> Generator[Result, None, None]:
    """`solve` for each position, in order, on `jobs` processes: by default one for each core.

    Positions are drawn as they are needed, so the stream may be endless. The limits are for each
    position. Closing the generator, or dropping it, ends the processes.
    """
    if isinstance(positions, str | bytes) or not isinstance(positions, Iterable):
        raise wrong_type("positions", "an iterable of Positions", positions)
    check_limits(timeout, max_nodes, memory_mb)
    quick, shortest = check_effort(quick, shortest)
    solver = partial(
        solve,
        timeout=timeout,
        max_nodes=max_nodes,
        quick=quick,
        shortest=shortest,
        memory_mb=memory_mb,
    )
    processes = _count_jobs(jobs)
    if processes == 1:
        return (solver(position) for position in _checked(positions))
    return _in_parallel(solver, _Batches(_checked(positions)), processes, shortest)


def _count_jobs(jobs: object) -> int:
    if jobs is None:  # a pool's worker may not start processes
        return 1 if multiprocessing.current_process().daemon else usable_cores()
    if isinstance(jobs, bool) or not isinstance(jobs, Integral):
        raise wrong_type("jobs", "a whole number, or None for every core", jobs)
    if not 1 <= int(jobs) <= MOST_JOBS:
        raise InputError(
            f"jobs runs from 1 to {MOST_JOBS:,}, or is None for every core: not {jobs}"
        )
    return int(jobs)


def _checked(positions: Iterable[Position]) -> Iterator[Position]:
    for index, position in enumerate(positions):
        yield check_position(position, f"positions[{index}]")


class _Batches:
    """Cuts a stream into batches, which grow while the positions prove quick."""

    def __init__(self, positions: Iterator[Position]) -> None:
        self._positions, self._size = positions, 1
        self.error: Exception | None = None
        """What ended the stream. It waits until every earlier position has its result."""

    def __iter__(self) -> Iterator[list[Position]]:
        batch = []
        try:
            for position in self._positions:
                batch.append(position)
                if len(batch) >= self._size:
                    yield batch
                    batch = []
        except Exception as error:
            self.error = error
        if batch:
            yield batch

    def adapt_to(self, results: list[Result]) -> None:
        seconds = sum(result.seconds for result in results) / len(results)
        fitting = int(_BATCH_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, 2 * len(results), _LARGEST_BATCH))


def _in_parallel(
    solver: Solver, batches: _Batches, jobs: int, shortest: bool
) -> Generator[Result, None, None]:
    (warm_up_shortest if shortest else warm_up)()  # here, so that the workers do not each compile
    with closing(parallel_map(partial(_solve_batch, solver), batches, jobs)) as answers:
        for results in answers:
            batches.adapt_to(results)
            yield from results
    if batches.error:
        raise batches.error


def _solve_batch(solver: Solver, positions: list[Position]) -> list[Result]:
    return list(map(solver, positions))
