"""How hard a deal is for a person, as the page rates it."""

from enum import StrEnum
from typing import NamedTuple

from bakers_dozen.analysis.solve import DEFAULT_TIMEOUT, solve
from bakers_dozen.model.errors import InputError
from bakers_dozen.model.games import GAMES
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.position import Position


class Band(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
    """Neither won nor proved lost in the time."""


class Difficulty(NamedTuple):
    band: Band
    win_rate: float
    """The share of its seeded attempts that a simulated, fallible player wins."""


def difficulty(position: Position, timeout: float | None = DEFAULT_TIMEOUT) -> Difficulty:
    """Rate a position against the winnable deals of its game. Only a winnable one can be hard."""
    from bakers_dozen.engine.native.rating import rate_layout

    verdict = solve(position, timeout, quick=True).verdict
    game = position.game
    if game.id not in GAMES:
        raise InputError(
            f"position is of the game {game.id!r}, and only ours have difficulty bands"
        )
    if verdict is Verdict.UNWINNABLE:
        return Difficulty(Band.UNWINNABLE, 0.0)
    band, win_rate = rate_layout(position.layout, game)
    is_winnable = verdict is Verdict.WINNABLE or win_rate > 0
    return Difficulty(Band[band] if is_winnable else Band.UNKNOWN, win_rate)
