"""Made-up endgames. Puzzles are picked from them, so no draw here may ever change."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, lowest, size
from bakers_dozen.engine.compiling.records import Array, Int8
from bakers_dozen.engine.rules.board import HOME, Board, clear, put
from bakers_dozen.engine.rules.cards import DECK, KINGS, holds, suit_of
from bakers_dozen.engine.rules.chance import draw

_NOT_TWOS_OR_ACES = DECK & ~0xFF
_DEEPEST = 5


class Scatterer:
    seed: int
    draws: int
    depth: Annotated[Array[Int8], 13]


@compiled
def _below(scatterer: Scatterer, limit: int) -> int:
    scatterer.draws += 1
    return draw(scatterer.seed, scatterer.draws, limit)


@compiled
def _one_of(scatterer: Scatterer, members: int) -> int:
    for _ in range(_below(scatterer, size(members))):
        members &= members - 1
    return lowest(members)


@compiled
def _cards_left(scatterer: Scatterer, count: int) -> int:
    """The Kings, and then one card after another off the top of some foundation."""
    cards = KINGS
    while size(cards) < count:
        cards |= cards >> 4 & suit_of(_below(scatterer, 4)) & _NOT_TWOS_OR_ACES
    return cards


@compiled
def scatter(scatterer: Scatterer, board: Board, fewest_cards: int, most_cards: int) -> None:
    """Lay out the next endgame, with its Kings sunk."""
    count = fewest_cards + _below(scatterer, most_cards - fewest_cards + 1)
    cards = _cards_left(scatterer, count)
    wanted = (count - 1) // _DEEPEST + 1 + _below(scatterer, 2)
    with_room = 0
    while size(with_room) < wanted:
        with_room |= 1 << _below(scatterer, board.rules.columns)
    clear(board)
    for card in range(52):
        if not holds(cards, card):
            put(board, card, HOME)
    for column in range(13):
        scatterer.depth[column] = 0
    while cards:
        card = _one_of(scatterer, cards & KINGS or cards)
        column = _one_of(scatterer, with_room)
        put(board, card, column)
        cards &= ~(1 << card)
        scatterer.depth[column] += 1
        if scatterer.depth[column] == _DEEPEST:
            with_room &= ~(1 << column)
