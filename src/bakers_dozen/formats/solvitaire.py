"""Boards as Solvitaire's JSON."""

import json
import re
from typing import Any

from bakers_dozen.formats.checks import Columns, Found, check_deck, wrong_column_count
from bakers_dozen.formats.spelling import find_card
from bakers_dozen.formats.text import load_json, quote
from bakers_dozen.model.cards import ACE, DECK, RANKS, Card
from bakers_dozen.model.errors import NotationError
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout

PILES, HOME = "tableau piles", "foundations"
_OTHER_PLACES = ("cells", "stock", "waste", "reserve", "hole", "sequences", "accordion")


def write_solvitaire(layout: Layout) -> str:
    board: dict[str, object] = {PILES: [list(map(_name, column)) for column in layout.columns]}
    if any(layout.foundations):
        board[HOME] = [
            _name(Card.of(rank, suit))
            for suit, top in enumerate(layout.foundations)
            for rank in range(1, top + 1)
        ]
    return json.dumps(board) + "\n"


def _name(card: Card) -> str:
    return str(card).replace("T", "10")


def read_solvitaire(text: str, game: Game) -> tuple[Columns, list[Found]]:
    """The columns, and the cards that are home."""
    board = load_json(text)
    piles = board.get(PILES) if isinstance(board, dict) else None
    if not isinstance(piles, list):
        raise NotationError(f'the JSON needs "{PILES}", a list of columns like [["KD", "10H"], []]')
    for key in _OTHER_PLACES:
        if _flattened(board.get(key)):
            raise NotationError(f'"{key}" holds cards, but {game.name} has no such place')
    reader = _PileReader(text, PILES)
    columns = [reader.read(pile, f"pile {number}") for number, pile in enumerate(piles, 1)]
    home = _PileReader(text, HOME).read(_flattened(board.get(HOME)), HOME)
    on_table = [found for column in columns for found in column]
    if HOME not in board and game.aces_home == 4 and all(card.rank > ACE for card, _ in on_table):
        home = [Found(ace, HOME) for ace in DECK[:4]]  # as Solvitaire reads such a game's deal
    check_deck([*home, *on_table], lambda _: f'list every card that is home in "{HOME}"')
    if len(columns) != game.columns:
        raise wrong_column_count(len(columns), game, "write an empty column as []")
    return columns, home


def _flattened(piles: Any) -> Any:
    """Solvitaire reads the foundations as one list, but prints a list for each, or "" if empty."""
    if not isinstance(piles, list):
        return piles or []
    lists = (pile if isinstance(pile, list) else [pile] for pile in piles if pile != "")
    return [card for pile in lists for card in pile]


class _PileReader:
    """Reads the piles under one key in order, following the text so as to know each card's line."""

    def __init__(self, text: str, key: str) -> None:
        self._text = text
        self._offset = max(0, text.find(f'"{key}"'))

    def read(self, pile: Any, name: str) -> list[Found]:
        if not isinstance(pile, list) and pile != "":
            raise NotationError(f'{name} must be a list of cards, like ["AS", "2S"]')
        return [self._card(item, name) for item in pile]

    def _card(self, item: Any, pile: str) -> Found:
        word = item if isinstance(item, str) else json.dumps(item)
        self._offset = max(self._offset, self._text.find(f'"{word}"', self._offset))
        line = self._text.count("\n", 0, self._offset) + 1
        place = f"line {line} ({pile})"
        name = re.sub("^1[123]", lambda court: RANKS[int(court[0]) - 1], word.strip())
        if not (card := find_card(name)):
            raise NotationError(f"{quote(word)} on {place} is not a card: write one like 7H or 10S")
        self._offset += 1
        return Found(card, place)
