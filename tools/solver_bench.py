"""Times `solve(quick=True)` beside another version of it, in one run.

    python -m tools.solver_bench OTHER/src [GAME...]

Each version has a process of its own. They take the deals of `bench` in turns, so that whatever
else the machine does slows both alike.
"""

import argparse
import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen

from bakers_dozen.analysis.bench import DEALS

_DEALS_IN_A_TURN = 100
_FIRST_GAMES = [
    "bakers-dozen",
    "portuguese",
    "spanish-patience",
    "good-measure",
    "castles-in-spain",
]
_WORKER = """
import sys, time
from bakers_dozen import deal, solve
from bakers_dozen.analysis.solve import warm_up

warm_up()
for request in sys.stdin:
    game, *numbers = request.split()
    positions = [deal(int(number), game) for number in numbers]
    started = time.process_time()
    for position in positions:
        solve(position, None, quick=True)
    print(time.process_time() - started, flush=True)
"""


def _start(source: Path) -> "Popen[str]":
    environment = os.environ | {"PYTHONPATH": str(source)}
    command = [sys.executable, "-c", _WORKER]
    return Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=environment)


def _seconds(worker: "Popen[str]", game: str, deals: range) -> float:
    assert worker.stdin and worker.stdout
    print(game, *deals, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("games", nargs="*", default=_FIRST_GAMES)
    arguments = parser.parse_args()
    with _start(Path(__file__).parents[1] / "src") as ours, _start(arguments.other) as other:
        for worker in (ours, other):
            _seconds(worker, arguments.games[0], DEALS[:1])
        for game in arguments.games:
            now = then = 0.0
            for first in range(0, len(DEALS), _DEALS_IN_A_TURN):
                deals = DEALS[first : first + _DEALS_IN_A_TURN]
                now += _seconds(ours, game, deals)
                then += _seconds(other, game, deals)
            rates = f"{len(DEALS) / now:7,.0f} deals a second, against {len(DEALS) / then:,.0f}"
            print(f"{game:20}{rates}: {then / now:.2f} times", flush=True)


if __name__ == "__main__":
    main()
