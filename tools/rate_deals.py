"""Set the difficulty bands on some deals, and check them on others with another simulated player.

python -m tools.rate_deals
"""

from statistics import mean, quantiles, stdev
from typing import Any

from bakers_dozen.analysis.survey import survey
from bakers_dozen.engine.coach.difficulty import Difficulty, rate
from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.native.workspace import encode_layout, encode_rules, record
from bakers_dozen.engine.players.fallible import Fallible
from bakers_dozen.engine.rules.board import Board
from bakers_dozen.engine.rules.dealing import set_rules, set_up
from bakers_dozen.model.games import GAMES, Game
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.deals import deal
from tools.casual_player import play_casually

SETTING_DEALS = range(1_000_001, 1_001_001)
CHECKING_DEALS = range(1, 2401)
CASUAL_PLAYS = 6


@callable_from_python
@compiled
def _rate(player: Fallible, board: Board, rules: Any, cards: Any, game: int) -> tuple[int, int]:
    set_rules(board, rules)
    set_up(board, cards)
    return rate(player, board, game)


def rating(game: Game, number: int) -> tuple[int, Difficulty]:
    """The fallible player's wins, and the band that they fall in."""
    board = encode_rules(game), encode_layout(deal(number, game).layout)
    band, wins = _rate(record(Fallible), record(Board), *board, list(GAMES).index(game.id))
    return wins, Difficulty(band)


def winnable(game: Game, numbers: range) -> list[int]:
    return [
        found.deal for found in survey(game, numbers, 10**8) if found.verdict is Verdict.WINNABLE
    ]


def casual_share(game: Game, number: int) -> float:
    plays = (play_casually(deal(number, game), seed)[1] for seed in range(CASUAL_PLAYS))
    return mean(positions[-1].is_won for positions in plays)


def main() -> None:
    for game in GAMES.values():
        wins = [rating(game, number)[0] for number in winnable(game, SETTING_DEALS)]
        print(game.id, "thirds at", quantiles(wins, n=3), "wins")
        shares: dict[Difficulty, list[float]] = {band: [] for band in Difficulty}
        for number in winnable(game, CHECKING_DEALS):
            shares[rating(game, number)[1]].append(casual_share(game, number))
        for band, found in shares.items():
            margin = 1.96 * stdev(found) / len(found) ** 0.5
            print(
                f"  {band.name:6} {len(found)} deals: {mean(found):.1%} ± {margin:.1%}", flush=True
            )


if __name__ == "__main__":
    main()
