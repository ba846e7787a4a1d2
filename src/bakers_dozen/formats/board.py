"""Boards as text: Freecell Solver's form, and the ways in which people type it."""

import re
from itertools import zip_longest

from bakers_dozen.formats.arrangement import arrange
from bakers_dozen.formats.board_lines import BoardLines
from bakers_dozen.formats.checks import (
    Columns,
    Found,
    check_deck,
    checked_layout,
    warn_of_unsunk_kings,
)
from bakers_dozen.formats.solvitaire import PILES, read_solvitaire
from bakers_dozen.formats.spelling import CARD, FLAGS, blaming_lost_suits
from bakers_dozen.formats.text import NumberedLine, numbered_lines, tidy
from bakers_dozen.model.cards import DECK, RANKS, SUITS, Card
from bakers_dozen.model.errors import NotationError
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout

_JSON = re.compile(rf'\A\s*\{{\s*"[^"]*"\s*:|"{PILES}"\s*:')
# A hash that numbers a column, as in "#1 KH 2D", begins no comment.
_COMMENT = re.compile(
    rf"(?:#(?![0-9]{{1,2}}(?:[.:)]?\s+{CARD}(?!\w)|[.:)]\s*$))|(?<!\S)//).*", FLAGS
)
_NAMES = tuple(f" {card}" for card in DECK)  # a board is written for every deal that is solved


def write_board(layout: Layout) -> str:
    """Freecell Solver's text."""
    home = (f"{SUITS[suit]}-{('0' + RANKS)[rank]}" for suit, rank in enumerate(layout.foundations))
    columns = (":" + "".join([_NAMES[card] for card in column]) for column in layout.columns)
    return "\n".join(["Foundations: " + " ".join(home), *columns]) + "\n"


def draw_board(layout: Layout) -> str:
    """The board as it lies, for people: the cards in play are the lowest of each column."""
    columns = [[card.label for card in column] or ["--"] for column in layout.columns]
    rows = [range(1, len(columns) + 1), *zip_longest(*columns, fillvalue="")]
    lines = ["".join(f"{cell:>5}" for cell in row).rstrip() for row in rows]
    if home := [Card.of(rank, suit).label for suit, rank in enumerate(layout.foundations) if rank]:
        lines.insert(0, f"Home: {' '.join(home)}")
    return "\n".join(lines)


def read_board(text: str, game: Game) -> Layout:
    """Read a board in any format. Raises NotationError, with the line and the cause."""
    text = tidy(text)
    with blaming_lost_suits(text):
        if _JSON.search(text):
            columns, home = read_solvitaire(text, game)
        else:
            columns, home = read_typed(numbered_lines(text, _COMMENT), game)
    layout = checked_layout(columns, home)
    warn_of_unsunk_kings(columns, game)
    return layout


def read_typed(text: list[NumberedLine], game: Game) -> tuple[Columns, list[Found]]:
    """The columns, and the cards that are home."""
    lines = read_whole_deck(text)
    try:
        return arrange(lines, game), lines.home
    except NotationError as error:
        if not lines.home_below:
            raise
        raise NotationError(
            f"{error} (line {lines.home_below[-1]} was read as foundations, for the heading above "
            "it: if it is a column, begin it with ':')"
        ) from None


def read_whole_deck(text: list[NumberedLine]) -> BoardLines:
    lines = BoardLines.read(text)
    skipped = lines.skipped_with_cards
    check_deck(
        [*lines.home, *(found for line in lines.table for found in line.cards)],
        _how_to_write_home,
        f" (line {skipped[-1]} is mostly not cards like 7H, so it was skipped)" if skipped else "",
    )
    return lines


def _how_to_write_home(tops: list[Card]) -> str:
    entries = " ".join(f"{SUITS[card.suit]}-{RANKS[card.rank - 1]}" for card in tops)
    return f"say so in a first line like 'Foundations: {entries}'"
