"""The whole search: a main walk through the real game, and probes that rule out its outlines.

A probe is a walk through an easier game. What is lost there is lost in the real one. A position
that the walks do not soon decide goes to the sweep and the planner, which take turns.
"""

from enum import IntEnum
from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, size
from bakers_dozen.engine.compiling.records import Array, Int32
from bakers_dozen.engine.plan.path import trace_path
from bakers_dozen.engine.plan.planner import begin_plan, can_plan, planner_in, run_plan
from bakers_dozen.engine.rules.board import Board
from bakers_dozen.engine.rules.chance import scramble
from bakers_dozen.engine.rules.line import LONGEST_LINE, Line, autoplay, play_safe_cards, wins
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.outline import ALL_RANKS, Ground, set_lens, survey_ground
from bakers_dozen.engine.search.realise import realise
from bakers_dozen.engine.search.schedule import (
    MOST_WINDOWS,
    TURNS,
    Method,
    list_windows,
    nth_attempt,
    nth_turn,
)
from bakers_dozen.engine.search.table import Node, Table, clear_table, is_full
from bakers_dozen.engine.search.walk import Clock, Outcome, Walk, begin_walk, rule_out, run_walk
from bakers_dozen.engine.sweep.sweep import begin_sweep, can_sweep, sweep_in
from bakers_dozen.engine.sweep.trace import play_to_position
from bakers_dozen.engine.sweep.turn import run_turn

_NOT_PROBING = -1
_HOME_TO_HALVE_WAIT = 10
"""The fewer cards are left, the less a turn costs, so the sooner it comes."""


class Status(IntEnum):
    UNKNOWN = 0
    WINNABLE = 1
    UNWINNABLE = 2


class Search:
    start: Board
    """The caller sets this, and then calls `begin_search`."""
    status: int
    line: Line
    board: Board
    ground: Ground
    table: Table
    clock: Clock
    main: Walk
    probe: Walk
    attempt: int
    """Its place in the schedule."""
    repeats: int
    turn: int
    method: int
    attempt_ends: int
    probe_nodes: int
    probe_ends: int
    probing: int
    """Which of the windows the probe is looking through."""
    window_count: int
    windows: Annotated[Array[Int32], MOST_WINDOWS]


@compiled
def begin_search(search: Search) -> None:
    survey_ground(search.ground, search.start)
    search.status = Status.UNKNOWN
    search.clock.nodes = 0
    search.attempt = 0
    search.repeats = 0
    search.attempt_ends = 0
    search.turn = 0


@compiled
def _begin_turn(search: Search, nodes: Array[Node], frames: Array[Frame]) -> None:
    ground = search.ground
    method, ignored_ranks, budget = nth_turn(search.turn, ground)
    search.turn += 1
    if method == Method.PLAN and can_plan(ground.rules, nodes):
        set_lens(search.main.lens, ALL_RANKS, ALL_RANKS, 0, 0)
        begin_walk(search.table, search.main, frames, ground.start, 0)
        begin_plan(ground, nodes)
    elif method == Method.SWEEP and can_sweep(ground.rules, nodes):
        begin_sweep(search.start, ground.weights, nodes, ignored_ranks)
    else:
        return
    search.method, search.attempt_ends = method, search.clock.nodes + budget


@compiled
def _plan(search: Search, nodes: Array[Node], frames: Array[Frame]) -> None:
    outcome = run_plan(nodes, search.clock)
    if outcome == Outcome.WON:
        planner = planner_in(nodes)
        search.main.depth = trace_path(planner.events, planner.formula, search.main.lens, frames)
        _begin_line(search)
        _finish_line(search, frames)
    elif outcome == Outcome.LOST and not search.ground.rules.take_back:
        search.status = Status.UNWINNABLE
    if outcome != Outcome.PAUSED:
        search.attempt_ends = 0


@compiled
def _sweep(search: Search, nodes: Array[Node], frames: Array[Frame]) -> None:
    outcome = run_turn(search.ground, search.table, search.main, nodes, frames, search.clock)
    ignored = sweep_in(nodes).mover.start.ignored
    if outcome == Outcome.WON and not ignored:
        _begin_line(search)
        if play_to_position(sweep_in(nodes), search.board, search.line):
            _finish_line(search, frames)
    elif outcome == Outcome.OUT_OF_MEMORY and ignored:
        search.turn = TURNS  # The later ones ignore less, so they would need still more.
    elif outcome == Outcome.LOST:
        search.status = Status.UNWINNABLE
    if outcome != Outcome.PAUSED:
        search.attempt_ends = 0


@compiled
def _begin_attempt(search: Search, nodes: Array[Node], frames: Array[Frame]) -> None:
    ground, main = search.ground, search.main
    if not search.clock.nodes or search.method >= Method.PLAN or is_full(search.table, nodes):
        clear_table(search.table, nodes)
    attempt, repeats = nth_attempt(search.attempt, ground.weights)
    main.seed = scramble((ground.seed << 48) + (search.attempt << 32) + search.repeats)
    search.repeats = (search.repeats + 1) % repeats
    search.attempt += not search.repeats

    search.method = attempt.method
    search.attempt_ends = search.clock.nodes + attempt.nodes
    search.probe_nodes = attempt.probe_nodes
    search.probing = _NOT_PROBING
    search.window_count = list_windows(attempt, ground, search.windows)
    take_back = attempt.take_back & ground.rules.take_back
    set_lens(main.lens, ALL_RANKS, ALL_RANKS, take_back, int(attempt.method == Method.SCOUT))
    main.checked = search.window_count > 0
    begin_walk(search.table, main, frames, ground.start, 0)


