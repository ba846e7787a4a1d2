"""Rating one position."""

from typing import Any

from bakers_dozen.engine.coach.difficulty import Difficulty, rate
from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.native.workspace import encode_layout, encode_rules, record
from bakers_dozen.engine.players.fallible import PLAYS, Fallible
from bakers_dozen.engine.rules.board import Board
from bakers_dozen.engine.rules.dealing import set_rules, set_up
from bakers_dozen.model.games import GAMES, Game
from bakers_dozen.model.layout import Layout


@callable_from_python
@compiled
def _rate(
    player: Fallible, board: Board, rules: Any, placements: Any, game: int
) -> tuple[int, int]:
    set_rules(board, rules)
    set_up(board, placements)
    return rate(player, board, game)


def rate_layout(layout: Layout, game: Game) -> tuple[str, float]:
    """The name of the Difficulty, and the share of its attempts that the fallible player wins."""
    board = record(Board), encode_rules(game), encode_layout(layout)
    band, wins = _rate(record(Fallible), *board, list(GAMES).index(game.id))
    return Difficulty(band).name, wins / PLAYS
