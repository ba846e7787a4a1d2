"""The sweep's turn on a position. Where its sets grow large, wins are many, so scouts go ahead."""

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.rules.chance import scramble
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.outline import ALL_RANKS, Ground, set_lens
from bakers_dozen.engine.search.table import Node, Table, clear_table
from bakers_dozen.engine.search.walk import Clock, Outcome, Walk, begin_walk, run_walk
from bakers_dozen.engine.sweep.sweep import TABLE_NODES, run_sweep, sweep_in
from bakers_dozen.engine.sweep.trace import pick_position


@compiled
def _begin_scout(
    table: Table, scout: Walk, nodes: Array[Node], frames: Array[Frame], seed: int, now: int
) -> None:
    sweep = sweep_in(nodes)
    clear_table(table, nodes)
    pick_position(sweep, frames[1].outline)
    set_lens(scout.lens, ALL_RANKS, ALL_RANKS, 0, 1)
    scout.checked, scout.seed = False, scramble((seed << 48) + now)
    begin_walk(table, scout, frames, frames[1].outline, 0)
    sweep.scout_ends = now + min(sweep.weights.stage_scout_nodes, TABLE_NODES // 2)


@compiled
def run_turn(
    ground: Ground,
    table: Table,
    scout: Walk,
    nodes: Array[Node],
    frames: Array[Frame],
    clock: Clock,
) -> Outcome:
    """WON: the scout's path wins from the position that was picked, unless ranks are ignored."""
    sweep, limit = sweep_in(nodes), clock.limit
    while clock.nodes < limit:
        if clock.nodes < sweep.scout_ends:
            clock.limit = min(limit, sweep.scout_ends)
            outcome = run_walk(ground, table, scout, nodes, frames, clock)
            clock.limit = limit
            if outcome == Outcome.WON:
                return outcome
            if outcome != Outcome.PAUSED:
                sweep.scout_ends = 0
            continue
        status = run_sweep(nodes, clock)
        if status == Outcome.LOST:
            return Outcome.LOST
        if status == Outcome.OUT_OF_MEMORY:
            return Outcome.OUT_OF_MEMORY
        if status != Outcome.PAUSED and not sweep.mover.start.ignored:
            _begin_scout(table, scout, nodes, frames, ground.seed, clock.nodes)
        elif status == Outcome.WON:
            return Outcome.WON
    return Outcome.PAUSED
