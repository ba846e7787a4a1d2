"""The engine's memory, which each thread keeps between calls."""

import gc
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from typing import Any, cast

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
MOVES = {
    interpreted(encode_move)(card, target): Move(card, None if target == HOME else target + 1)
    for card in DECK
    for target in range(HOME + 1)
}
_MOVES_BY_CODE = np.fromiter(map(MOVES.get, range(max(MOVES) + 1)), object)
_EVERY_CARD = bytes(DECK)
_encode_each: Callable[[Any, Any], NDArray[np.int64]] = cast(Any, interpreted(encode_move))


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.records: dict[type, Any] = {}
        self.bytes: dict[type, NDArray[np.uint8]] = {}
        self.megabytes = 0
        self.tables: tuple[Any, ...] = ()


_workspace = _Workspace()


def record(kind: type) -> Any:
    """This thread's one record of a kind."""
    if kind not in _workspace.records:
        _workspace.records[kind] = allocate(kind, 1)[0]
    return _workspace.records[kind]


def bytes_of(kind: type) -> NDArray[np.uint8]:
    """That record, for a call without dispatch. NumPy would describe its fields at every call."""
    if kind not in _workspace.bytes:
        _workspace.bytes[kind] = record(kind).base.view(np.uint8)
    return _workspace.bytes[kind]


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


@lru_cache(maxsize=1024)
def _targets(*heights: int) -> NDArray[np.int64]:
    """Of each card in turn, when columns of these heights are laid out and the rest go home."""
    targets = [column for column, height in enumerate(heights) for _ in range(height)]
    return np.array(targets + [HOME] * (len(DECK) - len(targets)), np.int64)


def encode_layout(layout: Layout) -> NDArray[np.int64]:
    """In the form that `set_up` takes."""
    columns, home = layout.columns, _cards_home(*layout.foundations)
    # Compiled code checks no index, and a Position can be built by hand.
    try:
        cards = bytes(chain(*columns, home))
    except (TypeError, ValueError):
        cards = b""
    is_whole_deck = len(cards) == len(DECK) and not _EVERY_CARD.translate(None, cards)
    if not is_whole_deck or len(columns) > MOST_COLUMNS:
        raise InputError("a position holds each of the 52 cards once, on at most 13 columns")
    return _encode_each(np.frombuffer(cards, np.uint8), _targets(*map(len, columns)))


def decode_moves(codes: NDArray[Any]) -> tuple[Move, ...]:
    return tuple(_MOVES_BY_CODE.take(codes).tolist())


@cache
def without_dispatch(function: Any) -> Any:
    """The machine code of a function that `load` got ready, for the same types of argument.

    It checks nothing, so it can be given `bytes_of` a record in place of the record.
    """
    (only,) = function.overloads.values()
    return only.entry_point


def is_loaded(function: Any) -> bool:
    return bool(function.overloads)


def load(function: Any, arguments: tuple[Any, ...], on_compile: Callable[[], None] | None) -> None:
    """Get a function ready for such arguments. If it is not on disk, call `on_compile` first."""
    if not is_loaded(function):
        signature = tuple(map(typeof, arguments))
        if on_compile and not function._cache.holds(signature, function.targetctx):
            on_compile()
        was_collecting = gc.isenabled()
        gc.disable()  # Collecting among Numba's many objects would add a tenth to the time.
        try:
            function.compile(signature)
        finally:
            if was_collecting:
                gc.enable()
