"""What blocks a lost position, asked from Python."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from bakers_dozen.engine.coach.blockade import explain_blockade
from bakers_dozen.engine.coach.crux import Crux, begin_crux, narrow_crux
from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import allocate
from bakers_dozen.engine.native.workspace import encode_layout, encode_rules, load, record, tables
from bakers_dozen.engine.rules.board import Board
from bakers_dozen.engine.rules.dealing import set_rules, set_up
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.search import Search
from bakers_dozen.engine.search.table import Node
from bakers_dozen.model.cards import DECK, Card
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout

_narrow_crux = callable_from_python(narrow_crux)


class Blockade(NamedTuple):
    cards: tuple[Card, ...]
    named: Card
    waits_for: Card
    parents: tuple[Card, ...]


@callable_from_python
@compiled
def _explain(board: Board, rules: Any, placements: Any) -> tuple[int, int, int, int, int]:
    set_rules(board, rules)
    set_up(board, placements)
    return explain_blockade(board)


@callable_from_python
@compiled
def _begin_crux(crux: Crux, search: Search, rules: Any, placements: Any) -> None:
    set_rules(search.start, rules)
    set_up(search.start, placements)
    begin_crux(crux, search)


def load_obstacles(on_compile: Callable[[], None] | None) -> None:
    numbers, memory = np.zeros(1, np.int64), (record(Crux), record(Search))
    load(_narrow_crux, (*memory, allocate(Node, 1), allocate(Frame, 1)), on_compile)
    load(_begin_crux, (*memory, numbers, numbers), None)
    load(_explain, (record(Board), numbers, numbers), None)


def _members(cards: int) -> tuple[Card, ...]:
    return tuple(card for card in DECK if cards >> card & 1)


def find_blockade(layout: Layout, game: Game) -> Blockade | None:
    found = _explain(record(Board), encode_rules(game), encode_layout(layout))
    cards, _, named, waits_for, parents = found
    if not cards:
        return None
    return Blockade(_members(cards), DECK[named], DECK[waits_for], _members(parents))


def find_crux(layout: Layout, game: Game, megabytes: int) -> range:
    """The fewest ranks that are proved to block a lost position; perhaps none."""
    crux, search = record(Crux), record(Search)
    _begin_crux(crux, search, encode_rules(game), encode_layout(layout))
    while not _narrow_crux(crux, search, *tables(megabytes)):
        pass
    lowest = int(crux["first"]) + 1
    return range(lowest, lowest + int(crux["width"]))
