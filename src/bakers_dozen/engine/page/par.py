"""Searching for par, from the line that the solver has just found."""

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.page.worker import Worker
from bakers_dozen.engine.par.par import advance_par, begin_par
from bakers_dozen.engine.rules.line import copy_line
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node


@compiled
def start_par(worker: Worker, nodes: Array[Node]) -> int:
    worker.par.start = worker.solver.start
    copy_line(worker.solver.line, worker.par.line, worker.solver.line.length)
    begin_par(worker.par, worker.solver.shortener, nodes)
    return 0


@compiled
def run_par(worker: Worker, nodes: Array[Node], frames: Array[Frame], budget: int) -> int:
    """Lists: done, the lower bound, nodes so far. The best line becomes the solver's."""
    par = worker.par
    worker.page.output[0] = advance_par(par, worker.solver.shortener, nodes, budget)
    worker.page.output[1] = par.search.limit
    worker.page.output[2] = par.nodes
    copy_line(par.line, worker.solver.line, par.line.length)
    return 3
