"""The quick ways to list and make moves agree with the one statement of the rules."""

import dataclasses
import pickle
import random

import pytest

from bakers_dozen import GAMES, IllegalMoveError, Move, deal
from bakers_dozen.model.cards import DECK
from bakers_dozen.rules.table import Table


def positions_of_a_game(game, number):
    position, chance = deal(number, game), random.Random(number)
    for step in range(120):
        if step % 30 == 0:
            yield position
        if not (moves := position.legal_moves()):
            break
        position = position.play(chance.choice([m for m in moves if m.column is None] or moves))
    yield position


@pytest.mark.parametrize("game", GAMES)
def test_every_conceivable_move_is_listed_and_played_exactly_when_it_is_not_refused(game):
    for position in (found for number in (1, 19) for found in positions_of_a_game(game, number)):
        table, legal = Table(position.layout, position.game), position.legal_moves()
        for move in (Move(card, column) for card in DECK for column in (None, *range(-1, 15))):
            assert (table.refusal(move) is None) == (move in legal)
            if move in legal:
                table.play(move)
                assert table.layout == position.play(move).layout
                table = Table(position.layout, position.game)
            else:
                with pytest.raises(IllegalMoveError):
                    table.play(move)
        assert table.layout == position.layout


def test_moves_are_listed_by_column_with_home_first_and_take_backs_last():
    position = deal(19, "portuguese").autoplay().play("JS-9").autoplay()
    tops = [column[-1] for column in position.columns if column]

    def order(move):
        place = tops.index(move.card) if move.card in tops else len(tops) + move.card.suit
        return place, move.column or 0

    moves = position.legal_moves()
    assert moves == sorted(moves, key=order)
    assert moves[-1].card not in tops


def test_a_position_can_be_pickled_and_given_other_rules():
    position = deal(1).play("6H-1")
    assert pickle.loads(pickle.dumps(position)) == position
    stricter = dataclasses.replace(position, game=GAMES["castles-in-spain"])
    assert set(stricter.legal_moves()) < set(position.legal_moves())
