"""Best-first search of real positions. It tries every move in the end, so it proves losses too.

A move is ranked by a guess, and is made only when its turn comes. Most never are.
"""

from typing import Annotated

from bakers_dozen.engine.cells.lie import (
    TO_CELL,
    TO_FLOOR,
    TO_HOME,
    Lie,
    advance_lie,
    load_lie,
    lying_on,
    play_out,
    read_lie,
    store_lie,
)
from bakers_dozen.engine.cells.outlook import (
    Outlook,
    begin_outlook,
    carried_by,
    cost_to_land,
    cost_to_leave,
    cost_to_leave_cell,
    judge,
)
from bakers_dozen.engine.cells.queue import NONE, Queue, clear_queue, has_room, pop, push, queue_at
from bakers_dozen.engine.cells.weights import CellWeights
from bakers_dozen.engine.compiling.compiler import compiled, lowest
from bakers_dozen.engine.compiling.records import Array, Int16
from bakers_dozen.engine.rules.cards import DECK, children_of, complete_ranks, holds, parents_of
from bakers_dozen.engine.rules.chance import absorb
from bakers_dozen.engine.rules.codec import card_of, encode_move, target_of
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.method import Problem, begin_line
from bakers_dozen.engine.search.outline import Ground
from bakers_dozen.engine.search.table import NO_NODE, Node, clear_table, find_written, is_full
from bakers_dozen.engine.search.walk import Outcome

_STAGES = 1024
_LEEWAY = 2000
"""A guess may be this far below zero."""
_MOST_COUNTED = 400
_TAKE_BACK = 200
"""Its cost is not fitted, since the games of the fit have none."""


class BestFirst:
    """A node's `trail` is the node before it, and its `mark` the move from there."""

    weights: Annotated[Array[CellWeights], 2]
    lie: Lie
    node: int
    """Of that position, which is the next to have its moves listed."""
    noise: int
    outlook: Outlook
    leaving: Annotated[Array[int], 52]
    carried: Annotated[Array[int], 52]
    """For each card that can move: the guess once it is picked up, and all that goes with it."""
    tries: Annotated[Array[Int16], _STAGES]
    """By a hash of the stuck cards, the positions seen. Many mean that no progress is near."""


@compiled
def begin_exploring(
    search: BestFirst, problem: Problem, nodes: Array[Node], frames: Array[Frame]
) -> None:
    """From `search.lie`, which the caller sets."""
    search.outlook.weights = search.weights[min(problem.clock.nodes + problem.ground.seed, 1)]
    begin_outlook(search.outlook, problem.ground, search.lie)
    search.outlook.fresh = search.outlook.moved = 0
    search.tries.fill(0)
    search.noise = problem.main.seed
    clear_queue(frames)
    clear_table(problem.table, nodes)
    store_lie(search.lie, nodes[0])
    search.node = find_written(problem.table, nodes)


@compiled
def begin_best_first(
    search: BestFirst, problem: Problem, nodes: Array[Node], frames: Array[Frame]
) -> bool:
    begin_line(problem)
    read_lie(search.lie, problem.board)
    begin_exploring(search, problem, nodes, frames)
    return True


@compiled
def _stage_of(cards: int) -> int:
    return absorb(cards, 0) >> 53 & _STAGES - 1


@compiled
def _weariness(search: BestFirst, stuck: int) -> int:
    return search.outlook.weights.again * search.tries[_stage_of(stuck)] >> 2


@compiled
def _count_try(search: BestFirst, cards: int) -> int:
    stage = _stage_of(cards)
    search.tries[stage] = min(search.tries[stage] + 1, _MOST_COUNTED)
    return search.tries[stage]


@compiled
def _note_leaving(search: BestFirst, ground: Ground, guess: int, on_table: int, off: int) -> None:
    """What it would cost to pick up each card of the columns, and each of the others."""
    lie, outlook = search.lie, search.outlook
    search.noise = absorb(search.noise, 1)
    while on_table:
        card = lowest(on_table)
        on_table &= on_table - 1
        cost = guess + cost_to_leave(outlook, ground, lie, card)
        cost += (search.noise >> card & 255) * outlook.weights.noise >> 8
        search.leaving[card] = cost + _weariness(search, lie.stuck & ~(1 << card))
        search.carried[card] = carried_by(outlook, card)
    guess += _weariness(search, lie.stuck)
    while off:
        card = lowest(off)
        off &= off - 1
        cost = cost_to_leave_cell(outlook) if holds(lie.held, card) else _TAKE_BACK
        search.leaving[card], search.carried[card] = guess + cost, 1 << card


