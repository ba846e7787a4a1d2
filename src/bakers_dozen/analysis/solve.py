"""Deciding one position."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter
from typing import TYPE_CHECKING

from bakers_dozen.analysis.arguments import check_cards, check_flag, check_limits
from bakers_dozen.model.errors import InputError
from bakers_dozen.model.games import Game
from bakers_dozen.model.moves import Move
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.legality import cards_accepted
from bakers_dozen.rules.position import Position

if TYPE_CHECKING:
    from bakers_dozen.engine.native.par import ParSearch
    from bakers_dozen.engine.native.referee import Referee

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

    check_cards(position)
    seconds, budget, memory_mb = check_limits(timeout, max_nodes, memory_mb)
    quick, shortest = check_effort(quick, shortest)
    if shortest:
        warm_up_shortest()
    referee = _referee(position.game)
    started = perf_counter()
    solving = Solving(position.layout, position.game, quick, memory_mb)
    deadline = started + seconds
    while not solving.done and solving.nodes < budget and perf_counter() < deadline:
        solving.advance(budget - solving.nodes)
        deadline = started + solving.seconds_loading + seconds
    found: Solving | ParSearch = solving
    nodes, at_least, is_won = solving.nodes, None, solving.verdict is Verdict.WINNABLE
    if shortest and is_won:
        found = _search_par(position, solving.moves, budget - nodes, deadline, memory_mb)
        nodes, at_least = nodes + found.nodes, found.at_least
    if is_won and not referee.wins(solving.placements, found.codes):
        raise RuntimeError(f"the solver's line does not win this board:\n{position}")
    moves = found.moves
    spent = perf_counter() - started - solving.seconds_loading
    return Result(solving.verdict, moves, nodes, spent, at_least)


def _search_par(
    position: Position, line: tuple[Move, ...], budget: float, deadline: float, memory_mb: int
) -> "ParSearch":
    from bakers_dozen.engine.native.par import ParSearch

    par = ParSearch(position.layout, position.game, line, memory_mb)
    while not par.done and par.nodes < budget and perf_counter() < deadline:
        par.advance(budget - par.nodes)
    return par


@lru_cache(maxsize=128)
def _referee(game: Game) -> "Referee":
    from bakers_dozen.engine.native.referee import Referee

    warm_up_lightly()
    return Referee(game, cards_accepted(game))
