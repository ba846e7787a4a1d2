"""Deciding one position."""

from dataclasses import dataclass, field
from typing import Any

from bakers_dozen.analysis.answers import Answer, answers
from bakers_dozen.analysis.arguments import (
    DEFAULT_MEMORY_MB,
    check_cards,
    check_flag,
    check_limits,
    check_position,
)
from bakers_dozen.analysis.finding import Finding
from bakers_dozen.analysis.obstacle import obstacle_in
from bakers_dozen.engine.orders import Effort
from bakers_dozen.model.errors import InputError
from bakers_dozen.model.moves import Move
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.lines import replay
from bakers_dozen.rules.position import Position

DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class Result(Finding):
    """What the solver found. A list of them makes a `pandas.DataFrame`, and one draws itself.

    >>> result = solve(deal(1), shortest=True)
    >>> print(result.verdict, result.builds, result.at_least)
    winnable 19 19
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    """Every move to the win, the automatic ones included. Empty unless winnable."""
    nodes: int
    seconds: float
    at_least: int | None = None
    """After a search for the shortest win: it is proved that none has fewer builds."""
    builds: int | None = field(init=False)
    """Those of `moves` that do not go home, if winnable. It is par if it equals `at_least`."""

    def __post_init__(self) -> None:
        builds = len([move for move in self.moves if move.column is not None])
        object.__setattr__(self, "builds", builds if self.verdict is Verdict.WINNABLE else None)

    def to_dict(self) -> dict[str, Any]:
        """Plain values, named as in `solve --json`.

        >>> solve(deal(14, "portuguese")).to_dict()
        {'game': 'portuguese', 'board': 'Foundations: ...', 'verdict': 'unwinnable', ...}
        """
        return {
            **self._game_fields(),
            "board": self.position and str(self.position),
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
            "builds": self.builds,
            "at_least": self.at_least,
            "nodes": self.nodes,
            "seconds": self.seconds,
        }

    def _repr_svg_(self) -> str | None:
        """Lit are the card to move first, or the cards that block the game."""
        if not self.position:
            return None
        position = check_position(self.position)
        if self.verdict is Verdict.UNWINNABLE:
            obstacle = obstacle_in(position)
            return position.to_svg(obstacle.cards, f"Unwinnable. {obstacle.reason}")
        if self.verdict is Verdict.UNKNOWN:
            return position.to_svg(caption="Unknown: the search reached a limit.")
        if not (steps := replay(position, self.moves).steps):
            return position.to_svg(caption="Won, with no move to make.")
        builds = f"{self.builds} build{'s' * (self.builds != 1)}"
        par = ", which is par" * (self.builds == self.at_least)
        caption = f"Winnable in {builds}{par}. Begin with {steps[0].words} ({steps[0].move})."
        return position.to_svg([steps[0].move.card], caption)


def result_of(answer: Answer) -> Result:
    return Result(answer.verdict, answer.moves, answer.nodes, answer.seconds, answer.at_least)


def check_effort(quick: bool, shortest: bool) -> Effort:
    quick, shortest = check_flag("quick", quick), check_flag("shortest", shortest)
    if quick and shortest:
        raise InputError("choose quick or shortest, not both: quick takes the first line found")
    return Effort.QUICK if quick else Effort.SHORTEST if shortest else Effort.SHORT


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

    The verdict is unknown if `timeout` seconds or `max_nodes` run out first. With no time-out,
    the same arguments always give the same result. `quick` skips shortening the line. `shortest`
    spends what is left of the limits on the search for par.

    >>> print(solve(deal(1)).verdict, solve(deal(14, "portuguese"), timeout=2).verdict)
    winnable unwinnable
    """
    check_cards(position)
    limits = check_limits(timeout, max_nodes, memory_mb)
    (answer,) = answers([position], position.game, check_effort(quick, shortest), limits)
    return result_of(answer).about(position)
