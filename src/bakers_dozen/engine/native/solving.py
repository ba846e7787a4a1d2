"""Solving one position."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, Int16, allocate
from bakers_dozen.engine.native.workspace import (
    SLICE,
    VERDICTS,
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
from bakers_dozen.engine.solving.solver import Solver, advance_solver, begin_solving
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
) -> tuple[bool, int, int, int]:
    solver = job.solver
    done = advance_solver(solver, nodes, frames, budget)
    for index in range(solver.line.length):
        step = solver.line.steps[index]
        job.moves[index] = encode_move(step.card, step.target)
    return done, solver.verdict, solver.nodes, solver.line.length


def load_solver(on_compile: Callable[[], None] | None) -> None:
    if not is_loaded(_begin):
        job, numbers = record(Job), np.zeros(1, np.int64)
        load(_advance, (job, allocate(Node, 1), allocate(Frame, 1), 0), on_compile)
        load(_begin, (job, numbers, numbers, 0), None)


class Solving:
    """A search in progress. A thread can have one at a time."""

    def __init__(self, layout: Layout, game: Game, quick: bool, megabytes: int) -> None:
        self._memory = (record(Job), *tables(megabytes))
        self._length = 0
        self.done = False
        self.verdict = VERDICTS[0]
        self.nodes = 0
        load_solver(None)
        begin = without_dispatch(_begin)
        begin(self._memory[0], encode_rules(game), encode_layout(layout), int(quick))

    def advance(self, budget: float) -> None:
        """Work for one slice, or less if the budget of nodes is less."""
        job, nodes, frames = self._memory
        advance, budget = without_dispatch(_advance), int(min(budget, SLICE))
        self.done, status, self.nodes, self._length = advance(job, nodes, frames, budget)
        self.verdict = VERDICTS[status]

    @property
    def search(self) -> Any:
        """The `Search` record, in which a tool may change the weights before it advances."""
        return self._memory[0]["solver"]["search"]

    @property
    def moves(self) -> tuple[Move, ...]:
        return decode_moves(self._memory[0]["moves"][: self._length])
