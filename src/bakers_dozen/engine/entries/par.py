"""Searching for par, from the line that the solver has just found."""

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.entries.position import Page
from bakers_dozen.engine.par.par import Par, advance_par, begin_par, is_hopeless
from bakers_dozen.engine.rules.line import copy_line
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.solving.solver import Solver


@compiled
def start_par(par: Par, solver: Solver, nodes: Array[Node]) -> int:
    par.start = solver.start
    copy_line(solver.line, par.line, solver.line.length)
    begin_par(par, solver.shortener, nodes)
    return 0


@compiled
def run_par(page: Page, par: Par, solver: Solver, nodes: Array[Node], budget: int) -> int:
    """Lists: done, the lower bound, nodes so far. The best line becomes the solver's."""
    page.output[0] = advance_par(par, solver.shortener, nodes, budget)
    page.output[1] = par.search.limit
    page.output[2] = par.nodes
    copy_line(par.line, solver.line, par.line.length)
    return 3


@compiled
def is_par_far(par: Par) -> int:
    """Whether the best line is still so far over the lower bound that it may be much too long."""
    return int(is_hopeless(par))
