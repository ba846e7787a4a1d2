"""Solving one position."""

from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, Int16, allocate
from bakers_dozen.engine.native.referee import load_referee
from bakers_dozen.engine.native.workspace import (
    SLICE,
    VERDICTS,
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
from bakers_dozen.engine.rules.codec import encode_move
from bakers_dozen.engine.rules.dealing import set_rules, set_up
from bakers_dozen.engine.rules.line import LONGEST_LINE
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.solving.solver import (
    Solver,
    Stage,
    begin_solving,
    take_turns,
    wants_turn,
    work_until_turn,
)
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout
from bakers_dozen.model.moves import Move


class Job:
    moves: Annotated[Array[Int16], LONGEST_LINE]
    solver: Solver


@callable_from_python
@compiled
def _begin(job: Job, rules: Any, placements: Any, quick: int) -> None:
    set_rules(job.solver.start, rules)
    set_up(job.solver.start, placements)
    begin_solving(job.solver, quick)


@callable_from_python
@compiled
def _advance(
    job: Job, nodes: Array[Node], frames: Array[Frame], budget: int
) -> tuple[bool, bool, int, int, int]:
    solver = job.solver
    work_until_turn(solver, nodes, frames, budget)
    for index in range(solver.line.length):
        step = solver.line.steps[index]
        job.moves[index] = encode_move(step.card, step.target)
    is_done = solver.stage == Stage.DONE
    return is_done, wants_turn(solver), solver.verdict, solver.nodes, solver.line.length


@callable_from_python
@compiled
def _take_turns(job: Job, nodes: Array[Node], frames: Array[Frame], budget: int) -> None:
    take_turns(job.solver, nodes, frames, budget)


_on_late_compile: Callable[[], None] | None = None


def load_walks(on_compile: Callable[[], None] | None) -> None:
    """All but the sweep and the planner, which are loaded when a position needs them."""
    global _on_late_compile
    if not is_loaded(_begin):
        _on_late_compile = on_compile
        job, numbers = record(Job), np.zeros(1, np.int64)
        load(_advance, (job, allocate(Node, 1), allocate(Frame, 1), 0), on_compile)
        load_referee()
        load(_begin, (job, numbers, numbers, 0), None)


def _load_turns(on_compile: Callable[[], None] | None) -> None:
    if not is_loaded(_take_turns):
        load(_take_turns, (record(Job), allocate(Node, 1), allocate(Frame, 1), 0), on_compile)


def load_solver(on_compile: Callable[[], None] | None) -> None:
    announce = on_compile and cache(on_compile)  # once, however many parts are compiled
    load_walks(announce)
    _load_turns(announce)


class Solving:
    """A search in progress. A thread can have one at a time."""

    def __init__(self, layout: Layout, game: Game, quick: bool, megabytes: int) -> None:
        self._memory = bytes_of(Job), *tables(megabytes)
        self._codes = record(Job)["moves"]
        self.placements = encode_layout(layout)
        self._length = 0
        self._wants_turn = False
        self.done = False
        self.verdict = VERDICTS[0]
        self.nodes = 0
        self.seconds_loading = 0.0
        load_walks(None)
        begin = without_dispatch(_begin)
        begin(self._memory[0], encode_rules(game), self.placements, int(quick))

    def advance(self, budget: float) -> None:
        """Work for at most one slice, or less if the budget of nodes is less."""
        budget = int(min(budget, SLICE))
        if self._wants_turn:
            started = perf_counter()
            _load_turns(_on_late_compile)
            self.seconds_loading += perf_counter() - started
            without_dispatch(_take_turns)(*self._memory, budget)
            budget = 0
        state = without_dispatch(_advance)(*self._memory, budget)
        self.done, self._wants_turn, status, self.nodes, self._length = state
        self.verdict = VERDICTS[status]

    @property
    def search(self) -> Any:
        """The `Search` record, in which a tool may change the weights before it advances."""
        return record(Job)["solver"]["search"]

    @property
    def codes(self) -> NDArray[np.int16]:
        """The line's moves, encoded. The next search writes over them."""
        codes: NDArray[np.int16] = self._codes[: self._length]
        return codes

    @property
    def moves(self) -> tuple[Move, ...]:
        return decode_moves(self.codes)
