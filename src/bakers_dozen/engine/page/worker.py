"""The memory of the solver's worker."""

from bakers_dozen.engine.coach.cause import Inquiry
from bakers_dozen.engine.coach.crux import Crux
from bakers_dozen.engine.coach.turning_point import Bisection
from bakers_dozen.engine.page.position import Page
from bakers_dozen.engine.par.par import Par
from bakers_dozen.engine.players.fallible import Fallible
from bakers_dozen.engine.puzzles.maker import Maker
from bakers_dozen.engine.solving.solver import Solver


class Worker:
    page: Page
    bisection: Bisection
    inquiry: Inquiry
    crux: Crux
    player: Fallible
    maker: Maker
    solver: Solver
    par: Par
