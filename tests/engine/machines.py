"""The page's entry points, run natively and as WebAssembly."""

from functools import cache

import numpy as np
import wasmtime

from bakers_dozen import GAMES
from bakers_dozen.engine.compiling.compiler import callable_from_python, interpreted
from bakers_dozen.engine.compiling.records import allocate, dtype_of
from bakers_dozen.engine.native.workspace import MOVES, VERDICTS
from bakers_dozen.engine.page.position import Page
from bakers_dozen.engine.page.worker import Worker
from bakers_dozen.engine.rules.board import HOME
from bakers_dozen.engine.rules.codec import encode_move
from tools.build_wasm import FOLDER, contents_of, entry_points, memory_sizes


def code_of(move):
    return interpreted(encode_move)(move.card, HOME if move.column is None else move.column - 1)


class Machine:
    def numbers(self, name, *arguments):
        length = self.call(name, *arguments)
        return self.page["output"][:length].tolist()

    def moves(self, name, *arguments):
        return [MOVES[code] for code in self.numbers(name, *arguments)]

    def go_to(self, game, number, moves=()):
        self.call("start_deal", list(GAMES).index(game), number)
        self.call("open_deal")
        for move in moves:
            assert self.call("play_move", code_of(move)) == 0


@cache
def _native_entry(name):
    return callable_from_python(entry_points(contents_of("engine.wasm"))[name])


class Native(Machine):
    def __init__(self):
        self.page = allocate(Page, 1)[0]

    def call(self, name, *arguments):
        return _native_entry(name)(self.page, *arguments)


class Wasm(Machine):
    def __init__(self, name="solver.wasm"):
        self.store = wasmtime.Store()
        module = wasmtime.Module.from_file(self.store.engine, FOLDER / name)
        self.exports = wasmtime.Instance(self.store, module, []).exports(self.store)
        self.address = self.exports["__heap_base"].value(self.store)
        sizes = memory_sizes(contents_of(name))
        self.nodes = self.address + sizes["pageBytes"]
        self.frames = self.nodes + sizes.get("nodeBytes", 0)
        memory = self.exports["memory"]
        memory.grow(self.store, (self.frames + sizes.get("frameBytes", 0)) >> 16)
        self.buffer = memory.get_buffer_ptr(self.store)
        self.page = self.overlay(Page)

    def overlay(self, record):
        return np.frombuffer(self.buffer, dtype_of(record), 1, self.address)[0]

    def call(self, name, *arguments):
        return self.exports[name](self.store, self.address, *(*arguments, 0, 0, 0)[:3])

    def solve(self, quick, slice_nodes):
        """The verdict, every move of the line, and the nodes."""
        self.call("start_solver", int(quick))
        done = False
        while not done:
            done, status, nodes = self.numbers("run_solver", self.nodes, self.frames, slice_nodes)
        line = self.overlay(Worker)["solver"]["line"]
        steps = line["steps"][: line["length"]].tolist()
        moves = tuple(
            MOVES[interpreted(encode_move)(card, target)] for card, _, target, *_ in steps
        )
        return VERDICTS[status], moves, nodes
