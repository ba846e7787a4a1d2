"""Guesses at how far a position is from the win, and at what a move would change."""

from typing import Annotated

from bakers_dozen.engine.cells.lie import TO_CELL, TO_FLOOR, TO_HOME, Lie, parent_of
from bakers_dozen.engine.cells.weights import CellWeights
from bakers_dozen.engine.compiling.compiler import compiled, lowest, size
from bakers_dozen.engine.compiling.records import Array, Int8
from bakers_dozen.engine.rules.cards import (
    DECK,
    children_of,
    holds,
    next_home,
    parents_of,
)
from bakers_dozen.engine.search.outline import Ground

_CARDS = 52
_LOW_RANKS = 9


class Pile:
    """A column."""

    run: int
    """Its top card, and the parents beneath that."""
    higher: int
    seniors: int
    """The cards above a rank that lies under the run; those above a card there of their suit."""
    urgency: int
    """What each card on it costs, by covering those that go home soon."""


class Outlook:
    weights: CellWeights
    over_lower: int
    over_suit: int
    """The cards that start over a lower card; over one of their own suit."""
    seniors: Annotated[Array[int], _CARDS]
    """Of the cards that start under each one."""
    moved: int
    fresh: int
    """The card of the last move, and the cards that it uncovered. The search sets these."""
    piles: Annotated[Array[Pile], _CARDS]
    """By the top card. This and the rest are of the last position that was judged."""
    top_over: Annotated[Array[Int8], _CARDS]
    """For each card of a run."""
    hidden: int
    """The cards under the runs."""
    portable: int
    """The covered cards of runs that the free cells can uncover."""
    free_cells: int
    empty_columns: int
    fitting: int
    least: int
    """The cards of the lowest rank that is not all home."""
    wanted: int
    """The parents of the cards that wait for one, in a cell or as an anchor."""
    seats: int
    """Those of the cards in cells."""
    movable: int
    to_cell: int
    to_floor: int


@compiled
def begin_outlook(outlook: Outlook, ground: Ground, lie: Lie) -> None:
    outlook.over_lower = outlook.over_suit = 0
    cards = DECK & ~(lie.home | lie.held)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        seniors = ground.hidden[card] << 4
        for step in (4, 8, 16, 32):
            seniors |= (seniors & DECK >> step) << step
        outlook.seniors[card] = seniors
        outlook.over_suit |= seniors & 1 << card
        outlook.over_lower |= int(lowest(ground.hidden[card]) < card & ~3) << card


@compiled
def _cost_of_cells(weights: CellWeights, free: int) -> int:
    scarcity = weights.no_cell * (free < 1) + weights.one_cell * (free < 2)
    return scarcity + weights.two_cells * (free < 3) - weights.held * free


@compiled
def _cost_of_columns(weights: CellWeights, empty: int) -> int:
    return weights.no_column * (empty < 1) + weights.one_column * (empty < 2)


@compiled
def _cost_of_foot(weights: CellWeights, card: int) -> int:
    return weights.low_foot * max(0, _LOW_RANKS - (card >> 2))


@compiled
def _cost_on(weights: CellWeights, pile: Pile, cards: int) -> int:
    """Of these cards' lying over what the pile's run hides."""
    lower, own = size(cards & pile.higher), size(cards & pile.seniors)
    return weights.over_lower * lower + weights.over_suit * own


@compiled
def _urgency(outlook: Outlook, cards: int) -> int:
    """What it costs to cover each of these once."""
    weights, due = outlook.weights, cards & outlook.fitting
    total = weights.over_next * size(due) + weights.over_least * size(due & outlook.least)
    return total + weights.over_second * size(cards & outlook.fitting << 4)


@compiled
def _judge_pile(outlook: Outlook, ground: Ground, lie: Lie, top: int) -> int:
    weights, pile = outlook.weights, outlook.piles[top]
    anchor, run, outlook.top_over[top] = top, 1 << top, top
    while not holds(lie.stuck | lie.feet, anchor):
        anchor = parent_of(lie, anchor)
        outlook.top_over[anchor] = top
        outlook.portable |= int(size(run) <= outlook.free_cells) << anchor
        run |= 1 << anchor
    if_stuck = -(lie.stuck >> anchor & 1)
    hidden = ground.hidden[anchor] & if_stuck
    pile.run, pile.seniors = run, outlook.seniors[anchor] & if_stuck
    pile.higher = -16 << (lowest(hidden) & 60) & if_stuck
    pile.urgency = _urgency(outlook, hidden)
    outlook.hidden |= hidden
    total = _cost_on(weights, pile, run) + (_cost_of_foot(weights, anchor) & ~if_stuck)
    return total + pile.urgency * (size(hidden | run) - 1)


@compiled
def _judge_hidden(outlook: Outlook, ground: Ground) -> int:
    """Each pile counted its urgency for all its cards, but the lower ones are not in the way."""
    weights, hidden = outlook.weights, outlook.hidden
    total = weights.over_lower * size(hidden & outlook.over_lower)
    total += weights.over_suit * size(hidden & outlook.over_suit)
    soon = hidden & (outlook.fitting | outlook.fitting << 4)
    while soon:
        total -= _urgency(outlook, soon & -soon) * size(ground.hidden[lowest(soon)])
        soon &= soon - 1
    return total


