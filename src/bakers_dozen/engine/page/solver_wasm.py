"""solver.wasm: the solver and the coach, for the worker."""

from bakers_dozen.engine.page import coach, losses, par, position, puzzles, setup, solving
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node
from bakers_dozen.engine.solving.memory import share_memory

MODULES = (position, setup, solving, par, coach, losses, puzzles)
SEARCH_MEGABYTES = 56
"""With the Worker record and engine.wasm's memory, under 64 MB."""
_NODES, _FRAMES = share_memory(SEARCH_MEGABYTES)
TABLES = [("nodeBytes", Node, _NODES), ("frameBytes", Frame, _FRAMES)]
