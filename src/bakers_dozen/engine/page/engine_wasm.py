"""engine.wasm: the rules, for the main thread. Play waits for it, so it is kept small."""

from bakers_dozen.engine.page import editing, gestures, position, setup, table

MODULES = (position, setup, table, gestures, editing)
