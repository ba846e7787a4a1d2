"""The engine's memory, which each thread keeps between calls."""

import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
from numba import typeof
from numpy.typing import NDArray

from bakers_dozen.engine.compiling.compiler import interpreted
from bakers_dozen.engine.compiling.records import allocate
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.codec import encode_move
from bakers_dozen.engine.rules.dealing import rules_row
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.solving.memory import share_memory
from bakers_dozen.model.cards import DECK
from bakers_dozen.model.errors import InputError
from bakers_dozen.model.games import MOST_COLUMNS, Game
from bakers_dozen.model.layout import Layout
from bakers_dozen.model.moves import Move
from bakers_dozen.model.verdict import Verdict

SLICE = 4000
"""Nodes between two looks at the clock and at Ctrl-C: about two milliseconds."""
VERDICTS = (Verdict.UNKNOWN, Verdict.WINNABLE, Verdict.UNWINNABLE)
"""By the engine's Status."""
_CODES: list[dict[int, int]] = [
    {card: interpreted(encode_move)(card, to) for card in DECK} for to in range(HOME + 1)
]
MOVES = {
    code: Move(DECK[card], None if target == HOME else target + 1)
    for target, codes in enumerate(_CODES)
    for card, code in codes.items()
}
_EVERY_CARD: frozenset[int] = frozenset(DECK)


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.records: dict[type, Any] = {}
        self.megabytes = 0
        self.tables: tuple[Any, ...] = ()


_workspace = _Workspace()


def record(kind: type) -> Any:
    """This thread's one record of a kind."""
    if kind not in _workspace.records:
        _workspace.records[kind] = allocate(kind, 1)[0]
    return _workspace.records[kind]


def tables(megabytes: int) -> tuple[Any, ...]:
    """This thread's nodes and frames."""
    if _workspace.megabytes != megabytes:
        nodes, frames = share_memory(megabytes)
        _workspace.tables = allocate(Node, nodes), allocate(Frame, frames)
        _workspace.megabytes = megabytes
    return _workspace.tables


@lru_cache(maxsize=128)
def encode_rules(game: Game) -> NDArray[np.int64]:
    return np.array(rules_row(game), np.int64)


@lru_cache(maxsize=1024)
def _cards_home(*foundations: int) -> list[int]:
    return [card for suit, rank in enumerate(foundations) for card in range(suit, 4 * rank, 4)]


def encode_layout(layout: Layout) -> NDArray[np.int64]:
    """In the form that `set_up` takes."""
    columns, home = layout.columns, _cards_home(*layout.foundations)
    piles = (*zip(columns, _CODES, strict=False), (home, _CODES[HOME]))
    # Compiled code checks no index, and a Position can be built by hand.
    if len(columns) <= MOST_COLUMNS and not _EVERY_CARD.symmetric_difference(chain(home, *columns)):
        placements = [codes[card] for cards, codes in piles for card in cards]
        if len(placements) == len(DECK):
            return np.array(placements, np.int64)
    raise InputError("a position holds each of the 52 cards once, on at most 13 columns")


def is_loaded(function: Any) -> bool:
    return bool(function.overloads)


def load(function: Any, arguments: tuple[Any, ...], on_compile: Callable[[], None] | None) -> None:
    """Get a function ready for such arguments. If it is not on disk, call `on_compile` first."""
    if not is_loaded(function):
        signature = tuple(map(typeof, arguments))
        if on_compile and not function._cache.holds(signature, function.targetctx):
            on_compile()
        function.compile(signature)
