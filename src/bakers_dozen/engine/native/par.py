"""Searching for par. Only those who ask for it compile this."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, Int16, allocate
from bakers_dozen.engine.native.workspace import (
    MOVES,
    SLICE,
    bytes_of,
    decode_moves,
    encode_layout,
    encode_rules,
    is_loaded,
    load,
    record,
    tables,
    without_dispatch,
)
from bakers_dozen.engine.par.par import Par, advance_par, begin_par
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.codec import card_of, encode_move, target_of
from bakers_dozen.engine.rules.dealing import set_rules, set_up
from bakers_dozen.engine.rules.line import LONGEST_LINE, autoplay, play
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.shorten.shortener import Shortener
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout
from bakers_dozen.model.moves import Move

_CODES = {move: code for code, move in MOVES.items()}


class Job:
    moves: Annotated[Array[Int16], LONGEST_LINE]
    par: Par
    shortener: Shortener


@callable_from_python
@compiled
def _begin(job: Job, nodes: Array[Node], rules: Any, placements: Any, length: int) -> None:
    par = job.par
    set_rules(par.start, rules)
    set_up(par.start, placements)
    par.board = par.start
    par.line.length = 0
    autoplay(par.board, par.line)
    for index in range(length):
        card, target = card_of(job.moves[index]), target_of(job.moves[index])
        if target != HOME or par.board.column[card] != HOME:
            play(par.board, par.line, card, target)
    begin_par(par, job.shortener, nodes)


@callable_from_python
@compiled
def _advance(job: Job, nodes: Array[Node], budget: int) -> tuple[bool, int, int, int]:
    par = job.par
    done = advance_par(par, job.shortener, nodes, budget)
    for index in range(par.line.length):
        job.moves[index] = encode_move(par.line.steps[index].card, par.line.steps[index].target)
    return done, par.search.limit, par.nodes, par.line.length


def load_par(on_compile: Callable[[], None] | None) -> None:
    if not is_loaded(_begin):
        job, nodes, numbers = record(Job), allocate(Node, 1), np.zeros(1, np.int64)
        load(_advance, (job, nodes, 0), on_compile)
        load(_begin, (job, nodes, numbers, numbers, 0), None)


class ParSearch:
    """A search in progress, from a line of the solver's. It takes over the solver's memory."""

    def __init__(self, layout: Layout, game: Game, line: Sequence[Move], megabytes: int) -> None:
        self._job, self._table = record(Job), tables(megabytes)[0]
        self._length = len(line)
        self.done = False
        self.at_least = 0
        self.nodes = 0
        self._job["moves"][: len(line)] = [_CODES[move] for move in line]
        _begin(self._job, self._table, encode_rules(game), encode_layout(layout), len(line))

    def advance(self, budget: float) -> None:
        """Work for one slice, or less if the budget of nodes is less."""
        state = without_dispatch(_advance)(bytes_of(Job), self._table, int(min(budget, SLICE)))
        self.done, self.at_least, self.nodes, self._length = state

    @property
    def codes(self) -> NDArray[np.int16]:
        codes: NDArray[np.int16] = self._job["moves"][: self._length]
        return codes

    @property
    def moves(self) -> tuple[Move, ...]:
        return decode_moves(self.codes)
