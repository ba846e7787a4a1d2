"""Time the page's solver in Chromium: verdicts, hints, turning points, deals and puzzles.

python -m tools.browser_bench [POSITIONS]
"""

import sys
from random import Random
from typing import Any

from bakers_dozen.analysis.bench import long_game, percentile
from bakers_dozen.model.games import GAMES, LAST_PAGE_DEAL, Game
from bakers_dozen.model.puzzles import PUZZLE_GAMES
from bakers_dozen.rules.deals import deal
from tools.casual_player import play_casually
from tools.chromium import SITE, open_chromium, open_page

_DEALS_FOUND, _LONG_GAMES = 20, 50
# Timed as the page sees it: from the call on the main thread to the worker's answer.
_TIME_EACH = """async ([method, calls]) => {
    window.timed ??= new (await import("./engine/solver.js")).Solver();
    const results = [];
    for (const call of calls) {
        const start = performance.now();
        const answer = await timed[method](...call);
        results.push([performance.now() - start, answer?.verdict ?? answer]);
    }
    return results;
}"""


def imperfect_spots(game: Game, count: int) -> list[dict[str, Any]]:
    """One position from each of so many casual games, at a random point before its end."""
    chance, spots = Random(game.id), []
    for _ in range(count):
        number = chance.randint(1, LAST_PAGE_DEAL)
        moves, _ = play_casually(deal(number, game), number)
        played = moves[: chance.randrange(max(1, len(moves)))]
        spots.append({"game": game.id, "deal": number, "moves": list(map(str, played))})
    return spots


def calls_for(game: Game, count: int) -> list[tuple[str, list[list[Any]]]]:
    spots = [[spot] for spot in imperfect_spots(game, count)]
    games = ((number, long_game(game, number)) for number in range(1, 4 * _LONG_GAMES))
    long_spots = [
        [{"game": game.id, "deal": number, "moves": list(map(str, moves))}]
        for number, moves in games
        if moves
    ]
    bands = [[game.id, {"difficulty": band}] for band in ("easy", "medium", "hard")]
    puzzles = [[game.id, number] for number in range(1, count + 1)]
    return [
        ("verdict", spots),
        ("hint", spots),
        ("turningPoint", long_spots[:_LONG_GAMES]),
        ("findDeal", bands * _DEALS_FOUND),
        *([("puzzle", puzzles)] if game.id in PUZZLE_GAMES else []),
    ]


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    print("game, question, calls, median ms, 99th percentile ms, worst ms, winnable, unknown")
    with open_chromium() as browser, open_page(browser) as page:
        page.goto(SITE + "rules/bakers-dozen.html")
        page.evaluate("history.replaceState(null, '', '../')")
        for game in GAMES.values():
            for method, calls in calls_for(game, count):
                times, answers = zip(*page.evaluate(_TIME_EACH, [method, calls]), strict=True)
                figures = (f"{percentile(times, percent):.1f}" for percent in (50, 99, 100))
                counts = map(answers.count, ("winnable", "unknown"))
                print(game.id, method, len(calls), *figures, *counts, sep=", ", flush=True)


if __name__ == "__main__":
    main()
