"""Explain simulated losses in every game, natively and in Chromium.

    python -m tools.loss_causes [LOSSES] > reviews.jsonl

Each review goes to standard output as `review --json` prints it, and the figures to standard error.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from bakers_dozen.analysis.bench import percentile
from bakers_dozen.analysis.review import Review, review
from bakers_dozen.analysis.solve import solve
from bakers_dozen.cli.reviews import review_fields
from bakers_dozen.cli.targets import Board
from bakers_dozen.model.games import GAMES, Game
from bakers_dozen.model.moves import Move
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.deals import deal
from tools.casual_player import play_casually
from tools.chromium import SITE, open_chromium, open_page

# All that the page asks between the verdict and the sentence, timed on the main thread.
_TIME_EACH = """async (spots) => {
    window.timed ??= new (await import("./engine/solver.js")).Solver();
    await timed.verdict({ ...spots[0], moves: [] });
    const results = [];
    for (const spot of spots) {
        const start = performance.now();
        const { firstLost } = await timed.turningPoint(spot);
        const found = performance.now();
        const cause = await timed.cause({ ...spot, moves: spot.moves.slice(0, firstLost) });
        await timed.blockade(spot);
        results.push([performance.now() - found, performance.now() - start, cause?.victim]);
    }
    return results;
}"""


def losses(game: Game, most_moves: int = 120) -> Iterator[tuple[int, list[Move], Review]]:
    """The winnable deals that the simulated casual player loses, with its moves and the review."""
    for number in count(1):
        start = deal(number, game)
        if solve(start, quick=True).verdict is Verdict.WINNABLE:
            moves, _ = play_casually(start, number, most_moves)
            found = review(start, moves)
            if found.verdict is Verdict.UNWINNABLE:
                yield number, moves, found


def measure(page: Any, game: Game, wanted: int) -> list[object]:
    tally: Counter[str] = Counter()
    spots, victims = [], []
    for number, moves, found in islice(losses(game), wanted):
        print(json.dumps(review_fields(Board.dealt(number, game), found)))
        spots.append({"game": game.id, "deal": number, "moves": list(map(str, moves))})
        victims.append(found.cause and str(found.cause.victim))
        if found.cause:
            tally.update({"cause": 1, "proved": found.cause.proved, found.cause.kind: 1})
    alone, whole, on_page = zip(*page.evaluate(_TIME_EACH, spots), strict=True)
    alike = sum(ours == theirs for ours, theirs in zip(victims, on_page, strict=True))
    times = [(alone, 50), (alone, 99), (whole, 99), (whole, 100)]
    return [
        *(tally[name] for name in ("cause", "proved", "took", "covered", "needed")),
        alike,
        *(round(percentile(*figure)) for figure in times),
    ]


def main() -> None:
    wanted = int(sys.argv[1]) if sys.argv[1:] else 200
    print(
        "game, losses, with a cause, proved, took, covered, needed, the same in Chromium, "
        "ms for the cause: median, 99th percentile, with finding the move: 99th percentile, worst",
        file=sys.stderr,
    )
    with open_chromium() as browser, open_page(browser) as page:
        page.goto(SITE + "rules/bakers-dozen.html")
        page.evaluate("history.replaceState(null, '', '../')")
        for game in GAMES.values():
            print(game.id, wanted, *measure(page, game, wanted), sep=", ", file=sys.stderr)


if __name__ == "__main__":
    main()
