"""One position on the search's path, and the builds that it allows.

A card that is not safe goes home only when a build needs it out of the way. So every step of the
search is one build, with the moves home that make it possible. Likewise a card goes
into a cell only when what lies under it is about to be used.
"""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, lowest, size
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.judgement.stacks import Stacks, blocked_from, directly_under, switch_waits
from bakers_dozen.engine.par.place import Place, note_card, send_home
from bakers_dozen.engine.rules.board import Rules
from bakers_dozen.engine.rules.cards import DECK, NO_CARD, children_of, holds, next_home, parents_of

_EMPTY = 52
"""Among the feet or the cells: one that is empty already."""


class Level:
    place: Place
    lifts: int
    """What the bound would lift. These cards are tried first."""
    refused: int
    """Cards that are proved to be built in no win within the limit, from here on."""
    free: int
    """The cards that can go home with no build."""
    reach: int
    """The cards on columns that moves home can uncover."""
    dug: int
    """What the last build uncovered, as a set, if it was into a cell. That must be used next."""
    waiting: int
    """A card that was dug out before, as a set, for which `dug` is to be the place."""
    diggers: int
    """The cards that cover a place for `dug`."""
    cards: int
    """The cards yet to be tried, and below, the places yet to be tried for the present one."""
    parents: int
    feet: int
    cells: int
    card: int
    onto: int
    to_cell: int
    sent: int
    """What goes home before the present build."""
    old_under: int
    old_blocks: int
    to_uncover: Annotated[Array[int], 52]
    to_send: Annotated[Array[int], 53]
    """Both hold the cards that must go home for it."""


@compiled
def _places_for(cards: int, rules: Rules) -> int:
    return parents_of(cards, rules.alternate) | int(cards & rules.fillers != 0) << _EMPTY


@compiled
def _under(stacks: Stacks, card: int) -> int:
    return _EMPTY if stacks.under[card] == NO_CARD else int(stacks.under[card])


@compiled
def _diggers(level: Level, stacks: Stacks, rules: Rules, cards: int, places: int) -> int:
    """Those of the cards under which the free cells can uncover one of the places."""
    found, free_cells = 0, rules.cells - size(level.place.held & ~level.free)
    while cards and free_cells:
        card = below = lowest(cards)
        cards &= cards - 1
        for _ in range(free_cells):
            below = _under(stacks, below)
            found |= (places >> below & 1) << card
            if below == _EMPTY:
                break
    return found


@compiled
def _users(level: Level, stacks: Stacks, rules: Rules) -> int:
    """The cards whose build uses what was dug out, or digs on towards such a build."""
    dug = level.dug & DECK
    takes = children_of(dug, rules.alternate) if dug else rules.fillers
    if level.waiting:
        return level.waiting & takes | _diggers(
            level, stacks, rules, dug, _places_for(level.waiting, rules)
        )
    places = _places_for(dug, rules)
    shown = level.reach | int(size(level.place.feet & ~level.free) < rules.columns) << _EMPTY
    has_place = places & shown != 0 or size(level.place.held & ~level.free) < rules.cells
    level.diggers = _diggers(level, stacks, rules, level.reach, places)
    return takes | level.diggers | (dug if has_place else 0)


@compiled
def pass_on_digging(level: Level, after: Level) -> None:
    """Tell the next level what it must use, once this one's build is made."""
    after.dug = after.waiting = 0
    if level.to_cell:
        after.dug = 1 << (_EMPTY if level.old_under == NO_CARD else level.old_under)
        after.waiting = level.waiting if holds(level.dug, level.card) else level.dug


