"""The daily deal: the first winnable number of a sequence that the game and the date fix.

Whether a deal can be won is a fact, so a better solver finds the same deal. The sequence must
never change.
"""

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.rules.chance import draw, scramble

_DEALS = 999_999


@compiled
def daily_candidate(game: int, date: int, attempt: int) -> int:
    """`game` is its place in the table of games; `date` is written like 20270131."""
    return 1 + draw(scramble(date * 64 + game), attempt, _DEALS)
