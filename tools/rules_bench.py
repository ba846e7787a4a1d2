"""Times the readable rules: `legal_moves` with `play`, along seeded random games.

With the source folder of another version as its argument, it times that too, in the same run:

    python -m tools.rules_bench [OTHER/src]
"""

import argparse
import importlib
import sys
from pathlib import Path
from random import Random
from time import process_time
from types import ModuleType

DEALS, LONGEST_GAME, ROUNDS = 20, 60, 3


def _import_from(folder: Path) -> ModuleType:
    for name in [name for name in sys.modules if name.partition(".")[0] == "bakers_dozen"]:
        del sys.modules[name]
    sys.path.insert(0, str(folder))
    try:
        return importlib.import_module("bakers_dozen")
    finally:
        del sys.path[0]


def _microseconds_a_move(library: ModuleType, game: str) -> float:
    starts = [library.deal(number, game) for number in range(1, DEALS + 1)]
    chance, played, started = Random(1), 0, process_time()
    for position in starts:
        for _ in range(LONGEST_GAME):
            if not (moves := position.legal_moves()):
                break
            position = position.play(chance.choice(moves))
            played += 1
    return (process_time() - started) / played * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?")
    folder = parser.parse_args().other
    other = _import_from(folder) if folder else None
    ours = _import_from(Path(__file__).parents[1] / "src")
    for game in ours.GAMES:
        now = min(_microseconds_a_move(ours, game) for _ in range(ROUNDS))
        report = f"{game:20}{now:6.1f} µs"
        if other and game in other.GAMES:
            then = min(_microseconds_a_move(other, game) for _ in range(ROUNDS))
            report += f", against {then:.0f} µs: {then / now:.0f} times as fast"
        print(report)


if __name__ == "__main__":
    main()