@compiled
def _begin_probe(search: Search, frames: Array[Frame], index: int) -> None:
    """Ask the next window about the main walk's new outline. If none is left, it has passed."""
    main, probe = search.main, search.probe
    if index == search.window_count:
        search.probing = _NOT_PROBING
        main.approved = True
        if search.method == Method.PROBE_START:
            search.attempt_ends = 0
        return
    search.probing = index
    search.probe_ends = search.clock.nodes + search.probe_nodes
    window = search.windows[index]
    set_lens(probe.lens, window >> 13, window & ALL_RANKS, main.lens.take_back, 0)
    probe.seed = main.seed
    begin_walk(search.table, probe, frames, frames[main.depth + 1].outline, main.depth + 2)


@compiled
def _probe_lost(search: Search, nodes: Array[Node], frames: Array[Frame]) -> None:
    blame = frames[search.probe.base].blame
    rule_out(search.ground, search.table, search.main, nodes, frames, blame)
    # The window that ruled this outline out is likely to rule out the next, so it goes first.
    window = search.windows[search.probing]
    for index in range(search.probing, 0, -1):
        search.windows[index] = search.windows[index - 1]
    search.windows[0] = window
    search.probing = _NOT_PROBING


@compiled
def _begin_line(search: Search) -> None:
    search.board, search.line.length = search.start, 0
    autoplay(search.board, search.line)
    play_safe_cards(search.board, search.line)


@compiled
def _finish_line(search: Search, frames: Array[Frame]) -> None:
    """The main walk's path is a win only once its real moves have been replayed."""
    board, line = search.board, search.line
    realise(frames, search.main.depth, board, line)
    search.board = search.start
    if line.length <= LONGEST_LINE and wins(board, line):
        search.status = Status.WINNABLE


@compiled
def _conclude(search: Search, frames: Array[Frame], outcome: Outcome) -> None:
    lens = search.main.lens
    search.attempt_ends = 0
    if outcome == Outcome.WON:
        _begin_line(search)
        _finish_line(search, frames)
    elif not lens.scouting and lens.take_back == search.ground.rules.take_back:
        search.status = Status.UNWINNABLE


@compiled
def is_turn_due(search: Search) -> bool:
    """Whether the next work is for the sweep or the planner."""
    if search.clock.nodes < search.attempt_ends:
        return search.method >= Method.PLAN
    halvings = size(search.ground.start.home) // _HOME_TO_HALVE_WAIT
    wait = search.ground.weights.nodes_before_turns >> halvings
    return search.clock.nodes >= wait and search.turn < TURNS


@compiled
def run_turns(search: Search, nodes: Array[Node], frames: Array[Frame], limit: int) -> None:
    clock = search.clock
    while search.status == Status.UNKNOWN and clock.nodes < limit and is_turn_due(search):
        clock.limit = min(limit, search.attempt_ends)
        if clock.nodes >= search.attempt_ends:
            _begin_turn(search, nodes, frames)
        elif search.method == Method.PLAN:
            _plan(search, nodes, frames)
        else:
            _sweep(search, nodes, frames)


@compiled
def run_walks(search: Search, nodes: Array[Node], frames: Array[Frame], limit: int) -> None:
    clock = search.clock
    while search.status == Status.UNKNOWN and clock.nodes < limit and not is_turn_due(search):
        if clock.nodes >= search.attempt_ends:
            _begin_attempt(search, nodes, frames)
            continue
        probing = search.probing != _NOT_PROBING
        own_limit = min(search.attempt_ends, search.probe_ends) if probing else search.attempt_ends
        clock.limit = min(limit, own_limit)
        walk = search.probe if probing else search.main
        outcome = run_walk(search.ground, search.table, walk, nodes, frames, clock)
        if outcome == Outcome.OUT_OF_MEMORY:
            search.attempt_ends = 0
        elif outcome == Outcome.WANTS_CHECK:
            _begin_probe(search, frames, 0)
        elif not probing:
            if outcome != Outcome.PAUSED:
                _conclude(search, frames, outcome)
        elif outcome == Outcome.LOST:
            _probe_lost(search, nodes, frames)
        elif outcome == Outcome.WON or clock.nodes >= search.probe_ends:
            _begin_probe(search, frames, search.probing + 1)


@compiled
def run_search(search: Search, nodes: Array[Node], frames: Array[Frame], limit: int) -> None:
    """Search until there is a verdict, or the count of nodes reaches the limit."""
    while search.status == Status.UNKNOWN and search.clock.nodes < limit:
        run_walks(search, nodes, frames, limit)
        run_turns(search, nodes, frames, limit)
