"""Deciding one position."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

from bakers_dozen.analysis.arguments import check_flag, check_limits, check_position
from bakers_dozen.model.errors import IllegalMoveError
from bakers_dozen.model.moves import Move
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.position import Position
from bakers_dozen.rules.table import Table

DEFAULT_TIMEOUT = 10.0
DEFAULT_MEMORY_MB = 256
"""For the search. With Python and Numba beside it, a job stays under 512 MB."""


@dataclass(frozen=True)
class Result:
    """What the solver found."""

    verdict: Verdict
    moves: tuple[Move, ...]
    """Every move to the win, the automatic ones included. Empty unless winnable."""
    nodes: int
    seconds: float


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    """Load the solver now. If it must be compiled, which happens once, call `on_compile` first."""
    from bakers_dozen.engine.native.solving import load_solver

    load_solver(on_compile)


def solve(
    position: Position,
    timeout: float | None = DEFAULT_TIMEOUT,
    *,
    max_nodes: int | None = None,
    quick: bool = False,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Result:
    """Decide whether a position can be won.

    The verdict is unknown if `timeout` seconds or `max_nodes` run out first; compiling does not
    count. With no time-out, the same arguments always give the same result. `quick` skips
    shortening the line.
    """
    from bakers_dozen.engine.native.solving import Solving

    check_position(position)
    seconds, budget, memory_mb = check_limits(timeout, max_nodes, memory_mb)
    quick = check_flag("quick", quick)
    warm_up()
    started = perf_counter()
    deadline = started + seconds
    solving = Solving(position.layout, position.game, quick, memory_mb)
    while not solving.done and solving.nodes < budget and perf_counter() < deadline:
        solving.advance(budget - solving.nodes)
    moves = solving.moves
    if solving.verdict is Verdict.WINNABLE:
        _check_line(position, moves)
    return Result(solving.verdict, moves, solving.nodes, perf_counter() - started)


def _check_line(position: Position, moves: tuple[Move, ...]) -> None:
    """The readable rules have the last word on every win."""
    table = Table(position.layout, position.game)
    try:
        table.play_line(moves)
    except IllegalMoveError as error:
        raise RuntimeError(f"the solver's line is wrong for this board:\n{position}") from error
    if not table.is_won:
        raise RuntimeError(f"the solver's line does not win this board:\n{position}")
