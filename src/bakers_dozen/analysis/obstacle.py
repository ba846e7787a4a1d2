"""What blocks a lost position: a few cards that wait for one another, or else a few ranks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bakers_dozen.analysis.solve import DEFAULT_MEMORY_MB
from bakers_dozen.model.cards import Card
from bakers_dozen.rules.position import Position

if TYPE_CHECKING:
    from bakers_dozen.engine.native.obstacles import Blockade

_RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()  # noqa: SIM905


@dataclass(frozen=True)
class Obstacle:
    blockade: tuple[Card, ...] = ()
    """Cards that can never move, because they wait for one another."""
    ranks: tuple[int, ...] = ()
    """Ranks that cannot carry the cards that need them, whatever room the others have."""
    reason: str = ""


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank - 1]


def blockade_in(position: Position) -> Obstacle:
    """Empty if there is no blockade."""
    from bakers_dozen.engine.native.obstacles import find_blockade

    blockade = find_blockade(position.layout, position.game)
    if blockade is None:
        return Obstacle()
    return Obstacle(blockade=blockade.cards, reason=_blockade_in_words(blockade, position))


def obstacle_in(position: Position, memory_mb: int = DEFAULT_MEMORY_MB) -> Obstacle:
    """The smallest set of cards, or else of ranks, that is proved to block a lost position."""
    from bakers_dozen.engine.native.obstacles import find_crux

    if (obstacle := blockade_in(position)).blockade:
        return obstacle
    ranks = tuple(find_crux(position.layout, position.game, memory_mb))
    return Obstacle(ranks=ranks, reason=_ranks_in_words(ranks))


def _blockade_in_words(blockade: Blockade, position: Position) -> str:
    card, parents = blockade.named, blockade.parents
    if not parents:
        need = f"The {card.label} has no column to go to"
    else:
        colours = {"red " if parent.is_red else "black " for parent in parents}
        parent = (colours.pop() if len(colours) == 1 else "") + rank_name(parents[0].rank)
        article = "an" if parent == "Eight" else "a"
        some_home = any(one.rank <= position.foundations[one.suit] for one in parents)
        where = "is home or lies" if some_home else "lies"
        need = (
            f"The {card.label} needs {article} {parent}, "
            f"and every {parent} {where} under a card that cannot move"
        )
    return f"{need}. It cannot go home before the {blockade.waits_for.label}, which is trapped too."


def _ranks_in_words(ranks: tuple[int, ...]) -> str:
    if not ranks:
        return "No few cards or ranks are proved to blame: every line was searched, and none wins."
    first, last = (rank_name(rank).replace("x", "xe") + "s" for rank in (ranks[0], ranks[-1]))
    names = {1: first, 2: f"{first} and {last}"}.get(len(ranks), f"{first} to {last}")
    return (
        f"There is too little room on the {names}: no line would win "
        "even if every other rank could carry any number of cards."
    )
