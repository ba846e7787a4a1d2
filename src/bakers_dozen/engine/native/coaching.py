"""The coach's questions, asked from Python."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

from bakers_dozen.engine.coach.cause import FINISHED, Harm, Inquiry, begin_inquiry, continue_inquiry
from bakers_dozen.engine.coach.turning_point import (
    NO_POSITION,
    Bisection,
    begin_bisection,
    next_budget,
    next_position,
    report_verdict,
)
from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled, interpreted
from bakers_dozen.engine.native.solving import Job, Solving
from bakers_dozen.engine.native.workspace import MOVES, VERDICTS, load, record
from bakers_dozen.engine.rules.cards import NO_CARD
from bakers_dozen.engine.rules.codec import encode_move
from bakers_dozen.model.cards import DECK, Card
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout
from bakers_dozen.model.moves import Move
from bakers_dozen.model.verdict import Verdict

_begin_bisection = callable_from_python(begin_bisection)
_next_position = callable_from_python(next_position)
_next_budget = callable_from_python(next_budget)
_report_verdict = callable_from_python(report_verdict)
_CODES = {move: code for code, move in MOVES.items()}


class Finding(NamedTuple):
    """The engine's `Cause`."""

    harm: str
    victim: Card
    proved: bool
    partner: Card | None
    line: tuple[Move, ...]
    step: int


@callable_from_python
@compiled
def _begin(inquiry: Inquiry, job: Job, move: int) -> int:
    inquiry.before = job.solver.start
    return begin_inquiry(inquiry, job.solver, move)


@callable_from_python
@compiled
def _continue(inquiry: Inquiry, job: Job) -> int:
    return continue_inquiry(inquiry, job.solver)


def load_coach(on_compile: Callable[[], None] | None) -> None:
    load(_continue, (record(Inquiry), record(Job)), on_compile)
    load(_begin, (record(Inquiry), record(Job), 0), None)
    find_turning_point(0, lambda *_: Verdict.UNKNOWN)


def find_cause(
    layout: Layout, game: Game, move: Move, timeout: float, megabytes: int
) -> Finding | None:
    """Why a move loses from a winnable position. None if no winning line is found in time."""
    inquiry, job = record(Inquiry), record(Job)
    solving = Solving(layout, game, False, megabytes)
    budget = _begin(inquiry, job, _CODES[move])
    while budget != FINISHED:
        deadline = perf_counter() + timeout
        solving.advance(budget)
        while not solving.done and solving.nodes < budget and perf_counter() < deadline:
            solving.advance(budget - solving.nodes)
        budget = _continue(inquiry, job)
    return _read_finding(inquiry["cause"])


def _read_finding(cause: Any) -> Finding | None:
    if cause["harm"] == Harm.NONE:
        return None
    steps = cause["line"]["steps"][: cause["line"]["length"]]
    moves = zip(steps["card"].tolist(), steps["target"].tolist(), strict=True)
    return Finding(
        harm=Harm(cause["harm"]).name.lower(),
        victim=DECK[cause["victim"]],
        proved=bool(cause["proved"]),
        partner=None if cause["partner"] == NO_CARD else DECK[cause["partner"]],
        line=tuple(MOVES[interpreted(encode_move)(*move)] for move in moves),
        step=int(cause["step"]),
    )


def find_turning_point(
    moves: int, verdict_after: Callable[[int, int | None], Verdict]
) -> tuple[int | None, int | None]:
    """After how many moves the game was last proved winnable, and first proved lost.

    `verdict_after` is given a count of moves, and the most nodes to spend, if there is a limit.
    """
    bisection = record(Bisection)
    _begin_bisection(bisection, moves)
    while (position := _next_position(bisection)) != NO_POSITION:
        verdict = verdict_after(position, _next_budget(bisection) or None)
        _report_verdict(bisection, position, VERDICTS.index(verdict))
    winnable, lost = int(bisection["last_winnable"]), int(bisection["first_lost"])
    return None if winnable == NO_POSITION else winnable, None if lost > moves else lost
