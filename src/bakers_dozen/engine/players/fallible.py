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
MOST_PATIENCE = 1000
_MOST_STROKES_PLAYED = 100
_REMEMBERED = 4096


class Fallible:
    board: Board
    trial: Board
    strokes: Annotated[Array[Int16], MOST_STROKES]
    scratch: Line
    path: Annotated[Array[Board], _MOST_STROKES_PLAYED]
    """The positions that a patient player can undo to."""
    seen: Annotated[Array[int], _REMEMBERED]
    """Hashes of the positions that it has been in. A clash makes it forget one."""


@compiled
def choose_stroke(player: Fallible, board: Board, seed: int, error: int) -> int:
    return _choose(player, board, seed, error, False)


@compiled
def _choose(player: Fallible, board: Board, seed: int, error: int, only_new: bool) -> int:
    best, least = NO_STROKE, 1 << 30
    for index in range(list_strokes(board, player.strokes)):
        player.trial = board
        player.scratch.length = 0
        if play_stroke(player.trial, player.scratch, player.strokes[index]) != IMPOSSIBLE:
            guess, key = estimate(player.trial)
            guess += draw(seed, index, error)
            if guess < least and not (only_new and player.seen[key % _REMEMBERED] == key):
                best, least = player.strokes[index], guess
    return best


@compiled
def _play_straight(player: Fallible, attempt: int, error: int) -> None:
    board = player.board
    for turn in range(_MOST_STROKES_PLAYED):
        stroke = choose_stroke(player, board, attempt * _MOST_STROKES_PLAYED + turn, error)
        if stroke == NO_STROKE:
            break
        play_stroke(board, player.scratch, stroke)


@compiled
def _play_patiently(player: Fallible, attempt: int, error: int, patience: int) -> None:
    """Never return to a position, and undo at a dead end, for `patience` strokes and undos."""
    board, depth = player.board, 0
    for slot in range(_REMEMBERED):
        player.seen[slot] = 0
    for turn in range(patience):
        key = estimate(board)[1]
        player.seen[key % _REMEMBERED] = key
        stroke = _choose(player, board, attempt * MOST_PATIENCE + turn, error, True)
        if stroke != NO_STROKE and depth < _MOST_STROKES_PLAYED:
            player.path[depth] = board
            depth += 1
            play_stroke(board, player.scratch, stroke)
        elif depth == 0 or is_won(board):
            break
        else:
            depth -= 1
            player.board = player.path[depth]


@compiled
def count_wins(player: Fallible, start: Board, error: int, patience: int) -> int:
    """How many of PLAYS seeded attempts it wins, if it misjudges each stroke by up to `error`.

    With no patience it never undoes. The tightest games are hardly ever won in that way.
    """
    wins = 0
    for attempt in range(PLAYS):
        player.board = start
        player.scratch.length = 0
        autoplay(player.board, player.scratch)
        play_safe_cards(player.board, player.scratch)
        if patience:
            _play_patiently(player, attempt, error, patience)
        else:
            _play_straight(player, attempt, error)
        wins += is_won(player.board)
    return wins
