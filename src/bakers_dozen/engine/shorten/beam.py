"""A beam search over strokes. It finds short lines, though it may find none."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array, Int8, Int16, Int32
from bakers_dozen.engine.judgement.estimate import ONE_MOVE, estimate
from bakers_dozen.engine.judgement.lifts import quick_bound
from bakers_dozen.engine.judgement.stacks import Stacks, read_stacks
from bakers_dozen.engine.judgement.strokes import (
    IMPOSSIBLE,
    MOST_STROKES,
    list_strokes,
    play_stroke,
)
from bakers_dozen.engine.rules.board import Board, is_won
from bakers_dozen.engine.rules.line import Line

USUAL_WIDTH, WIDEST = 100, 1600
_LAYERS = 100
_STROKES_EACH = 32
_SCORES = 8192
_SEEN = 1 << 17
_MOST_OF_ONE_OUTLINE = 2
_NONE = -1
_BOUND_WEIGHT, _GUESS_SIXTEENTHS = 18, 7
"""The lower bound and the guess each stand for about half of the way that is left."""


class Candidate:
    outline: int
    parent: Int16
    stroke: Int16
    cost: Int16
    next: Int32
    """Another candidate with the same score."""


class Beam:
    width: int
    layer: int
    count: int
    """How many positions the present layer holds."""
    bound: int
    """Only lines with fewer moves to columns than this are wanted."""
    best_layer: int
    best_parent: int
    best_stroke: int
    trial: Board
    stacks: Stacks
    boards: Annotated[Array[Board], 2 * WIDEST]
    costs: Annotated[Array[Int16], 2 * WIDEST]
    parents: Annotated[Array[Int16], _LAYERS * WIDEST]
    played: Annotated[Array[Int16], _LAYERS * WIDEST]
    path: Annotated[Array[Int16], _LAYERS + 1]
    strokes: Annotated[Array[Int16], MOST_STROKES]
    candidates: Annotated[Array[Candidate], _STROKES_EACH * WIDEST]
    by_score: Annotated[Array[Int32], _SCORES]
    times_kept: Annotated[Array[Int8], _SEEN]
    """By a hash of the outline."""
    score_kept: Annotated[Array[Int16], _SEEN]
    """The same outline with the same score is taken for the same position."""


@compiled
def begin_beam(beam: Beam, board: Board, bound: int) -> None:
    beam.boards[0] = board
    beam.costs[0] = 0
    beam.count = 1
    beam.layer = 0
    beam.bound = bound
    beam.best_layer = _NONE
    for index in range(_SEEN):
        beam.times_kept[index] = 0


@compiled
def _expand(beam: Beam, scratch: Line) -> int:
    """Score every stroke from the present layer. Returns their number."""
    for score in range(_SCORES):
        beam.by_score[score] = _NONE
    first = (beam.layer & 1) * beam.width
    count, room = 0, _STROKES_EACH * beam.width
    for parent in range(beam.count):
        board = beam.boards[first + parent]
        for index in range(min(list_strokes(board, beam.strokes), room - count)):
            beam.trial = board
            scratch.length = 0
            extra = play_stroke(beam.trial, scratch, beam.strokes[index])
            cost = beam.costs[first + parent] + extra
            if extra == IMPOSSIBLE or cost >= beam.bound:
                continue
            if is_won(beam.trial):
                beam.bound = cost
                beam.best_layer = beam.layer
                beam.best_parent = parent
                beam.best_stroke = beam.strokes[index]
                continue
            least = quick_bound(beam.stacks, beam.trial.home, read_stacks(beam.stacks, beam.trial))
            if cost + least >= beam.bound:
                continue
            guess, outline = estimate(beam.trial)
            score = ONE_MOVE * cost + _BOUND_WEIGHT * least + _GUESS_SIXTEENTHS * guess // 16
            score = max(0, min(score, _SCORES - 1))
            candidate = beam.candidates[count]
            candidate.outline = outline
            candidate.parent = parent
            candidate.stroke = beam.strokes[index]
            candidate.cost = cost
            candidate.next = beam.by_score[score]
            beam.by_score[score] = count
            count += 1
    return count


@compiled
def _select(beam: Beam, scratch: Line) -> None:
    """Keep the best candidates, but few of any one outline: variety saves it from dead ends."""
    old, new = (beam.layer & 1) * beam.width, (~beam.layer & 1) * beam.width
    beam.count = 0
    for score in range(_SCORES):
        index = beam.by_score[score]
        while index != _NONE and beam.count < beam.width:
            candidate = beam.candidates[index]
            index = candidate.next
            outline = candidate.outline & (_SEEN - 1)
            times = beam.times_kept[outline]
            if times == _MOST_OF_ONE_OUTLINE or (times and beam.score_kept[outline] == score):
                continue
            beam.times_kept[outline] += 1
            beam.score_kept[outline] = score
            beam.boards[new + beam.count] = beam.boards[old + candidate.parent]
            scratch.length = 0
            play_stroke(beam.boards[new + beam.count], scratch, candidate.stroke)
            beam.costs[new + beam.count] = candidate.cost
            beam.parents[beam.layer * beam.width + beam.count] = candidate.parent
            beam.played[beam.layer * beam.width + beam.count] = candidate.stroke
            beam.count += 1


@compiled
def advance_beam(beam: Beam, scratch: Line) -> int:
    """Go one layer deeper, and return the work done. The beam has ended when its count is 0."""
    work = _expand(beam, scratch)
    _select(beam, scratch)
    beam.layer += 1
    if beam.layer == _LAYERS:
        beam.count = 0
    return work


@compiled
def play_best(beam: Beam, board: Board, line: Line) -> bool:
    """Play the best line found, if any, on the board at which the beam began."""
    if beam.best_layer == _NONE:
        return False
    beam.path[beam.best_layer] = beam.best_stroke
    index = beam.best_parent
    for layer in range(beam.best_layer - 1, -1, -1):
        beam.path[layer] = beam.played[layer * beam.width + index]
        index = beam.parents[layer * beam.width + index]
    for layer in range(beam.best_layer + 1):
        play_stroke(board, line, beam.path[layer])
    return True
