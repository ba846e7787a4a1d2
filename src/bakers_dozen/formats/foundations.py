"""The foundations of a typed board."""

import re
from collections.abc import Iterable

from bakers_dozen.formats.checks import Found
from bakers_dozen.formats.entries import Line
from bakers_dozen.formats.spelling import (
    CARD,
    FLAGS,
    LETTER,
    RANK,
    RANK_BY_NAME,
    SUIT,
    SUIT_BY_NAME,
    find_card,
)
from bakers_dozen.model.cards import SUIT_SYMBOLS, Card
from bakers_dozen.model.errors import NotationError

TOP = re.compile(
    rf"(?<!{LETTER})(?:(?P<suit>{SUIT}) ?[-:=]? ?(?P<rank>1[123]|0|{RANK})|(?P<card>{CARD}))"
    rf"(?!{LETTER})",
    FLAGS,
)
UNHEADED = re.compile(rf"(?:\s*{SUIT}-(?:0|{RANK})\b){{1,4}}\s*", FLAGS)
"""Freecell Solver's table shows the foundations with no heading."""


def named_tops(text: str) -> list[tuple[int, int]]:
    """The suit and the rank of each foundation in a text like `C-0 D-A` or `AD 2S`."""
    tops = []
    for top in TOP.finditer(text):
        if card := find_card(top["card"] or ""):
            tops.append((card.suit, card.rank))
        elif top["suit"]:
            name = top["rank"].upper()
            tops.append((SUIT_BY_NAME[top["suit"].upper()], RANK_BY_NAME.get(name) or int(name)))
    return tops


def cards_home(tops: Iterable[tuple[int, int]], number: int) -> list[Found]:
    """A suit is given by its top card, or by all of its cards."""
    ranks: list[list[int]] = [[], [], [], []]
    for suit, rank in tops:
        ranks[suit].append(rank)
    home = []
    for suit, given in enumerate(ranks):
        run = list(range(1, max(given, default=0) + 1))
        if len(given) > 1 and sorted(given) != run:
            raise NotationError(f"line {number} gives the {SUIT_SYMBOLS[suit]} foundation twice")
        home += [Found(Card.of(rank, suit), f"line {number} (home)") for rank in run]
    return home


def could_be_home(line: Line, table: Iterable[Line]) -> bool:
    """Whether no other line has a card that would lie under one of these on its foundation."""
    elsewhere = [card for other in table if other is not line for card, _ in other.cards]
    return line.is_bare and not any(
        other.suit == card.suit and other.rank <= card.rank
        for card, _ in line.cards
        for other in elsewhere
    )
