"""A lower bound on builds: the fewest cards that must be lifted, were there free cells without end.

Cards that block one another in a ring cannot all go straight home, so this is the smallest set
that breaks every ring. Most rings are pairs of rivals, and those are broken first.
"""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, lowest, size
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.judgement.stacks import Stacks
from bakers_dozen.engine.rules.cards import DECK, next_home, suit_of

TOO_MANY = -1


class Branch:
    home: int
    lifted: int
    kept: int
    """Cards that another branch lifts."""
    rivals: int
    """The cards that may still be in a pair."""


class Lifter:
    branches: Annotated[Array[Branch], 4 * 52]


@compiled
def go_home(stacks: Stacks, home: int, lifted: int) -> int:
    """All that gets home if these cards are lifted when they are in the way."""
    before = -1
    while home != before:
        before, fitting, gone = home, next_home(home), home | lifted
        for suit in range(4):
            bit = fitting & suit_of(suit)
            home |= 0 if stacks.waits[lowest(bit) & 63] & ~gone else bit
    return home


@compiled
def _blockers(stacks: Stacks, home: int, lifted: int, suit: int) -> int:
    """Of the cards over this suit's next card, those of one suit."""
    blockers = stacks.waits[lowest(suit & ~home)] & ~(home | lifted)
    return blockers & suit_of(lowest(blockers))


@compiled
def _most_contested(stacks: Stacks, rivals: int) -> tuple[int, int, int]:
    """The card with most rivals, the cards that have any, and a mask for those with at most two."""
    best, once, twice, thrice, left = 0, 0, 0, 0, rivals
    while left:
        card = lowest(left)
        others = stacks.blocks[card] & stacks.waits[card] & rivals
        thrice |= twice & others
        twice |= once & others
        once |= others
        best = max(best, size(others) << 6 | card)
        left &= left - 1
    return best & 63, once, ~thrice


@compiled
def _fewest_for_pairs(stacks: Stacks, rivals: int, first: int) -> int:
    """Of cards that are all rivals of one another, only one can stay."""
    count = 0
    while rivals:
        clique = rivals
        card = lowest(rivals & first if rivals & first else rivals)
        while clique:
            rivals &= ~(1 << card)
            clique &= stacks.blocks[card] & stacks.waits[card] & rivals
            card = lowest(clique)
            count += clique != 0
    return count


@compiled
def _push(lifter: Lifter, count: int, home: int, lifted: int, kept: int, rivals: int) -> int:
    branch = lifter.branches[count]
    branch.home = home
    branch.lifted = lifted
    branch.kept = kept
    branch.rivals = rivals & ~lifted
    return count + 1


@compiled
def lifts_within(
    lifter: Lifter, stacks: Stacks, home: int, lifted: int, kept: int, most: int
) -> int:
    """At most so many cards that break every ring, or TOO_MANY.

    They include `lifted`, which must hold every card that blocks itself, and none of `kept`.
    """
    count = _push(lifter, 0, home, lifted, kept, DECK & ~home)
    while count:
        count -= 1
        branch = lifter.branches[count]
        home, lifted, kept = branch.home, branch.lifted, branch.kept
        spare = most - size(lifted)
        if spare < 0 or lifted & kept:
            continue
        card, rivals, few = _most_contested(stacks, branch.rivals)
        if rivals:
            if _fewest_for_pairs(stacks, rivals, few) <= spare:
                others = stacks.blocks[card] & stacks.waits[card] & rivals
                count = _push(lifter, count, home, lifted | others, kept | 1 << card, rivals)
                count = _push(lifter, count, home, lifted | 1 << card, kept, rivals)
            continue
        home = go_home(stacks, home, lifted)
        if home == DECK:
            return lifted
        # Each suit waits for another, so three steps from any of them lead into a ring of suits.
        suit = suit_of(lowest(~home))
        for _ in range(3):
            suit = suit_of(lowest(_blockers(stacks, home, lifted, suit)))
        seen = 0
        while spare and not seen & suit:
            seen |= suit
            blockers = _blockers(stacks, home, lifted, suit)
            count = _push(lifter, count, home, lifted | blockers, kept, 0)
            suit = suit_of(lowest(blockers))
    return TOO_MANY


@compiled
def quick_bound(stacks: Stacks, home: int, forced: int) -> int:
    """A weaker bound that takes no search: it looks only at pairs."""
    _, rivals, few = _most_contested(stacks, DECK & ~(home | forced))
    return size(forced) + _fewest_for_pairs(stacks, rivals, few)
