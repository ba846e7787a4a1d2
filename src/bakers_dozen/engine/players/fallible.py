"""A fallible player, who looks one stroke ahead and misjudges a little. It rates the deals."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array, Int16
from bakers_dozen.engine.judgement.estimate import estimate
from bakers_dozen.engine.judgement.strokes import (
    IMPOSSIBLE,
    MOST_STROKES,
    list_strokes,
    play_stroke,
)
from bakers_dozen.engine.rules.board import Board, is_won
from bakers_dozen.engine.rules.chance import draw
from bakers_dozen.engine.rules.line import Line, autoplay, play_safe_cards

NO_STROKE = -1
PLAYS = 60
_MOST_STROKES_PLAYED = 100


class Fallible:
    board: Board
    trial: Board
    strokes: Annotated[Array[Int16], MOST_STROKES]
    scratch: Line


@compiled
def choose_stroke(player: Fallible, board: Board, seed: int, error: int) -> int:
    best, least = NO_STROKE, 1 << 30
    for index in range(list_strokes(board, player.strokes)):
        player.trial = board
        player.scratch.length = 0
        if play_stroke(player.trial, player.scratch, player.strokes[index]) != IMPOSSIBLE:
            guess = estimate(player.trial)[0] + draw(seed, index, error)
            if guess < least:
                best, least = player.strokes[index], guess
    return best


@compiled
def count_wins(player: Fallible, start: Board, error: int) -> int:
    """How many of PLAYS seeded attempts it wins, if it misjudges each stroke by up to `error`."""
    wins = 0
    for attempt in range(PLAYS):
        player.board = start
        player.scratch.length = 0
        board = player.board
        autoplay(board, player.scratch)
        play_safe_cards(board, player.scratch)
        for turn in range(_MOST_STROKES_PLAYED):
            stroke = choose_stroke(player, board, attempt * _MOST_STROKES_PLAYED + turn, error)
            if stroke == NO_STROKE:
                break
            play_stroke(board, player.scratch, stroke)
        wins += is_won(board)
    return wins
