"""Numbered endgames that can be won, though at least half of their moves lose."""

from collections.abc import Callable
from typing import NamedTuple

from bakers_dozen.model.errors import InputError
from bakers_dozen.model.games import GAMES
from bakers_dozen.model.moves import Move
from bakers_dozen.model.puzzles import LAST_PUZZLE, PUZZLE_GAMES, grade_of
from bakers_dozen.rules.position import Position

_MEGABYTES = 16


class Puzzle(NamedTuple):
    number: int
    grade: int
    position: Position
    winning_moves: tuple[Move, ...]


def check_puzzle_game(game: str) -> None:
    if game not in PUZZLE_GAMES:
        raise InputError(f"{game!r} has no puzzles: choose from {', '.join(PUZZLE_GAMES)}")


def check_puzzle_number(number: int) -> int:
    if not 1 <= number <= LAST_PUZZLE:
        raise InputError(f"there is no puzzle {number}: they run from 1 to {LAST_PUZZLE:,}")
    return number


def warm_up(on_compile: Callable[[], None] | None = None) -> None:
    from bakers_dozen.engine.native.puzzling import load_maker

    load_maker(on_compile)


def puzzle(number: int, game: str) -> Puzzle:
    from bakers_dozen.engine.native.puzzling import make_puzzle

    check_puzzle_game(game)
    check_puzzle_number(number)
    layout, winning = make_puzzle(GAMES[game], number, _MEGABYTES)
    position = Position(*layout, GAMES[game])
    in_order = tuple(move for move in position.legal_moves() if move in winning)
    return Puzzle(number, grade_of(number), position, in_order)
