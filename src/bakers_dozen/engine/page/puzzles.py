"""Making a puzzle."""

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.page.worker import Worker
from bakers_dozen.engine.puzzles.maker import begin_puzzle, try_endgame
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node


@compiled
def start_puzzle(worker: Worker, number: int) -> int:
    """For the game that has been set up."""
    worker.maker.board = worker.page.board
    begin_puzzle(worker.maker, number)
    return 0


@compiled
def run_puzzle(worker: Worker, nodes: Array[Node], frames: Array[Frame], tries: int) -> int:
    """Lists whether the puzzle was found in so many more tries. If so, it is the position."""
    worker.page.output[0] = False
    for _ in range(tries):
        if try_endgame(worker.maker, worker.solver.search, nodes, frames):
            worker.page.board = worker.maker.board
            worker.page.output[0] = True
            break
    return 1
