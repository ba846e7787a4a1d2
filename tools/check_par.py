"""Compare par with a plain breadth-first search on small positions, natively and in WebAssembly.

    python -m tools.check_par [POSITIONS_FOR_EACH_GAME]

A good first line could hide a rule that prunes too much. So the search is also run as if it knew no
line, and must then find a shortest one by itself.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from random import Random
from typing import Any

import numpy as np
import wasmtime

from bakers_dozen.analysis.solve import solve
from bakers_dozen.engine.compiling.records import dtype_of
from bakers_dozen.engine.native.par import Job, ParSearch
from bakers_dozen.engine.native.workspace import record
from bakers_dozen.engine.page.worker import Worker
from bakers_dozen.model.cards import DECK
from bakers_dozen.model.games import BUILDS, FILLS, GAMES, Game
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.position import Position
from bakers_dozen.rules.table import Table
from tools.build_wasm import FOLDER, contents_of, memory_sizes
from tools.plain_par import plain_par

EVERY_RULE_SET = [
    Game("house", "House rules", build=build, fill=fill, take_back=take_back)
    for build, fill, take_back in product(BUILDS, FILLS, (False, True))
]
_MOST_PLAIN_POSITIONS = 6_000
_MEGABYTES = 1


def small_positions(game: Game, seed: int) -> Iterator[tuple[Position, int]]:
    """Each with its par, which is at least 2. Uneven foundations make take-backs matter."""
    chance = Random(seed)
    while True:
        base = chance.randint(6, 9)
        foundations = tuple(min(13, base + chance.randint(0, 4)) for _ in range(4))
        cards = [card for card in DECK if card.rank > foundations[card.suit]]
        chance.shuffle(cards)
        width = max(2, min(game.columns, round(len(cards) / chance.uniform(2.5, 4.5))))
        columns = [cards[first::width] for first in range(width)]
        if game.fill == "none":
            columns = [sorted(column, key=lambda card: card.rank < 13) for column in columns]
        position = Position(tuple(map(tuple, columns)), foundations, replace(game, columns=width))
        if solve(position, quick=True, memory_mb=_MEGABYTES).verdict is Verdict.WINNABLE:
            par = plain_par(position, _MOST_PLAIN_POSITIONS)
            if par and par > 1:
                yield position, par


def _forget_the_line(par: Any) -> None:
    par["builds"], par["next_beam"] = 100, 1 << 62


def native_alone(position: Position) -> tuple[int, int, int]:
    """The builds of the line that it finds, the lower bound, and the nodes."""
    search = ParSearch(position.layout, position.game, (), _MEGABYTES)
    _forget_the_line(record(Job)["par"])
    while not search.done:
        search.advance(float("inf"))
    table = Table(position.layout, position.game)
    for move in search.moves:
        table.play(move)
    builds = sum(move.column is not None for move in search.moves)
    return builds if table.is_won else -1, search.at_least, search.nodes


class Wasm:
    """solver.wasm, as the page's worker runs it."""

    def __init__(self) -> None:
        self._store = wasmtime.Store()
        module = wasmtime.Module.from_file(self._store.engine, FOLDER / "solver.wasm")
        exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._exports = exports
        sizes, memory = memory_sizes(contents_of("solver.wasm")), exports["memory"]
        self._address = exports["__heap_base"].value(self._store)
        self._nodes = self._address + sizes["pageBytes"]
        memory.grow(self._store, (self._nodes + sizes["nodeBytes"]) >> 16)
        buffer = memory.get_buffer_ptr(self._store)
        self._worker = np.frombuffer(buffer, dtype_of(Worker), 1, self._address)[0]

    def repeat(self) -> tuple[int, int, int]:
        """As `native_alone`, on the position that it had last."""
        self._worker["solver"]["start"] = record(Job)["par"]["start"]
        self._worker["solver"]["line"]["length"] = 0
        self._exports["start_par"](self._store, self._address, self._nodes, 0, 0)
        par = self._worker["par"]
        _forget_the_line(par)
        self._exports["run_par"](self._store, self._address, self._nodes, 0, 1 << 30)
        return int(par["builds"]), int(par["search"]["limit"]), int(par["nodes"])


def check(game: Game, count: int, wasm: Wasm, seed: int = 0) -> Counter[int]:
    """Raises on a disagreement. Returns how many positions had each par."""
    pars: Counter[int] = Counter()
    for position, par in islice(small_positions(game, seed), count):
        result = solve(position, None, shortest=True, memory_mb=_MEGABYTES)
        alone = native_alone(position)
        found = (result.builds, result.at_least), alone, wasm.repeat()
        if found != ((par, par), (par, par, alone[2]), alone):
            raise AssertionError(f"par is {par}, not {found}, for {position.game}:\n{position}")
        pars[par] += 1
    return pars


def main() -> None:
    count, wasm = int(sys.argv[1]) if sys.argv[1:] else 2000, Wasm()
    for seed, game in enumerate(GAMES.values()):
        pars = check(game, count, wasm, seed)
        print(f"{game.name}: {pars.total():,} agree, par up to {max(pars)}", flush=True)
    each = [check(game, count // 8, wasm, 100) for game in EVERY_RULE_SET]
    print(f"All {len(each)} rule sets: {sum(pars.total() for pars in each):,} agree")


if __name__ == "__main__":
    main()
