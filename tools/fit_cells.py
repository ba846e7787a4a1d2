"""Fit the weights of the search with cells, and write `engine/cells/fitted.py`.

    python -m tools.fit_cells any-suit|alternate-colours [MILLIONS_OF_NODES]

As in `fit_search`, each deal is solved twice, with opposite random nudges to the weights.
"""

import sys
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from bakers_dozen.engine.cells import fitted
from bakers_dozen.engine.cells.weights import NAMES
from bakers_dozen.model.games import BUILDS, GAMES
from bakers_dozen.rules.deals import deal
from tools.solving import Solving

_GAMES = {
    "any-suit": GAMES["streets-and-alleys"].override(cells=1),
    "alternate-colours": GAMES["vineyard"].override(columns=8, cells=4),
}
_FIRST_DEAL = 2_000_001
_MOST_NODES, _TRIALS_IN_A_STEP, _STEP = 4000, 128, 0.06
_POWER = 0.8
"""Of the nodes, so that one hard deal does not drown the others."""
_OFTEN_COUNTED = ("over_", "again", "digs_", "low_foot", "card_left", "cell_rank", "stuck")
"""These get smaller nudges."""


def fit(build: str, weights: np.ndarray, most_nodes: int) -> np.ndarray:
    solving, chance = Solving(deal(1, _GAMES[build])), np.random.default_rng(1)
    both: Any = solving.search.best_first.weights
    machine, in_use = solving.machine, np.frombuffer(both, np.int64)

    def nodes(trial: np.ndarray) -> int:
        machine.call("start_solver", True)
        in_use[:] = trial.round()
        return machine.numbers("run_solver", _MOST_NODES)[2]

    sizes = np.array([2.5 if name.startswith(_OFTEN_COUNTED) else 10 for name in NAMES * 2])
    deals, spent, (trend, spread) = count(_FIRST_DEAL), 0, np.zeros((2, len(sizes)))
    for step in count(1):
        slope = np.zeros_like(sizes)
        for nudge in chance.standard_normal((_TRIALS_IN_A_STEP, len(sizes))):
            machine.call("deal_again", next(deals))
            one, other = nodes(weights + sizes * nudge), nodes(weights - sizes * nudge)
            slope += (one**_POWER - other**_POWER) * nudge
            spent += one + other
        if spent >= most_nodes:
            break
        trend += (slope - trend) / min(step, 5)
        spread += (slope**2 - spread) / min(step, 50)
        weights = weights - _STEP * (1 - spent / most_nodes) * sizes * trend / spread**0.5
    return weights.round()


def main() -> None:
    build, millions = sys.argv[1], float(sys.argv[2]) if sys.argv[2:] else 50
    table = np.array([fitted.FITTED[name] for name in NAMES]).T.reshape(len(BUILDS), -1)
    table[BUILDS.index(build)] = fit(build, table[BUILDS.index(build)], int(millions * 1e6))
    values = table.reshape(-1, len(NAMES)).T.tolist()
    rows = (f'    "{name}": {tuple(row)},\n' for name, row in zip(NAMES, values, strict=True))
    text = f'"""{fitted.__doc__}"""\n\nFITTED = {{\n{"".join(rows)}}}\n'
    Path(fitted.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
