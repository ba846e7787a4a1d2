"""Making a puzzle."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, allocate
from bakers_dozen.engine.native.workspace import MOVES, encode_rules, load, record, tables
from bakers_dozen.engine.puzzles.maker import Maker, begin_puzzle, try_endgame
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.cards import NO_CARD
from bakers_dozen.engine.rules.dealing import set_rules
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.search import Search
from bakers_dozen.engine.search.table import Node
from bakers_dozen.model.cards import DECK, Card
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout
from bakers_dozen.model.moves import Move


@callable_from_python
@compiled
def _make(
    maker: Maker, search: Search, nodes: Array[Node], frames: Array[Frame], rules: Any, number: int
) -> None:
    set_rules(maker.board, rules)
    begin_puzzle(maker, number)
    while not try_endgame(maker, search, nodes, frames):
        pass


def load_maker(on_compile: Callable[[], None] | None) -> None:
    memory = (record(Maker), record(Search), allocate(Node, 1), allocate(Frame, 1))
    load(_make, (*memory, np.zeros(1, np.int64), 0), on_compile)


def make_puzzle(game: Game, number: int, megabytes: int) -> tuple[Layout, list[Move]]:
    """Its cards, and the moves that keep the win."""
    maker = record(Maker)
    nodes, frames = tables(megabytes)
    _make(maker, record(Search), nodes, frames, encode_rules(game), number)
    moves = maker["moves"][: maker["move_count"]].tolist()
    winning = [MOVES[move] for index, move in enumerate(moves) if maker["winning"] >> index & 1]
    return _layout_of(maker["board"], game), winning


def _layout_of(board: Any, game: Game) -> Layout:
    def down_from(card: int) -> tuple[Card, ...]:
        return () if card == NO_CARD else (*down_from(board["under"][card]), DECK[card])

    columns = tuple(map(down_from, board["top"][: game.columns]))
    return Layout(columns, tuple(int(sum(board["column"][suit::4] == HOME)) for suit in range(4)))
