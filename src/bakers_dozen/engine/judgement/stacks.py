"""The table as the lower bounds see it: who lies on whom, and who must wait for whom."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, lowest
from bakers_dozen.engine.compiling.records import Array, Int8
from bakers_dozen.engine.rules.board import Board
from bakers_dozen.engine.rules.cards import DECK, NO_CARD, suit_of


class Stacks:
    """What this says of a card that is home is out of date, and is never used."""

    blocks: Annotated[Array[int], 52]
    """The cards that cannot go home until this one has left: those under it, and their seniors."""
    waits: Annotated[Array[int], 52]
    """The cards that block this one."""
    under: Annotated[Array[Int8], 52]
    column: Annotated[Array[Int8], 52]
    """Scratch space for the cards of one column."""


@compiled
def blocked_from(stacks: Stacks, under: int) -> int:
    """What a card blocks if it lies on this one."""
    return 0 if under == NO_CARD else stacks.blocks[under] | (suit_of(0) << under) & DECK


@compiled
def read_stacks(stacks: Stacks, board: Board) -> int:
    """Returns the cards that block themselves, by lying over a lower card of their own suit."""
    for card in range(52):
        stacks.under[card] = board.under[card]
        stacks.waits[card] = 0
        stacks.blocks[card] = 0
    forced = 0
    for column in range(board.rules.columns):
        card, over, height = board.top[column], 0, 0
        while card != NO_CARD:
            stacks.waits[card] = over
            stacks.column[height] = card
            card, over, height = board.under[card], over | 1 << card, height + 1
        blocked = 0
        for index in range(height):
            card = stacks.column[height - 1 - index]
            stacks.blocks[card] = blocked
            forced |= blocked & 1 << card
            blocked |= (suit_of(0) << card) & DECK
    for card in range(4, 52):
        stacks.waits[card] |= stacks.waits[card - 4]
    return forced


@compiled
def switch_waits(stacks: Stacks, card: int, changed: int) -> None:
    """Tell these cards that this one has begun to block them, or has ceased to."""
    while changed:
        stacks.waits[lowest(changed)] ^= 1 << card
        changed &= changed - 1


@compiled
def directly_under(stacks: Stacks, cards: int) -> int:
    found = 0
    while cards:
        under = stacks.under[lowest(cards)]
        found |= int(under != NO_CARD) << (under & 63)
        cards &= cards - 1
    return found
