"""Label moves with the oracle, fit a move chooser to them, and play it on other deals.

pip install scikit-learn
python examples/train_a_player.py --train 100 --test 300
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import tee

from sklearn.ensemble import HistGradientBoostingRegressor

from bakers_dozen import GAMES, Move, Position, Verdict, deal, move_verdicts, solve_many

Choice = tuple[Position, Move]
FIRST_TRAINING_DEAL = 1_000_001
MOST_MOVES = 2000


def features(position: Position, move: Move) -> list[int]:
    card, home = move.card, position.foundations
    tops = [column[-1] for column in position.columns if column]
    under = next((column[:-1] for column in position.columns if card in column), ())
    target = position.columns[move.column - 1] if move.column else ()
    facts = [move.column is None, card.rank, card.rank - home[card.suit], card.rank - min(home)]
    facts += [sum(top.rank == card.rank + step for top in tops) for step in (-1, 0, 1)]
    for pile in (under, target):
        waits = [other.rank - home[other.suit] for other in pile]
        top = pile[-1].rank if pile else 15
        facts += [len(pile), top - card.rank, waits[-1] if pile else 15, min(waits, default=15)]
        facts += [min((other.rank for other in pile), default=15) - card.rank]
        facts += [sum(other.suit == card.suit and other.rank < card.rank for other in pile)]
        facts += [sum(other.rank == top + step for other in tops) for step in (-1, 1)]
    return facts


def labelled(deals: range, game: str) -> Iterator[tuple[list[int], int]]:
    """Along each solution: 1 for the solver's move, 0 for another that wins, -1 for a loser."""
    starts, to_solve = tee(deal(number, game) for number in deals)
    for position, result in zip(starts, solve_many(to_solve), strict=True):
        for best in result.moves:
            if position == position.autoplay():
                for move, verdict in move_verdicts(position).items():
                    if verdict is not Verdict.UNKNOWN:
                        label = int(move == best) if verdict is Verdict.WINNABLE else -1
                        yield features(position, move), label
            position = position.play(best)


def rule_of_thumb(choices: list[Choice]) -> list[float]:
    """Home if it can, or else uncover the lowest card."""

    def score(position: Position, move: Move) -> float:
        column = next(column for column in position.columns if move.card in column)
        return 0 if move.column is None else -column[-2].rank if len(column) > 1 else -14

    return [score(*choice) for choice in choices]


def fresh_moves(position: Position, seen: set[Position]) -> list[Move]:
    """No take-back, no lone card to an empty column, and no return to an earlier position."""
    heights = {column[-1]: len(column) for column in position.columns if column}
    return [
        move
        for move in position.legal_moves()
        if move.card in heights
        and (move.column is None or heights[move.card] > 1 or position.columns[move.column - 1])
        and position.play(move) not in seen
    ]


def count_wins(player: Callable[[list[Choice]], list[float]], deals: range, game: str) -> int:
    """Play the deals side by side, so that the model scores many moves in each call."""
    games = [(start, {start}) for start in (deal(number, game) for number in deals)]
    wins = 0
    for _ in range(MOST_MOVES):
        turns = [(at, seen, moves) for at, seen in games if (moves := fresh_moves(at, seen))]
        if not turns:
            break
        scores = iter(player([(at, move) for at, _, moves in turns for move in moves]))
        games = [
            (at.play(max(moves, key=lambda _: next(scores))), seen) for at, seen, moves in turns
        ]
        for position, seen in games:
            seen.add(position)
            wins += position.is_won
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a move chooser on the oracle's verdicts.")
    parser.add_argument("--train", type=int, default=300, help="deals to label")
    parser.add_argument("--test", type=int, default=300, help="other deals to play")
    parser.add_argument("--game", choices=GAMES, default="bakers-dozen")
    chosen = parser.parse_args()

    training = range(FIRST_TRAINING_DEAL, FIRST_TRAINING_DEAL + chosen.train)
    rows, labels = zip(*labelled(training, chosen.game), strict=True)
    print(f"Labelled {len(labels):,} moves, of which {labels.count(-1):,} lose.")
    model = HistGradientBoostingRegressor(random_state=0).fit(rows, labels)

    def fitted(choices: list[Choice]) -> list[float]:
        return list(model.predict([features(*choice) for choice in choices]))

    for name, player in (("rule-of-thumb", rule_of_thumb), ("fitted", fitted)):
        wins = count_wins(player, range(1, chosen.test + 1), chosen.game)
        print(f"The {name} player wins {wins} of {chosen.test} deals ({wins / chosen.test:.1%}).")


if __name__ == "__main__":
    main()
