"""Which fixed links a loss depends on, so that one proof serves every other arrangement.

A set of links is written as the set of their children. The blame for a lost outline is a set of
its links such that any position with the same outline and those links is lost too.
"""

from bakers_dozen.engine.compiling.compiler import compiled, highest
from bakers_dozen.engine.rules.cards import children_of, holds, parents_of
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.links import all_links, held_on
from bakers_dozen.engine.search.outline import Lens, Outline, with_room


@compiled
def with_support(lens: Lens, outline: Outline, links: int, alternate: int) -> int:
    """Add the links that hold these in place, down to a kind that is full."""
    if not links:
        return 0
    room = with_room(outline, lens.linked, alternate) | ~lens.linked
    shiftable = room & children_of(room & lens.linked, alternate)
    added = links
    while added:
        added = held_on(outline, added & shiftable) & ~links
        links |= added
    return links


@compiled
def note_loss(frame: Frame, blame: int) -> None:
    """The frame's present move, with its present choices, led to a loss with this blame."""
    frame.conflict |= blame & frame.chosen
    frame.blame |= blame & ~frame.chosen & all_links(frame.outline)


@compiled
def choose_again(frame: Frame, alternate: int) -> bool:
    """Change the last choice of link that shares in the blame. False if none can be changed.

    Choices that share in no blame are skipped: the same losses would follow.
    """
    while frame.conflict:
        child = highest(frame.conflict)
        frame.conflict &= ~(1 << child)
        if holds(frame.undecided, child):
            frame.choices[child] += 1
            for later in range(child + 1, 48):
                frame.choices[later] = 0
            return True
        # Every parent was tried but those that its siblings hold.
        siblings = children_of(parents_of(1 << child, alternate), alternate)
        frame.blame |= siblings & all_links(frame.outline)
    return False
