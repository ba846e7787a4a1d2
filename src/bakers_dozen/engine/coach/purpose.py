"""What a move of a winning line is for, read from the moves that follow it."""

from enum import IntEnum

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.cards import NO_CARD
from bakers_dozen.engine.rules.line import Line

_FARSIGHT = 6
"""A goal more moves away than this does not explain a move."""


class Purpose(IntEnum):
    HOME = 0
    FREES = 1
    ROOM = 2
    COLUMN = 3
    UNBLOCKS = 4
    ORDER = 5


@compiled
def _next_use(line: Line, index: int, column: int) -> int:
    """The next step that takes from the column or adds to it; the line's length if none does."""
    index += 1
    while index < line.length:
        if line.steps[index].source == column or line.steps[index].target == column:
            break
        index += 1
    return index


@compiled
def _moves_between(line: Line, first: int, last: int) -> int:
    """The player's moves after the first step, up to and including the last."""
    count = 0
    for index in range(first + 1, last + 1):
        count += not line.steps[index].automatic
    return count


@compiled
def purpose_of(line: Line, index: int) -> tuple[Purpose, int, int]:
    """The kind of purpose, the card that it is about, and a number of moves."""
    step = line.steps[index]
    if step.target == HOME:
        return Purpose.HOME, step.card, 1
    column = step.target if step.source == HOME else step.source
    first_use = _next_use(line, index, column)
    if first_use == line.length:
        return Purpose.ORDER, step.card, 1

    dug, use = index, first_use
    while step.source != HOME and use < line.length:
        later, moves = line.steps[use], 1 + _moves_between(line, index, dug)
        if moves > _FARSIGHT or (later.target == column and later.onto != NO_CARD):
            break
        if later.target == column:
            return Purpose.COLUMN, later.card, moves
        if later.target == HOME:
            return Purpose.FREES, later.card, moves
        dug, use = use, _next_use(line, use, column)

    later, moves = line.steps[first_use], _moves_between(line, index, first_use)
    if later.target == column:
        return Purpose.ROOM, later.card, moves
    if step.source == HOME:
        return Purpose.ORDER, step.card, 1
    return Purpose.UNBLOCKS, later.card, moves
