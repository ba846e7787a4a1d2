"""Which move, and which link, to try first. Nothing here can change a verdict.

The weights were fitted by stochastic descent on the nodes that a scout needs, over random deals
numbered above two million. Lower costs come first.
"""

from bakers_dozen.engine.compiling.compiler import compiled, lowest, size
from bakers_dozen.engine.rules.cards import (
    DECK,
    NO_CARD,
    children_of,
    holds,
    lower_in_suit,
    parents_of,
)
from bakers_dozen.engine.rules.chance import draw
from bakers_dozen.engine.rules.codec import card_of, target_of
from bakers_dozen.engine.search.outline import (
    TO_HOME,
    TO_PARENT,
    Ground,
    Outline,
    in_runs,
    is_foot,
)

_MOVE_NOISE, _PIN_NOISE = 107, 52
_TAKE_BACK = 480


@compiled
def _wait(outline: Outline, card: int) -> int:
    """How many cards must go home before this one."""
    return size(lower_in_suit(card) & ~outline.home)


@compiled
def _crowding_cost(ground: Ground, outline: Outline, kind: int) -> int:
    """The cost of leaving one card fewer of a kind uncovered. Covering the last pins them all."""
    loose = in_runs(outline) & ~outline.anchors
    children = children_of(kind, ground.rules.alternate)
    spare = size(kind & in_runs(outline)) - size(children & loose)
    waiting = size(children & (outline.anchors | outline.buried))
    if spare > 1:
        return -17 * waiting - 28 * spare
    pinned = 59 * size(kind & outline.anchors) + 31 * size(kind & loose)
    return 63 + pinned - 6 * waiting - 17 * size(kind & outline.buried)


@compiled
def _digging_cost(ground: Ground, outline: Outline, anchor: int, room: int) -> int:
    """Low when the column hides a card that is needed soon, or a kind that is short of room."""
    card = ground.under[anchor]
    cost = 0 if holds(room, card) else -41
    if parents_of(1 << card, ground.rules.alternate) & room:
        cost -= 17
    if children_of(1 << card, ground.rules.alternate) & outline.anchors:
        cost -= 17
    soonest, depth = 63, 0
    while card != NO_CARD:
        soonest = min(soonest, 39 * _wait(outline, card) + 29 * depth)
        cost -= 2 if card >> 2 < anchor >> 2 else 16
        card = ground.under[card]
        depth += 1
    return cost + soonest


@compiled
def move_cost(ground: Ground, outline: Outline, move: int, room: int, seed: int) -> int:
    card, destination = card_of(move), target_of(move)
    cost = draw(seed, move, _MOVE_NOISE)
    if holds(outline.home, card):
        return cost + _TAKE_BACK + (0 if destination == TO_PARENT else 40)
    parents = parents_of(1 << card, ground.rules.alternate)
    is_loose = not holds(outline.anchors, card)
    digs = not is_loose and not is_foot(ground, outline, card)
    if destination == TO_HOME:
        lead = (card >> 2) - (lowest(~outline.home) >> 2)
        cost += 28 * lead - 101 - 48 * digs
        if is_loose:
            cost += 59 if parents & room else -16
        return cost + _crowding_cost(ground, outline, children_of(parents, ground.rules.alternate))
    if is_loose:
        return cost + 102
    if digs:
        cost += _digging_cost(ground, outline, card, room)
    else:
        cost += 271 if ground.rules.fillers == DECK else 115
    if destination == TO_PARENT:
        return cost + _crowding_cost(ground, outline, parents)
    return cost + (-53 if not parents else 108 if parents & room else 32)


@compiled
def pin_cost(ground: Ground, outline: Outline, children: int, parent: int, seed: int) -> int:
    """From 0 to 4,095; low for a parent that can be spared for long."""
    cost = 10 * max(0, 4 - _wait(outline, parent)) + draw(seed, parent, _PIN_NOISE)
    if not holds(outline.anchors, parent):
        cost += 35
    elif not is_foot(ground, outline, parent):
        cost += 69
    # Leaving a card where it was dealt saves moves.
    return cost if children & ground.start.on_suit[parent & 3] else cost + 2
