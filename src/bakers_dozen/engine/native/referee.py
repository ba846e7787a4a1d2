"""The last word on every win: a replay that shares no rule with the search.

What may be built where is read from a rulebook, which the readable rules write.
"""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, Int8, Int16, allocate
from bakers_dozen.engine.native.workspace import bytes_of, is_loaded, load, record, without_dispatch
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.codec import card_of, target_of
from bakers_dozen.model.cards import DECK, KING, Card
from bakers_dozen.model.games import Game

_CARDS = len(DECK)
_FLOOR = _CARDS
"""What the bottom card of a column lies on."""


class Rulebook:
    columns: int
    take_back: int
    accepted: Annotated[Array[int], _CARDS + 1]
    """For each top card, and for the floor, one bit for each card that may be put there."""


class Piles:
    foundations: Annotated[Array[Int8], 4]
    top: Annotated[Array[Int8], HOME]
    under: Annotated[Array[Int8], _CARDS]
    pile: Annotated[Array[Int8], _CARDS]


@compiled
def _put(piles: Piles, card: int, target: int) -> None:
    piles.pile[card] = target
    if target == HOME:
        piles.foundations[card & 3] += 1
    else:
        piles.under[card] = piles.top[target]
        piles.top[target] = card


@compiled
def _pick_up(piles: Piles, rules: Rulebook, card: int) -> bool:
    source = piles.pile[card]
    if source == HOME:
        piles.foundations[card & 3] -= 1
        return rules.take_back != 0 and piles.foundations[card & 3] == card >> 2
    is_on_top = piles.top[source] == card
    piles.top[source] = piles.under[card]
    return is_on_top


@compiled
def _fits(piles: Piles, rules: Rulebook, card: int, target: int) -> bool:
    if target == HOME:
        return piles.foundations[card & 3] == card >> 2
    return 0 <= target < rules.columns and rules.accepted[piles.top[target]] >> card & 1 != 0


@callable_from_python
@compiled
def _wins(piles: Piles, rules: Rulebook, placements: Array[int], moves: Array[Int16]) -> bool:
    for suit in range(4):
        piles.foundations[suit] = 0
    for column in range(HOME):
        piles.top[column] = _FLOOR
    for index in range(_CARDS):
        _put(piles, card_of(placements[index]), target_of(placements[index]))
    for index in range(len(moves)):
        card, target = card_of(moves[index]), target_of(moves[index])
        if card >= _CARDS or piles.pile[card] == target:
            return False
        if not (_pick_up(piles, rules, card) and _fits(piles, rules, card, target)):
            return False
        _put(piles, card, target)
    reached = piles.foundations
    return min(reached[0], reached[1], reached[2], reached[3]) == KING


class Referee:
    def __init__(self, game: Game, accepted: Mapping[Card | None, Collection[Card]]) -> None:
        """`accepted` has the cards that may go on each top card, and on None, an empty column."""
        rules = allocate(Rulebook, 1)
        masks = [sum(1 << card for card in accepted[top]) for top in (*DECK, None)]
        rules[0] = game.columns, game.take_back, masks
        self._rules = rules.view(np.uint8)
        load_referee()
        self._wins = without_dispatch(_wins)

    def wins(self, placements: NDArray[np.int64], moves: NDArray[np.int16]) -> bool:
        """Whether each of these encoded moves is legal, and the last leaves every card home."""
        return bool(self._wins(bytes_of(Piles), self._rules, placements, moves))


def load_referee() -> None:
    if not is_loaded(_wins):
        rows: tuple[Any, ...] = np.zeros(1, np.int64), np.zeros(1, np.int16)
        load(_wins, (record(Piles), record(Rulebook), *rows), None)
