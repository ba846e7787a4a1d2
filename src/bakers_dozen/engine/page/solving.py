"""Deciding the position, and reading the line that wins it."""

from bakers_dozen.engine.coach.purpose import Purpose, purpose_of
from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.page.worker import Worker
from bakers_dozen.engine.rules.codec import encode_move
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.search import Status
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.solving.solver import advance_solver, begin_solving

NAMED = (Purpose, Status)


@compiled
def start_solver(worker: Worker, quick: int) -> int:
    worker.solver.start = worker.page.board
    begin_solving(worker.solver, quick)
    return 0


@compiled
def run_solver(worker: Worker, nodes: Array[Node], frames: Array[Frame], budget: int) -> int:
    """Lists: done, verdict, nodes so far."""
    worker.page.output[0] = advance_solver(worker.solver, nodes, frames, budget)
    worker.page.output[1] = worker.solver.verdict
    worker.page.output[2] = worker.solver.nodes
    return 3


@compiled
def list_line(worker: Worker) -> int:
    """Four numbers for each of the player's moves: the move, and what `purpose_of` says."""
    line, count = worker.solver.line, 0
    for index in range(line.length):
        step = line.steps[index]
        # After a take-back a card may be due home, and it is for the player to send it.
        if index == 0 or not step.automatic:
            kind, card, moves = purpose_of(line, index)
            worker.page.output[count] = encode_move(step.card, step.target)
            worker.page.output[count + 1] = kind.value
            worker.page.output[count + 2] = card
            worker.page.output[count + 3] = moves
            count += 4
    return count
