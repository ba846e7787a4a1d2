"""Grades, checked against par as `solve` finds it for each position by itself."""

from itertools import islice, pairwise

import pytest

from bakers_dozen import GAMES, InputError, Verdict, deal, review, simulate, solve
from bakers_dozen.rules.lines import replay
from tests.games import winnable_deal
from tools.casual_player import play_casually
from tools.loss_causes import losses
from tools.measure_teaching import broken_ideas

THREE_OVER = [
    "4S-12",
    "6S-10",
    "7H-7",
    "5S-10",
    "3D-F",
    "JC-6",
    "4D-F",
    "7D-9",
    "6H-9",
    "3H-5",
    "TH-2",
]


def par(position):
    found = solve(position, None, shortest=True)
    assert found.builds == found.at_least
    return found.builds


def positions_of(start, moves):
    return [replay(start, moves[:count]).end for count in range(len(moves) + 1)]


def test_the_three_moves_that_wasted_a_build_are_named():
    grades = review(deal(763826), THREE_OVER, grade=True).grades
    assert [grade.cost for grade in grades] == [0] * 7 + [1, 1, 0, 1]
    assert all(grade.proved and not grade.lost for grade in grades)
    assert grades[8].to_dict() == {
        "move": "6H-9",
        "lost": False,
        "cost": 1,
        "proved": True,
        "better": "6H-7",
        "idea": "order",
        "only": False,
    }


@pytest.mark.parametrize(
    ("game", "number"), [("bakers-dozen", 3), ("portuguese", 3), ("freecell", 3)]
)
def test_the_costs_of_a_win_add_up_and_each_better_move_costs_nothing(game, number):
    start = deal(number, game)
    line = replay(start, simulate(start, "student"))
    assert line.end.is_won
    moves = line.own_moves
    grades, positions = review(start, moves, None, grade=True).grades, positions_of(start, moves)
    builds = sum(move.column is not None for move in moves)
    assert sum(grade.cost for grade in grades) == builds - par(start) > 0
    for grade, (before, after) in zip(grades, pairwise(positions), strict=True):
        assert grade.proved and (grade.better is None) == (grade.cost == 0)
        if grade.cost:
            assert grade.cost == par(after) + bool(grade.move.column) - par(before)
            assert par(before.play(grade.better)) + bool(grade.better.column) == par(before)
        if grade.idea:
            assert grade.idea in broken_ideas(before, grade.move)
            assert grade.idea not in broken_ideas(before, grade.better)


def test_a_take_back_costs_a_build():
    start = deal(3, "portuguese")
    moves = replay(start, solve(start, shortest=True).moves).own_moves
    for count, position in enumerate(positions_of(start, moves)):
        out = set().union(*position.columns)
        backs = [move for move in position.legal_moves() if move.card not in out]
        if backs and count > 15:
            break
    line = [*moves[:count], backs[0], f"{backs[0].card}-F", *moves[count:]]
    grades = review(start, line, grade=True).grades
    assert [grade.cost for grade in grades] == [0] * count + [1] + [0] * (len(grades) - count - 1)


def test_a_lost_game_has_one_losing_move_and_no_cost_from_there_on():
    only = 0
    for number, moves, plain in islice(losses(GAMES["good-measure"], most_moves=25), 4):
        found, last = (
            review(deal(number, "good-measure"), moves, 0.2, grade=True),
            plain.last_winnable,
        )
        assert plain.grades is None
        assert [grade.lost for grade in found.grades] == [at == last for at in range(len(moves))]
        assert [grade.cost is None for grade in found.grades] == [
            at >= last for at in range(len(moves))
        ]
        losing = found.grades[last]
        assert (losing.better, losing.idea) == (found.cause.line[0], found.cause.idea)
        positions = play_casually(deal(number, "good-measure"), number, 25)[1]
        for position, grade in zip(positions, found.grades, strict=False):
            for other in position.legal_moves() if grade.only else ():
                only += 1
                wins = solve(position.play(other), quick=True).verdict is Verdict.WINNABLE
                assert wins == (other == grade.move)
    assert only


def test_a_cost_that_time_does_not_allow_to_prove_says_so():
    start = deal(winnable_deal("beleaguered-castle"), "beleaguered-castle")
    moves = replay(start, solve(start).moves).own_moves
    grades = review(start, moves, 0.001, grade=True).grades
    assert grades[-1].proved and not grades[0].proved


def test_grade_is_a_flag():
    with pytest.raises(InputError, match="grade"):
        review(deal(1), [], grade="yes")
