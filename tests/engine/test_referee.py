"""The replay that every win passes agrees with the readable rules."""

from random import Random

import numpy as np
import pytest

from bakers_dozen import GAMES, IllegalMoveError, Move, Position, deal, solve
from bakers_dozen.engine.native.referee import Referee
from bakers_dozen.engine.native.solving import Solving
from bakers_dozen.engine.native.workspace import MOVES, encode_layout
from bakers_dozen.model.cards import DECK
from bakers_dozen.rules.legality import cards_accepted

CODES = {move: code for code, move in MOVES.items()}


def referee_says(position, line):
    referee = Referee(position.game, cards_accepted(position.game))
    codes = np.array([CODES[move] for move in line], np.int16)
    return referee.wins(encode_layout(position.layout), codes)


def rules_say(position, line):
    try:
        for move in line:
            position = position.play(move)
    except IllegalMoveError:
        return False
    return position.is_won


def altered(line, chance):
    """With a move left out, put off, sent elsewhere, or made and unmade for nothing."""
    place = chance.randrange(len(line) - 1)
    before, move, after = line[:place], line[place], line[place + 1 :]
    column = chance.choice([None, *range(1, 15)])
    yield before + after
    yield (*before, after[0], move, *after[1:])
    yield (*before, Move(move.card, column), *after)
    yield (*before, Move(move.card, column), move, *after)
    yield (*before, move, Move(move.card, column), move, *after)
    yield (*before, Move(chance.choice(DECK), column), move, *after)


@pytest.mark.parametrize("game", GAMES)
def test_an_altered_line_passes_just_when_it_wins_by_the_readable_rules(game):
    solved = ((start := deal(n, game), solve(start, quick=True).moves) for n in range(1, 20))
    start, line = next(found for found in solved if found[1])
    chance, answers = Random(1), set()
    for _ in range(120):
        for other in altered(line, chance):
            answers.add(answer := rules_say(start, other))
            assert referee_says(start, other) == answer, other
    assert answers == {True, False}


@pytest.mark.parametrize(("game", "wins"), [("portuguese", True), ("bakers-dozen", False)])
def test_only_the_top_card_of_a_foundation_comes_back_and_only_where_the_rules_allow(game, wins):
    start = Position.parse("Foundations: C-Q D-K H-Q S-K\n: KC\n: KH" + "\n:" * 11, game)
    assert referee_says(start, map(Move.parse, ["QC-2", "QC-F", "KC-F", "KH-F"])) == wins
    assert not referee_says(start, map(Move.parse, ["QD-2", "QD-F", "KC-F", "KH-F"]))


def test_solve_never_returns_a_line_that_fails_the_replay(monkeypatch):
    whole = Solving.codes.fget
    monkeypatch.setattr(Solving, "codes", property(lambda solving: whole(solving)[:-1]))
    with pytest.raises(RuntimeError, match="does not win"):
        solve(deal(1), quick=True)
