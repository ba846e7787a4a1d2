"""The events of a game without take-backs, and the variables that put them in order.

Each card goes home once, and an anchor may be lifted once before that, to a parent or to an empty
column. Event `card` is its going home, and event `LIFT + card` its lifting. A lift that is ordered
after the card has gone home does not happen.
"""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, lowest
from bakers_dozen.engine.compiling.records import Array, Int8
from bakers_dozen.engine.plan.formula import FALSE, TRUE, Formula, new_variables, require
from bakers_dozen.engine.rules.cards import DECK, KINGS, NO_CARD, holds
from bakers_dozen.engine.search.links import all_links
from bakers_dozen.engine.search.outline import Ground

LIFT = 52
EVENTS = 104
START, END = 104, 105
"""The times before and after all events."""


class Events:
    ground: Ground
    on_table: int
    liftable: int
    """The cards that have a lift."""
    feet: int
    """The lowest anchor of each column."""
    dealt_loose: int
    """The cards that lie on a parent at the start, buried or not."""
    cover: Annotated[Array[Int8], 52]
    """The anchor that must leave for each buried card to come into play."""
    order_variables: int
    """The first of them, as for the next two."""
    leaving_variables: int
    link_variables: int


@compiled
def list_events(events: Events, formula: Formula, ground: Ground) -> None:
    events.ground = ground
    events.on_table = DECK & ~ground.start.home
    events.dealt_loose = all_links(ground.start)
    events.cover.fill(NO_CARD)
    covers = 0
    for card in range(52):
        run = ground.run_under[card]
        covers |= int(run != 0) << card
        while run:
            events.cover[lowest(run)] = card
            run &= run - 1
    # A card that covers nothing is lifted only to make room for a King.
    feet = events.feet = events.on_table & ~events.dealt_loose & ~covers
    events.liftable = covers | (feet & ~KINGS) if ground.rules.fillers else covers & ~KINGS
    events.order_variables = new_variables(formula, EVENTS * (EVENTS - 1) // 2)
    events.leaving_variables = new_variables(formula, EVENTS * 52)
    events.link_variables = new_variables(formula, EVENTS * 48 * 4)


@compiled
def exists(events: Events, event: int) -> bool:
    return holds(events.on_table if event < LIFT else events.liftable, event % LIFT)


@compiled
def before(events: Events, first: int, second: int) -> int:
    """`first` may be missing: its card was home from the start, or its lift never comes."""
    if first < EVENTS and not exists(events, first):
        return TRUE if first < LIFT else FALSE
    if first == second or max(first, second) >= EVENTS:
        return TRUE if first != second and (first == START or second == END) else FALSE
    low, high = min(first, second), max(first, second)
    variable = events.order_variables + high * (high - 1) // 2 + low
    if high < LIFT and (high - low) % 4 == 0:
        variable = FALSE
    return -variable if first == low else variable


@compiled
def happens(events: Events, event: int) -> int:
    return TRUE if event < LIFT else before(events, event, event - LIFT)


@compiled
def has_left(events: Events, card: int, event: int) -> int:
    """Whether an anchor has left the place where it started, before this event."""
    if holds(events.liftable, card):
        return events.leaving_variables + 52 * event + card
    return before(events, card, event)


@compiled
def is_unburied(events: Events, card: int, event: int) -> int:
    return TRUE if events.cover[card] == NO_CARD else has_left(events, events.cover[card], event)


@compiled
def link(events: Events, event: int, child: int, parent: int) -> int:
    """Whether the child lies on the parent just before this event, or is lifted onto it by it."""
    if event == START:
        return TRUE if events.ground.under[child] == parent else FALSE
    return events.link_variables + (48 * event + child) * 4 + (parent & 3)


@compiled
def require_order(events: Events, formula: Formula, event: int) -> None:
    """The event's card is in play, and the event is in no circle with two of lower number."""
    require(formula, is_unburied(events, event % LIFT, event))
    for card in range(52):
        if holds(events.liftable, card):
            left = has_left(events, card, event)
            home, lifted = before(events, card, event), before(events, LIFT + card, event)
            require(formula, -left, home, lifted)
            require(formula, left, -home)
            require(formula, left, -lifted)
    for second in range(event):
        for first in range(second if exists(events, second) else 0):
            if exists(events, first):
                one, two = before(events, first, second), before(events, second, event)
                three = before(events, event, first)
                require(formula, one, two, three)
                require(formula, -one, -two, -three)
