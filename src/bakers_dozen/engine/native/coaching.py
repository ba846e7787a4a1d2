"""The coach's questions, asked from Python."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from bakers_dozen.engine.coach.blockade import explain_blockade
from bakers_dozen.engine.coach.turning_point import (
    NO_POSITION,
    Bisection,
    begin_bisection,
    next_position,
    report_verdict,
)
from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.native.workspace import VERDICTS, encode_layout, encode_rules, load, record
from bakers_dozen.engine.rules.board import Board
from bakers_dozen.engine.rules.dealing import set_rules, set_up
from bakers_dozen.model.cards import DECK, Card
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout
from bakers_dozen.model.verdict import Verdict

_begin_bisection = callable_from_python(begin_bisection)
_next_position = callable_from_python(next_position)
_report_verdict = callable_from_python(report_verdict)


class Blockade(NamedTuple):
    cards: tuple[Card, ...]
    named: Card
    waits_for: Card
    parents_home: int


@callable_from_python
@compiled
def _explain(board: Board, rules: Any, placements: Any) -> tuple[int, int, int, int, int]:
    set_rules(board, rules)
    set_up(board, placements)
    return explain_blockade(board)


def load_coach(on_compile: Callable[[], None] | None) -> None:
    numbers = np.zeros(1, np.int64)
    load(_explain, (record(Board), numbers, numbers), on_compile)
    find_turning_point(0, lambda _: Verdict.UNKNOWN)


def find_blockade(layout: Layout, game: Game) -> Blockade | None:
    found = _explain(record(Board), encode_rules(game), encode_layout(layout))
    cards, _, named, waits_for, parents_home = found
    if not cards:
        return None
    members = tuple(card for card in DECK if cards >> card & 1)
    return Blockade(members, DECK[named], DECK[waits_for], parents_home)


def find_turning_point(
    moves: int, verdict_after: Callable[[int], Verdict]
) -> tuple[int | None, int | None]:
    """After how many moves the game was last proved winnable, and first proved lost."""
    bisection = record(Bisection)
    _begin_bisection(bisection, moves)
    while (position := _next_position(bisection)) != NO_POSITION:
        _report_verdict(bisection, position, VERDICTS.index(verdict_after(position)))
    winnable, lost = int(bisection["last_winnable"]), int(bisection["first_lost"])
    return None if winnable == NO_POSITION else winnable, None if lost > moves else lost
