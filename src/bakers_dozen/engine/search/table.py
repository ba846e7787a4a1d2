"""The table of outlines seen. Keys are whole outlines, so there are no false matches.

A node is one outline with all its fixed links, or a pattern: an outline with only the links that
are to blame for its loss, which stands for every arrangement that has those.
"""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array, Int32
from bakers_dozen.engine.rules.cards import height
from bakers_dozen.engine.rules.chance import absorb, scramble
from bakers_dozen.engine.search.outline import Lens, Outline

NO_NODE = -1
UNSEEN, LOST, WON = 0, -1, -2
_FIRST_BUCKETS = 128
_PATTERN = 1 << 48
_MOST_PATTERNS_TRIED = 200
"""A pattern that is missed costs only time, and so does a long look for one."""


class Node:
    key: Annotated[Array[int], 6]
    """Buried cards, anchors, and four words of links. A King is never a child, so the top 16 bits
    of those hold the foundations, the lens and the pattern flag."""
    mark: Int32
    """LOST, WON, or the number of the visit that last entered it."""
    trail: Int32
    """The node entered before this one, among those that are not yet decided."""
    chain: Int32
    bucket: Int32
    """Not about this node: the first node of the bucket that has this index."""


class Table:
    count: int
    buckets: int
    visits: int


@compiled
def clear_table(table: Table, nodes: Array[Node]) -> None:
    table.count = 0
    table.visits = 0
    _rehash(table, nodes, _FIRST_BUCKETS)


@compiled
def is_full(table: Table, nodes: Array[Node]) -> bool:
    return table.count >= len(nodes) - 1 or table.visits >= 1 << 30


@compiled
def _bucket_of(table: Table, node: Node, is_pattern: int) -> int:
    """The patterns of one outline share a bucket."""
    key = node.key
    tops = (key[2] >> 48 << 32) + (key[3] >> 48 << 16) + (key[5] >> 48)
    links = 0 if is_pattern else absorb(key[2] ^ key[3] << 4, key[4] ^ key[5] << 4)
    return scramble(absorb(absorb(key[0], key[1]), absorb(tops, links))) & (table.buckets - 1)


@compiled
def _link(nodes: Array[Node], index: int, bucket: int) -> None:
    head = nodes[bucket]
    nodes[index].chain = head.bucket
    head.bucket = index


@compiled
def _rehash(table: Table, nodes: Array[Node], buckets: int) -> None:
    """The table starts small and grows, so that an easy deal touches little memory."""
    table.buckets = buckets
    for index in range(buckets):
        nodes[index].bucket = NO_NODE
    for index in range(table.count):
        _link(nodes, index, _bucket_of(table, nodes[index], nodes[index].key[4] & _PATTERN))


@compiled
def _add(table: Table, nodes: Array[Node], bucket: int) -> int:
    """Keep the first spare node, whose key has been written."""
    nodes[table.count].mark = UNSEEN
    _link(nodes, table.count, bucket)
    table.count += 1
    if table.count > table.buckets and 2 * table.buckets <= len(nodes):
        _rehash(table, nodes, table.buckets * (4 if 4 * table.buckets <= len(nodes) else 2))
    return table.count - 1


@compiled
def _write_key(node: Node, lens: Lens, outline: Outline, links: int) -> None:
    key = node.key
    key[0] = outline.buried
    key[1] = outline.anchors
    heights = 0
    for suit in range(4):
        key[2 + suit] = outline.on_suit[suit] & links
        heights = heights << 4 | height(outline.home, suit)
    key[2] |= heights << 48
    key[3] |= (lens.tag & 0x7FFF) << 48
    key[5] |= lens.tag >> 15 << 48


@compiled
def links_in(node: Node) -> int:
    return (node.key[2] | node.key[3] | node.key[4] | node.key[5]) & (_PATTERN - 1)


@compiled
def _is_same(node: Node, other: Node) -> bool:
    differences = 0
    for word in range(6):
        differences |= node.key[word] ^ other.key[word]
    return not differences


@compiled
def _stands_for(node: Node, other: Node) -> bool:
    """Whether the two have the same outline, and the other keeps to each of this one's links."""
    own, its = node.key, other.key
    tops = (own[2] ^ its[2] | own[3] ^ its[3] | own[4] ^ its[4] | own[5] ^ its[5]) >> 48
    strays = its[2] & ~own[2] | its[3] & ~own[3] | its[4] & ~own[4] | its[5] & ~own[5]
    broken = links_in(node) & (strays | ~links_in(other))
    return not (own[0] ^ its[0] | own[1] ^ its[1] | tops | broken)


@compiled
def add_pattern(table: Table, nodes: Array[Node], lens: Lens, outline: Outline, links: int) -> int:
    _write_key(nodes[table.count], lens, outline, links)
    nodes[table.count].key[4] |= _PATTERN
    return _add(table, nodes, _bucket_of(table, nodes[table.count], True))


@compiled
def _find_pattern(table: Table, nodes: Array[Node], wanted: Node, first_visit: int) -> int:
    """A pattern that is lost, or waits on the present search; the one with the lowest links."""
    wanted.key[4] |= _PATTERN
    index, best = nodes[_bucket_of(table, wanted, True)].bucket, NO_NODE
    for _ in range(_MOST_PATTERNS_TRIED):
        if index == NO_NODE:
            break
        node = nodes[index]
        fits = (node.mark == LOST or node.mark >= first_visit) and _stands_for(node, wanted)
        if fits and (best == NO_NODE or links_in(node) < links_in(nodes[best])):
            best = index
        index = node.chain
    wanted.key[4] &= ~_PATTERN
    return best


@compiled
def find_node(
    table: Table, nodes: Array[Node], lens: Lens, outline: Outline, first_visit: int
) -> int:
    """A pattern that fits, or else the outline's own node, which is added as UNSEEN if it is new.

    The table must not be full.
    """
    new = nodes[table.count]
    _write_key(new, lens, outline, 0 if lens.scouting else -1)
    if lens.linked and not lens.scouting:
        pattern = _find_pattern(table, nodes, new, first_visit)
        if pattern != NO_NODE:
            return pattern
    bucket = _bucket_of(table, new, False)
    index = nodes[bucket].bucket
    while index != NO_NODE:
        if _is_same(nodes[index], new):
            return index
        index = nodes[index].chain
    return _add(table, nodes, bucket)
