"""A move as one integer. No other Python file knows its bits; `web/engine/machine.js` does."""

from bakers_dozen.engine.compiling.compiler import compiled


@compiled
def encode_move(card: int, target: int) -> int:
    return card + 64 * target


@compiled
def card_of(move: int) -> int:
    return move & 63


@compiled
def target_of(move: int) -> int:
    return move >> 6
