"""Numba does not support compiling to 32 bits, so solver.wasm is checked node for node."""

import pytest

from bakers_dozen import GAMES, deal, solve
from bakers_dozen.engine.page.solver_wasm import SEARCH_MEGABYTES
from tests.engine.machines import Wasm
from tests.engine.test_plan import LOST_BY_PLAN, WON_BY_PLAN
from tests.engine.test_sweep import LOST_BY_SWEEP, WON_BY_SWEEP
from tests.games import share
from tools.build_wasm import CONTENTS, is_fresh
from tools.casual_player import play_casually


@pytest.fixture(scope="module")
def wasm():
    return Wasm()


def natively(position, quick):
    result = solve(position, None, quick=quick, memory_mb=SEARCH_MEGABYTES)
    return result.verdict, result.moves, result.nodes


@pytest.mark.parametrize("name", CONTENTS)
def test_each_file_was_built_from_this_source(name):
    assert is_fresh(name), "run `make wasm`"


def test_its_memory_stays_under_64_megabytes(wasm):
    assert wasm.exports["memory"].data_len(wasm.store) < 60 * 2**20


@pytest.mark.parametrize("game", GAMES)
def test_deals_agree_in_verdict_line_and_nodes_however_the_work_is_sliced(wasm, game):
    for number in range(1, 1 + share(game, 300)):
        quick = number > 15
        wasm.call("start_deal", list(GAMES).index(game), number)
        assert wasm.solve(quick, 7 * number) == natively(deal(number, game), quick), number


@pytest.mark.parametrize("game", GAMES)
def test_positions_from_play_agree(wasm, game):
    for number in range(1, 1 + share(game, 30)):
        moves, positions = play_casually(deal(number, game), number, most_moves=20)
        wasm.go_to(game, number, moves)
        assert wasm.solve(False, 10_000) == natively(positions[-1], False), number


@pytest.mark.parametrize("number", [WON_BY_PLAN, LOST_BY_PLAN])
def test_the_planner_agrees(wasm, number):
    wasm.call("start_deal", 0, number)
    assert wasm.solve(False, 7_001) == natively(deal(number), False)


@pytest.mark.parametrize("number", [WON_BY_SWEEP, LOST_BY_SWEEP])
def test_the_sweep_agrees(wasm, number):
    wasm.call("start_deal", list(GAMES).index("streets-and-alleys"), number)
    assert wasm.solve(True, 7_001) == natively(deal(number, "streets-and-alleys"), True)
