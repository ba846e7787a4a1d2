"""The moves that are yet to be tried, the cheapest first; and of equals, the latest."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, overlay_at
from bakers_dozen.engine.compiling.records import Array, Int32, size_of
from bakers_dozen.engine.search.frame import Frame

NONE = -1
_COSTS, _COARSENESS = 1024, 4
"""Costs that differ only in their last bits count as equal."""
_MOST_ENTRIES = 1 << 25
_MOST_MOVES = 256
"""Of one position."""


class Entry:
    node: Int32
    move: Int32
    next: Int32
    """Another with the same cost; or of those that were used, another that is spare."""


class Queue:
    """It lies in the memory of the frames."""

    cheapest: int
    used: int
    capacity: int
    spare: int
    firsts: Annotated[Array[Int32], _COSTS]
    entries: Annotated[Array[Entry], _MOST_ENTRIES]


queue_at = overlay_at(Queue)
_FRAME_BYTES, _ENTRY_BYTES = size_of(Frame), size_of(Entry)


@compiled
def clear_queue(frames: Array[Frame]) -> None:
    queue = queue_at(frames, 0)
    queue.cheapest, queue.used, queue.spare = _COSTS, 0, NONE
    queue.capacity = min(len(frames) * _FRAME_BYTES // _ENTRY_BYTES - _COSTS, _MOST_ENTRIES)
    queue.firsts.fill(NONE)


@compiled
def has_room(queue: Queue) -> bool:
    """For the moves of one more position."""
    return queue.used + _MOST_MOVES < queue.capacity


@compiled
def push(queue: Queue, cost: int, node: int, move: int) -> None:
    index, cost = queue.spare, max(0, min(cost >> _COARSENESS, _COSTS - 1))
    if index == NONE:
        index = queue.used
        queue.used += 1
    else:
        queue.spare = queue.entries[index].next
    entry = queue.entries[index]
    entry.node, entry.move, entry.next = node, move, queue.firsts[cost]
    queue.firsts[cost] = index
    queue.cheapest = min(queue.cheapest, cost)


@compiled
def pop(queue: Queue) -> int:
    """The index of an entry, which lasts until the next push; or NONE."""
    cost = queue.cheapest
    while cost < _COSTS and queue.firsts[cost] == NONE:
        cost += 1
    queue.cheapest = cost
    if cost == _COSTS:
        return NONE
    index = int(queue.firsts[cost])
    queue.firsts[cost] = queue.entries[index].next
    queue.entries[index].next = queue.spare
    queue.spare = index
    return index
