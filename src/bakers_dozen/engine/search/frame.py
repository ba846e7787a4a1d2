"""One level of a search's stack."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array, Int8, Int16, Int32
from bakers_dozen.engine.search.moves import MOST_MOVES
from bakers_dozen.engine.search.outline import Outline


class Frame:
    outline: Outline
    node: Int32
    earliest: Int32
    """The earliest undecided visit that can be reached from here."""
    move: Int16
    moves_left: Int8
    chosen: int
    """The links that the present move had to choose."""
    undecided: int
    """Those of them that have another choice left."""
    conflict: int
    """Those of them that share in the blame for a loss."""
    blame: int
    """The links of this outline that are to blame for the losses so far."""
    assumed: int
    """The only links that are taken to be to blame for an outline that is still undecided."""
    needed: int
    """The links blamed by this outline, and by the undecided ones that were entered from it."""
    moves: Annotated[Array[Int32], MOST_MOVES]
    choices: Annotated[Array[Int8], 48]


@compiled
def take_best_move(frame: Frame) -> None:
    best = 0
    for index in range(1, frame.moves_left):
        if frame.moves[index] < frame.moves[best]:
            best = index
    frame.move = frame.moves[best] & 255
    frame.moves_left -= 1
    frame.moves[best] = frame.moves[frame.moves_left]
    for child in range(48):
        frame.choices[child] = 0
