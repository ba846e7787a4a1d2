"""Closing in on par from both sides, a slice of work at a time.

Iterative deepening raises the lower bound. Ever wider beams lower the upper one, which spares the
deepening its last and longest pass.
"""

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.par.deepening import DEEPEST, Deepening, begin_deepening, deepen, play_win
from bakers_dozen.engine.par.visits import clear_visits, visits_at
from bakers_dozen.engine.rules.board import HOME, Board
from bakers_dozen.engine.rules.line import Line, copy_line
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.shorten.beam import USUAL_WIDTH, WIDEST
from bakers_dozen.engine.shorten.shortener import Shortener, begin_shortening, shorten

_HEAD_START = 5000
"""Nodes of deepening before the first beam."""
_HOPELESS_GAP = 6
"""If the best line has this many builds more than the lower bound, par is unlikely to be proved.
With cells the bound starts lower and rises faster, so each allows two more."""
_HOPELESS_SHARE = 8
"""A shorter line is then worth more, so the beams get this many nodes for each one of deepening."""


class Par:
    start: Board
    line: Line
    """The best win known. The caller sets this and `start`, and then calls `begin_par`."""
    builds: int
    nodes: int
    next_beam: int
    """The count of nodes at which the beams have their next turn."""
    board: Board
    draft: Line
    """What the shortener works on. It counts every move, so its gain may not be a build less."""
    search: Deepening
    """Its `limit` is the lower bound."""


@compiled
def _count_builds(line: Line) -> int:
    builds = 0
    for index in range(line.length):
        builds += line.steps[index].target != HOME
    return builds


@compiled
def begin_par(par: Par, shortener: Shortener, nodes: Array[Node]) -> None:
    """From here on the search owns the shortener and the nodes, which may be the solver's."""
    par.builds = _count_builds(par.line)
    par.nodes = 0
    par.next_beam = _HEAD_START
    copy_line(par.line, par.draft, par.line.length)
    begin_shortening(shortener, 2 * USUAL_WIDTH)
    begin_deepening(par.search, par.start)
    clear_visits(nodes)


@compiled
def is_hopeless(par: Par) -> bool:
    return par.builds - par.search.limit > _HOPELESS_GAP + 2 * par.start.rules.cells


@compiled
def _shorten(par: Par, shortener: Shortener) -> None:
    work, width = shorten(shortener, par.start, par.draft), shortener.beam.width
    par.nodes += work
    # With cells a node of deepening is cheaper, and a wider beam seldom gains.
    pause = work * width * (1 + par.start.rules.cells) // 100
    par.next_beam = par.nodes + (work // _HOPELESS_SHARE if is_hopeless(par) else pause)
    if not work and width == WIDEST:
        par.next_beam = 1 << 62
    elif not work:
        begin_shortening(shortener, min(2 * width, WIDEST))


@compiled
def advance_par(par: Par, shortener: Shortener, nodes: Array[Node], budget: int) -> bool:
    """Work for about so many nodes; True when done. How work is sliced never alters the result."""
    search, end = par.search, par.nodes + budget
    while search.limit < min(par.builds, DEEPEST):
        if par.nodes >= end:
            return False
        if par.nodes >= par.next_beam:
            _shorten(par, shortener)
        else:
            deepen(search, visits_at(nodes, 0))
            par.nodes += 1
            if not search.has_won:
                continue
            par.board = par.start
            play_win(search, par.board, par.draft)
        if _count_builds(par.draft) < par.builds:
            par.builds = _count_builds(par.draft)
            copy_line(par.draft, par.line, par.draft.length)
    return True