@compiled
def open_level(level: Level, stacks: Stacks, rules: Rules) -> None:
    place = level.place
    home, reach = place.home, place.tops | place.held
    for card in range(52):
        level.to_uncover[card] = 0
    while reach & next_home(home):
        card = lowest(reach & next_home(home))
        sent = level.to_uncover[card] | 1 << card
        if card >= 4 and not holds(place.home, card - 4):
            sent |= level.to_send[card - 4]
        level.to_send[card] = sent
        home |= 1 << card
        if stacks.under[card] != NO_CARD:
            reach |= 1 << stacks.under[card]
            level.to_uncover[stacks.under[card]] = sent
    level.to_send[_EMPTY] = 0
    level.free = home & ~place.home
    level.reach = reach & ~place.held
    level.cards = reach if rules.fillers else reach & ~place.feet
    if rules.take_back:
        level.cards |= place.home & ~(place.home >> 4)
    placeable = children_of(level.reach, rules.alternate)
    placeable |= rules.fillers & ~place.feet if size(place.feet & ~home) < rules.columns else 0
    level.cards &= placeable | (level.reach if size(place.held & ~home) < rules.cells else 0)
    level.parents = level.feet = level.cells = 0
    if (level.dug | level.waiting) & home:
        level.dug = level.waiting = 0
    if level.dug:
        level.cards &= _users(level, stacks, rules)


@compiled
def _take_up_card(level: Level, rules: Rules) -> None:
    place = level.place
    card = lowest(level.cards & level.lifts or level.cards)
    level.card = card
    level.cards &= ~(1 << card)
    level.parents = level.reach & parents_of(1 << card, rules.alternate)
    if holds(rules.fillers & ~place.feet, card):
        has_room = size(place.feet) < rules.columns
        level.feet = 1 << _EMPTY if has_room else place.feet & level.free
    if rules.cells and holds(level.reach, card):
        level.cells = 1 << _EMPTY if size(place.held) < rules.cells else place.held & level.free
    if level.dug and not holds(level.dug, card):
        level.parents &= level.dug
        level.feet = level.feet if holds(level.dug, _EMPTY) else 0
        level.cells = level.cells if holds(level.diggers, card) and not level.waiting else 0
    elif level.waiting:
        level.parents = level.feet = 0


@compiled
def next_build(level: Level, rules: Rules) -> bool:
    """Choose the level's next `card`, `onto` and `sent`. False when there is none."""
    while level.cards | level.parents | level.feet | level.cells:
        level.to_cell = False
        if level.parents:
            level.onto = lowest(level.parents)
            level.parents &= level.parents - 1
            sent = level.to_uncover[level.onto]
        elif level.feet:
            level.onto = NO_CARD
            sent = level.to_send[lowest(level.feet)]
            level.feet &= level.feet - 1
        elif level.cells:
            level.onto, level.to_cell = NO_CARD, True
            sent = level.to_send[lowest(level.cells)]
            level.cells &= level.cells - 1
        else:
            _take_up_card(level, rules)
            continue
        level.sent = sent | level.to_uncover[level.card]
        home = level.place.home | level.sent
        out_of_play = home >> 4 if rules.take_back and not level.to_cell else home
        if not holds(out_of_play, level.card) and not holds(home, level.onto & 63):
            return True
    return False


@compiled
def make_build(level: Level, stacks: Stacks, after: Place) -> None:
    """Make the chosen build on `after`, which is a copy of the level's place.

    Only the bounds need `stacks.waits`, so that is left to `switch_build`.
    """
    card, onto = level.card, level.onto
    send_home(after, stacks, level.sent)
    if not holds(after.home, card):
        after.tops |= directly_under(stacks, 1 << card)
    after.home &= ~(1 << card)
    after.held = after.held & ~(1 << card) | level.to_cell << card
    after.tops = (after.tops & ~(1 << (onto & 63)) | 1 << card) & ~after.held
    level.old_under = stacks.under[card]
    level.old_blocks = stacks.blocks[card]
    stacks.blocks[card], stacks.under[card] = blocked_from(stacks, onto), onto
    note_card(after, stacks, card)


@compiled
def switch_build(level: Level, stacks: Stacks) -> None:
    """Enter the build that was made in `stacks.waits`, or take it out again."""
    switch_waits(stacks, level.card, stacks.blocks[level.card] ^ level.old_blocks)


@compiled
def undo_build(level: Level, stacks: Stacks) -> None:
    stacks.blocks[level.card], stacks.under[level.card] = level.old_blocks, level.old_under
