"""Fixed links: the part of the arrangement that an outline cannot forget.

When every card of a kind carries a child, those children have nowhere to shift to. Their links
are fixed, their parents are pinned, and so is each card below, down to an anchor. All other
links can be rearranged at will, so two positions with the same outline and the same fixed links
can each be reached from the other.

Links that were fixed together form a group: so many children on as many parents. Which lies on
which is left open until only some of the group stay fixed, and it matters.
"""

from bakers_dozen.engine.compiling.compiler import compiled, highest, lowest, size
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.rules.cards import (
    CLUBS,
    children_of,
    count_by_rank,
    parents_of,
    whole_ranks,
)
from bakers_dozen.engine.search.ordering import pin_cost
from bakers_dozen.engine.search.outline import Ground, Lens, Outline, in_runs, with_room

_NONE_LEFT = 1 << 40


@compiled
def all_links(outline: Outline) -> int:
    """The children of the fixed links."""
    return outline.on_suit[0] | outline.on_suit[1] | outline.on_suit[2] | outline.on_suit[3]


@compiled
def holding(outline: Outline, children: int) -> int:
    """The parents on which these cards are held."""
    parents = 0
    for suit in range(4):
        parents |= whole_ranks(outline.on_suit[suit] & children) & CLUBS << suit
    return parents << 4


@compiled
def held_on(outline: Outline, parents: int) -> int:
    """The children that are held on these cards."""
    children = 0
    for suit in range(4):
        children |= outline.on_suit[suit] & (parents >> 4 + suit & CLUBS) * 15
    return children


@compiled
def set_group(outline: Outline, children: int, parents: int) -> None:
    suits = parents >> (lowest(parents) & ~3)
    for suit in range(4):
        outline.on_suit[suit] = outline.on_suit[suit] & ~children | children * (suits >> suit & 1)


@compiled
def _follow_links(outline: Outline, held: int, loose: int, done: int) -> tuple[int, int]:
    """Add the cards that these pin, in all ranks at once, but only through groups that stay whole.

    Also returns the held cards of each other rank that is not yet `done`.
    """
    new = ~all_links(outline)
    while True:
        parents = holding(outline, held)
        uneven = count_by_rank(held) ^ count_by_rank(parents >> 4)
        changed = whole_ranks(uneven | held & new) & ~done
        pinned = loose & parents & ~(changed << 4) & ~held
        if not pinned:
            return held, held & changed
        held |= pinned


@compiled
def fix_links(
    ground: Ground, lens: Lens, outline: Outline, hosts: int, choices: Array[int], seed: int
) -> tuple[int, int]:
    """Keep exactly the links that are fixed after a move.

    A link that has just become fixed could have been laid, before the move, on any of the `hosts`.
    `choices` says which parents a group takes, counting from the most promising; it is indexed by
    the group's highest child. Returns the children that had to choose, and the indexes that have
    another choice left.
    """
    alternate = ground.rules.alternate
    runs = in_runs(outline)
    loose = runs & ~outline.anchors & lens.linked >> 4
    full = runs & lens.linked & ~with_room(outline, lens.linked, alternate)
    known = all_links(outline)
    held, pending = _follow_links(outline, loose & children_of(full, alternate), loose, 0)
    chosen, undecided = 0, 0
    while pending:
        child = pending & -pending
        if child & known:
            parents = holding(outline, child)
            group = pending & held_on(outline, parents)
        else:
            parents = parents_of(child, alternate)
            group = pending & ~known & children_of(parents, alternate)
            parents &= hosts & runs
        if not child & known or size(parents) > size(group):
            chosen |= group
            if size(parents) > size(group):
                choice = choices[highest(group)]
                parents, more = _choose_parents(ground, outline, group, parents, choice, seed)
                undecided |= more << highest(group)
            set_group(outline, group, parents)
        pending &= ~group
        held |= loose & parents
        if not pending & whole_ranks(child):
            held, pending = _follow_links(outline, held, loose, whole_ranks(child) | child - 1)
    for suit in range(4):
        outline.on_suit[suit] &= held
    return chosen, undecided


@compiled
def _choose_parents(
    ground: Ground, outline: Outline, group: int, options: int, choice: int, seed: int
) -> tuple[int, int]:
    """The choice-th cheapest set of parents for a group, and 1 if there is another after it."""
    first = lowest(options) & ~3
    costs, rest = 0, options
    while rest:
        parent = lowest(rest)
        rest &= rest - 1
        costs |= pin_cost(ground, outline, group, parent, seed) << 12 * (parent & 3)
    suits, found, count = options >> first, -1, 0
    for _ in range(choice + 1):
        best, subset, count = _NONE_LEFT, suits, 0
        while subset:
            if size(subset) == size(group):
                count += 1
                total = subset
                for suit in range(4):
                    total += (subset >> suit & 1) * (costs >> 12 * suit & 0xFFF) << 4
                if found < total < best:
                    best = total
            subset = (subset - 1) & suits
        found = best
    return (found & 15) << first, int(choice + 1 < count)
