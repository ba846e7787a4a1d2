"""What the table asks between moves."""

from bakers_dozen.engine.coach.choices import (
    Prospect,
    list_taps,
    prospect,
)
from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.page.position import Page
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.cards import NO_CARD, holds
from bakers_dozen.engine.rules.codec import encode_move

NAMED = (Prospect,)


@compiled
def list_cards(page: Page) -> int:
    """Each card with its place; in each pile, the top card first."""
    board, count = page.board, 0
    for column in range(board.rules.columns):
        card = board.top[column]
        while card != NO_CARD:
            page.output[count] = encode_move(card, column)
            count += 1
            card = board.under[card]
    for card in range(51, -1, -1):
        if holds(board.home, card):
            page.output[count] = encode_move(card, HOME)
            count += 1
    return count


@compiled
def list_automatic(page: Page) -> int:
    count = 0
    for index in range(page.last_step.length):
        step = page.last_step.steps[index]
        if step.automatic:
            page.output[count] = encode_move(step.card, HOME)
            count += 1
    return count


@compiled
def list_tap_moves(page: Page, card: int) -> int:
    return list_taps(page.board, card, page.output)


@compiled
def board_prospect(page: Page) -> int:
    return prospect(page.board, page.output)
