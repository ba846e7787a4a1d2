"""What tests that loop over every game need, so that a new game needs no change to them."""

from functools import cache
from itertools import count

from bakers_dozen import GAMES, Verdict, deal, solve

FIRST_GAMES = list(GAMES)[:5]


def share(game, cases):
    """The cases to try. Later games mix the same rules and take longer: they get an eighth."""
    return cases if game in FIRST_GAMES else cases // 8


@cache
def winnable_deal(game):
    return next(n for n in count(2) if solve(deal(n, game), quick=True).verdict is Verdict.WINNABLE)
