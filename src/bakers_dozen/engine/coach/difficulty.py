"""Difficulty: how often the simulated, fallible player wins a deal, against others of its game."""

from enum import IntEnum

import numpy as np

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.players.fallible import Fallible, count_wins
from bakers_dozen.engine.rules.board import Board

# For each game in order: the player's error, which is larger where the game forgives more; the
# fewest wins of a medium deal; and of an easy one. They cut winnable deals into rough thirds.
# `python -m tools.rate_deals` finds the cuts and checks them.
_SCALES = np.array([(60, 14, 41), (60, 19, 40), (250, 50, 57), (40, 1, 5), (60, 4, 24)], np.int64)


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


@compiled
def rate(player: Fallible, board: Board, game: int) -> tuple[int, int]:
    """The Difficulty, and the wins behind it. `game` is its place in the table of games."""
    wins = count_wins(player, board, _SCALES[game, 0])
    return Difficulty.HARD - int(wins >= _SCALES[game, 1]) - int(wins >= _SCALES[game, 2]), wins