@compiled
def _offer(search: BestFirst, queue: Queue, cards: int, target: int) -> None:
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        landing = cost_to_land(search.outlook, card, search.carried[card], target)
        push(queue, search.leaving[card] + landing, search.node, encode_move(card, target))


@compiled
def _offer_moves(search: BestFirst, ground: Ground, queue: Queue) -> None:
    """Every move of one card. As short cuts, also those of a run that the cells can carry: the
    whole of it, or the part over a card that can go home."""
    lie, outlook, rules = search.lie, search.outlook, ground.rules
    guess = _LEEWAY + judge(outlook, ground, lie)
    _count_try(search, lie.stuck)
    guess += outlook.weights.again_home * _count_try(search, lie.home) >> 3
    in_runs = DECK & ~(lie.home | lie.held | outlook.hidden)
    runs = outlook.portable & (lie.stuck | lie.feet | lying_on(lie, outlook.fitting & in_runs))
    loose = (lie.tops | runs) & ~(rules.excused | (0 if rules.fillers else lie.feet))
    off = lie.held
    if rules.take_back:
        safe = complete_ranks(lie.home) << 8 | 0xFF
        off |= lie.home & ~(lie.home >> 4 | safe | rules.excused)
    to_home, to_parent = (lie.tops | lie.held) & outlook.fitting, (loose | off) & outlook.movable
    to_floor = (loose | off) & rules.fillers & ~lie.feet if outlook.empty_columns > 0 else 0
    to_cell = loose & lie.tops if outlook.free_cells else 0
    moving = to_home | to_parent | to_floor | to_cell
    _note_leaving(search, ground, guess, moving & ~off, moving & off)
    _offer(search, queue, to_cell, TO_CELL)
    _offer(search, queue, to_floor, TO_FLOOR)
    parents = lie.tops & parents_of(to_parent, rules.alternate)
    while parents:
        parent = lowest(parents)
        parents &= parents - 1
        _offer(search, queue, to_parent & children_of(1 << parent, rules.alternate), parent)
    _offer(search, queue, to_home, TO_HOME)


@compiled
def _go_to_new_position(
    search: BestFirst, problem: Problem, nodes: Array[Node], queue: Queue
) -> bool:
    table = problem.table
    while True:
        index = pop(queue)
        if index == NONE:
            return False
        entry, search.node = queue.entries[index], table.count
        load_lie(search.lie, nodes[entry.node])
        tops = search.lie.tops
        advance_lie(problem.ground, search.lie, card_of(entry.move), target_of(entry.move))
        store_lie(search.lie, nodes[search.node])
        if find_written(table, nodes) == search.node:
            nodes[search.node].trail, nodes[search.node].mark = entry.node, entry.move
            search.outlook.moved = 1 << card_of(entry.move)
            search.outlook.fresh = search.lie.tops & ~tops
            return True


@compiled
def play_path(search: BestFirst, problem: Problem, nodes: Array[Node]) -> None:
    """Add the win to the problem's line. Its trail is turned round, and followed."""
    node, later = search.node, NO_NODE
    while node:
        earlier = int(nodes[node].trail)
        nodes[node].trail, later, node = later, node, earlier
    while later != NO_NODE:
        move = nodes[later].mark
        play_out(problem.board, problem.line, card_of(move), target_of(move))
        later = int(nodes[later].trail)


@compiled
def explore(
    search: BestFirst, problem: Problem, nodes: Array[Node], frames: Array[Frame]
) -> Outcome:
    queue, clock = queue_at(frames, 0), problem.clock
    while search.lie.home != DECK:
        if clock.nodes >= clock.limit:
            return Outcome.PAUSED
        clock.nodes += 1
        if is_full(problem.table, nodes) or not has_room(queue):
            return Outcome.OUT_OF_MEMORY
        _offer_moves(search, problem.ground, queue)
        if not _go_to_new_position(search, problem, nodes, queue):
            return Outcome.LOST
    return Outcome.WON


@compiled
def run_best_first(
    search: BestFirst, problem: Problem, nodes: Array[Node], frames: Array[Frame]
) -> Outcome:
    outcome = explore(search, problem, nodes, frames)
    if outcome == Outcome.WON:
        play_path(search, problem, nodes)
    return outcome
