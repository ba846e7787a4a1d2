"""Deciding many deals at the engine's full speed, for a census."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bakers_dozen.analysis.arguments import check_limits
from bakers_dozen.analysis.solve import DEFAULT_MEMORY_MB
from bakers_dozen.model.games import DEFAULT_GAME, GAMES, Game
from bakers_dozen.model.verdict import Verdict


class Outcome(NamedTuple):
    deal: int
    verdict: Verdict
    nodes: int
    moves: int
    """The length of the quick line; 0 if there is none."""
    rule_of_thumb: bool
    """Whether the simulated rule-of-thumb player wins the deal."""


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    """Load the survey now. If it must be compiled, which happens once, call `on_compile` first."""
    from bakers_dozen.engine.native.surveying import survey_deals

    survey_deals(GAMES[DEFAULT_GAME], [], 1, DEFAULT_MEMORY_MB, on_compile)


def survey(
    game: Game, numbers: Sequence[int], max_nodes: int, memory_mb: int = DEFAULT_MEMORY_MB
) -> list[Outcome]:
    """Decide each deal within a budget of nodes. The engine's real rules replay every win."""
    from bakers_dozen.engine.native.surveying import survey_deals
    from bakers_dozen.engine.native.workspace import VERDICTS

    check_limits(None, max_nodes, memory_mb)
    findings = survey_deals(game, numbers, max_nodes, memory_mb)
    return [
        Outcome(deal, VERDICTS[status], nodes, moves, bool(won))
        for deal, status, nodes, moves, won in findings
    ]
