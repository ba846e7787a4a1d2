"""Deciding one position."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

from bakers_dozen.analysis.arguments import check_flag, check_limits, check_position
from bakers_dozen.model.errors import IllegalMoveError, InputError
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
    at_least: int | None = None
    """After a search for the shortest win: it is proved that none has fewer builds."""

    @property
    def builds(self) -> int | None:
        """The moves onto a column in `moves`, if winnable. It is par if it equals `at_least`."""
        if self.verdict is not Verdict.WINNABLE:
            return None
        return sum(move.column is not None for move in self.moves)


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    """Load the solver now. If it must be compiled, which happens once, call `on_compile` first."""
    from bakers_dozen.engine.native.solving import load_solver

    load_solver(on_compile)


def warm_up_lightly(on_compile: Callable[[], None] | None = None) -> None:
    """As `warm_up`, but leave what only hard positions need until one turns up."""
    from bakers_dozen.engine.native.solving import load_walks

    load_walks(on_compile)


def warm_up_shortest(on_compile: Callable[[], None] | None = None) -> None:
    """As `warm_up`, and load the search for par too."""
    from bakers_dozen.engine.native.par import load_par

    warm_up(on_compile)
    load_par(on_compile)


def check_effort(quick: bool, shortest: bool) -> tuple[bool, bool]:
    quick, shortest = check_flag("quick", quick), check_flag("shortest", shortest)
    if quick and shortest:
        raise InputError("choose quick or shortest, not both: quick takes the first line found")
    return quick, shortest


def solve(
    position: Position,
    timeout: float | None = DEFAULT_TIMEOUT,
    *,
    max_nodes: int | None = None,
    quick: bool = False,
    shortest: bool = False,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Result:
    """Decide whether a position can be won.

    The verdict is unknown if `timeout` seconds or `max_nodes` run out first; compiling does not
    count. With no time-out, the same arguments always give the same result. `quick` skips
    shortening the line. `shortest` spends what is left of the limits on the search for par.
    """
    from bakers_dozen.engine.native.solving import Solving

    check_position(position)
    seconds, budget, memory_mb = check_limits(timeout, max_nodes, memory_mb)
    quick, shortest = check_effort(quick, shortest)
    (warm_up_shortest if shortest else warm_up_lightly)()
    started = perf_counter()
    solving = Solving(position.layout, position.game, quick, memory_mb)
    deadline = started + seconds
    while not solving.done and solving.nodes < budget and perf_counter() < deadline:
        solving.advance(budget - solving.nodes)
        deadline = started + solving.seconds_loading + seconds
    moves, nodes, at_least = solving.moves, solving.nodes, None
    if shortest and solving.verdict is Verdict.WINNABLE:
        from bakers_dozen.engine.native.par import ParSearch

        par = ParSearch(position.layout, position.game, moves, memory_mb)
        while not par.done and nodes + par.nodes < budget and perf_counter() < deadline:
            par.advance(budget - nodes - par.nodes)
        moves, nodes, at_least = par.moves, nodes + par.nodes, par.at_least
    if solving.verdict is Verdict.WINNABLE:
        _check_line(position, moves)
    spent = perf_counter() - started - solving.seconds_loading
    return Result(solving.verdict, moves, nodes, spent, at_least)


def _check_line(position: Position, moves: tuple[Move, ...]) -> None:
    """The readable rules have the last word on every win."""
    table = Table(position.layout, position.game)
    try:
        table.play_line(moves)
    except IllegalMoveError as error:
        raise RuntimeError(f"the solver's line is wrong for this board:\n{position}") from error
    if not table.is_won:
        raise RuntimeError(f"the solver's line does not win this board:\n{position}")
