"""The search against a plain one that prunes nothing."""

import os
import subprocess
import sys
from itertools import islice

import pytest

from bakers_dozen import GAMES, Verdict
from tools.cross_check import compare, overridden_games


@pytest.mark.parametrize("game", GAMES)
def test_every_lens_agrees_with_a_plain_search_near_the_edge(game):
    verdicts = list(islice(compare(GAMES[game], seed=7), 200))
    assert min(map(verdicts.count, (Verdict.WINNABLE, Verdict.UNWINNABLE))) >= 30


@pytest.mark.parametrize(
    "game", overridden_games(), ids=lambda game: f"{game.id}-{game.fill}-{game.take_back}"
)
def test_so_it_does_with_overridden_rules(game):
    assert set(islice(compare(game, seed=7), 50)) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_no_index_is_out_of_bounds_even_when_memory_runs_out():
    program = """
from bakers_dozen import GAMES, Position, deal, solve
from bakers_dozen.model.cards import DECK
for game in GAMES.values():
    for number in range(1, 201 if game.columns == 13 or game.sink_kings else 26):
        solve(deal(number, game), None, max_nodes=100_000, quick=number > 20, memory_mb=1)
    for cards in (DECK, DECK[::-1], DECK[::2] + DECK[1::2]):
        tower = Position((cards, *[()] * (game.columns - 1)), (0, 0, 0, 0), game)
        solve(tower, None, max_nodes=100_000, memory_mb=1)
for number in (32735, 248556):
    for megabytes in (20, 56):
        solve(deal(number), None, max_nodes=1_500_000, memory_mb=megabytes)
for megabytes in (2, 3, 4, 56):
    solve(deal(1087, "streets-and-alleys"), None, max_nodes=300_000, memory_mb=megabytes)
"""
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