@compiled
def judge(outlook: Outlook, ground: Ground, lie: Lie) -> int:
    """The guess for a position, which must come before those for its moves."""
    weights, rules = outlook.weights, ground.rules
    outlook.free_cells = rules.cells - size(lie.held)
    outlook.fitting, outlook.least = next_home(lie.home), 15 << (lowest(~lie.home) & 60)
    total = weights.card_left * size(DECK & ~lie.home) + weights.stuck * size(lie.stuck)
    total += _cost_of_cells(weights, outlook.free_cells)
    tops, outlook.hidden, outlook.portable = lie.tops, 0, 0
    while tops:
        total += _judge_pile(outlook, ground, lie, lowest(tops))
        tops &= tops - 1
    total += _judge_hidden(outlook, ground)
    anchors = (lie.stuck | lie.feet) & ~outlook.hidden
    # An excused card's spare column is kept for it, even while it is buried or home.
    empty = rules.columns - size(anchors | rules.excused)
    outlook.empty_columns = empty if rules.fillers else 0
    total += _cost_of_columns(weights, outlook.empty_columns)
    outlook.wanted = parents_of(anchors | lie.held, rules.alternate)
    outlook.seats = parents_of(lie.held, rules.alternate)
    outlook.movable = children_of(lie.tops, rules.alternate)
    total += weights.held_movable * size(lie.held & outlook.movable)
    total += weights.held_far * size(lie.held & ~(lie.home << 12 | 0xFFF))
    free, empty = outlook.free_cells, outlook.empty_columns
    outlook.to_cell = (
        weights.to_cell + _cost_of_cells(weights, free - 1) - _cost_of_cells(weights, free)
    )
    outlook.to_floor = (
        weights.to_floor + _cost_of_columns(weights, empty - 1) - _cost_of_columns(weights, empty)
    )
    return total


@compiled
def carried_by(outlook: Outlook, card: int) -> int:
    """A card of a run, with those that lie on it."""
    return outlook.piles[outlook.top_over[card]].run & (2 << card) - 1


@compiled
def cost_to_leave(outlook: Outlook, ground: Ground, lie: Lie, card: int) -> int:
    """For a card of a run. All three cases are worked out, which is faster than choosing."""
    weights, pile = outlook.weights, outlook.piles[outlook.top_over[card]]
    cards, empty = carried_by(outlook, card), outlook.empty_columns
    cost = weights.carried * (size(cards) - 1) - _cost_on(weights, pile, cards)
    cost -= pile.urgency * size(cards)
    cost += weights.from_fresh * holds(outlook.fresh, lowest(cards))
    cost += weights.moves_again * holds(outlook.moved, card)
    as_foot = weights.from_floor - _cost_of_foot(weights, card)
    as_foot += _cost_of_columns(weights, empty + 1) - _cost_of_columns(weights, empty)
    under, hidden = max(ground.under[card], 0), ground.hidden[card]
    useful = outlook.fitting | outlook.movable | outlook.wanted
    as_stuck = weights.from_stuck + weights.digs_short * size(hidden)
    as_stuck += weights.digs_lower * ((card >> 2) - (lowest(hidden) >> 2)) >> 1
    as_stuck += weights.digs_movable * size(hidden & outlook.movable)
    as_stuck += weights.shows_movable * holds(outlook.movable, under)
    as_stuck += weights.shows_second * holds(useful, ground.under[under] & 63)
    as_stuck += weights.last_cell_idle * (int(outlook.free_cells < 2) & ~useful >> under)
    shown = under if holds(lie.stuck, card) else parent_of(lie, card)
    as_other = as_stuck if holds(lie.stuck, card) else weights.from_parent
    as_other += weights.shows_next * holds(outlook.fitting, shown)
    as_other += weights.shows_wanted * holds(outlook.wanted, shown)
    return cost + (as_foot if holds(lie.feet, card) else as_other)


@compiled
def cost_to_leave_cell(outlook: Outlook) -> int:
    weights, free = outlook.weights, outlook.free_cells
    return weights.from_cell + _cost_of_cells(weights, free + 1) - _cost_of_cells(weights, free)


@compiled
def cost_to_land(outlook: Outlook, card: int, cards: int, target: int) -> int:
    """For a card, and the cards that move: itself and those that lie on it."""
    weights = outlook.weights
    is_wanted, is_movable = holds(outlook.wanted, lowest(cards)), holds(outlook.movable, card)
    if target == TO_HOME:
        return weights.home
    if target == TO_CELL:
        cost = outlook.to_cell + (weights.cell_rank * (card >> 2) >> 2)
        return cost + weights.cell_wanted * is_wanted + weights.cell_movable * is_movable
    cost = weights.seats_held * holds(outlook.seats, lowest(cards))
    if target == TO_FLOOR:
        cost += outlook.to_floor + _cost_of_foot(weights, card)
        return cost + weights.floor_wanted * is_wanted + weights.floor_movable * is_movable
    pile = outlook.piles[target]
    cost += weights.to_parent + _cost_on(weights, pile, cards) + pile.urgency * size(cards)
    cost += weights.covers_next * size(pile.run & outlook.fitting)
    cost += weights.onto_sorted * (pile.higher == 0)
    return cost + weights.parent_wanted * is_wanted
