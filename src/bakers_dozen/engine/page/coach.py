"""The coach's questions."""

from bakers_dozen.engine.coach.choices import sensible_move
from bakers_dozen.engine.coach.daily import daily_candidate
from bakers_dozen.engine.coach.difficulty import Difficulty, rate
from bakers_dozen.engine.coach.turning_point import (
    begin_bisection,
    next_budget,
    next_position,
    report_verdict,
)
from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.page.worker import Worker

NAMED = (Difficulty,)


@compiled
def suggest_move(worker: Worker) -> int:
    return sensible_move(worker.player, worker.page.board, worker.page.output)


@compiled
def start_bisection(worker: Worker, moves: int) -> int:
    """Returns the first position to decide."""
    begin_bisection(worker.bisection, moves)
    return next_position(worker.bisection)


@compiled
def bisection_budget(worker: Worker) -> int:
    return next_budget(worker.bisection)


@compiled
def bisect(worker: Worker, position: int, verdict: int) -> int:
    """Lists: the next position to decide, the last winnable one, the first lost one."""
    report_verdict(worker.bisection, position, verdict)
    worker.page.output[0] = next_position(worker.bisection)
    worker.page.output[1] = worker.bisection.last_winnable
    worker.page.output[2] = worker.bisection.first_lost
    return 3


@compiled
def rate_deal(worker: Worker) -> int:
    return rate(worker.player, worker.page.board, worker.page.game)[0]


@compiled
def daily_number(_worker: Worker, game: int, date: int, attempt: int) -> int:
    return daily_candidate(game, date, attempt)
