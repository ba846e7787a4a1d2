"""The memory of a sweep: sets of positions, and every answer that was worked out about them.

A set is a decision diagram. It lists the rows that its highest rank can have, each with the set of
the lower ranks that can go with it: its *rest*. Equal sets are kept once and named by where they
lie, so millions of positions take a few thousand words.
"""

from enum import IntEnum
from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled
from bakers_dozen.engine.compiling.records import Array, Int16, Int32
from bakers_dozen.engine.rules.chance import scramble
from bakers_dozen.engine.sweep.places import FLOOR, MOST_ROWS, ROWS, count_at

EMPTY, NO_RANKS = 0, 1
"""The set of no positions, and the rest of a row of Aces."""
UNKNOWN = -1
_NAME_BITS = 26
MOST_WORDS = 1 << _NAME_BITS
_FIRST_SLOTS = 1024


class Question(IntEnum):
    NAME = 1
    SET = 2
    UNION = 3
    NARROW = 4
    CLOSE = 5
    DIG = 6
    SETTLE = 7


class Draft:
    """A set that is being put together."""

    count: int
    rows: Annotated[Array[Int16], MOST_ROWS]
    rests: Annotated[Array[Int32], ROWS]


class Store:
    used: int
    capacity: int
    """The words for sets. After them come the slots for answers, each a key and its answer."""
    slots: int
    most_slots: int
    answers: int
    is_full: int
    """From then on, every answer is EMPTY and means nothing."""
    work: int
    drafts: Annotated[Array[Draft], 13]
    words: Annotated[Array[int], MOST_WORDS]


@compiled
def _wipe(store: Store, first_slot: int, last_slot: int) -> None:
    for slot in range(2 * first_slot, 2 * last_slot):
        store.words[store.capacity + slot] = 0


@compiled
def clear_store(store: Store, words: int) -> None:
    words = min(words, MOST_WORDS)
    store.slots = store.most_slots = _FIRST_SLOTS
    while 6 * store.most_slots < words:
        store.most_slots *= 2
    store.capacity = words - 2 * store.most_slots
    store.words[EMPTY] = store.words[NO_RANKS] = store.answers = store.is_full = store.work = 0
    store.used = NO_RANKS + 1
    _wipe(store, 0, store.slots)
    for rank in range(13):
        store.drafts[rank].count = 0
        for row in range(ROWS):
            store.drafts[rank].rests[row] = EMPTY


@compiled
def reserve(store: Store, words: int) -> int:
    """Where so many new words begin."""
    store.is_full |= store.used + words + 2 * MOST_ROWS > store.capacity
    store.used += 0 if store.is_full else words
    return store.used - (0 if store.is_full else words)


@compiled
def key_of(question: Question, subject: int, detail: int) -> int:
    return (detail << _NAME_BITS | subject) << 3 | question.value


@compiled
def _slot_for(store: Store, key: int) -> int:
    slot = scramble(key)
    while True:
        word = store.capacity + 2 * (slot & store.slots - 1)
        if store.words[word] == key or not store.words[word]:
            return word
        slot += 1


@compiled
def recall(store: Store, key: int) -> int:
    store.work += 1
    word = _slot_for(store, key)
    return EMPTY if store.is_full else store.words[word + 1] if store.words[word] else UNKNOWN


@compiled
def _grow(store: Store) -> None:
    """In place. That may mislay a few answers at the table's end, which are worked out again."""
    _wipe(store, store.slots, 2 * store.slots)
    store.slots *= 2
    for slot in range(store.slots // 2):
        old = store.capacity + 2 * slot
        key = store.words[old]
        if key:
            store.words[old] = 0
            new = _slot_for(store, key)
            store.words[new], store.words[new + 1] = key, store.words[old + 1]


@compiled
def remember(store: Store, key: int, answer: int) -> int:
    store.is_full |= 8 * store.answers > 7 * store.slots
    if store.is_full:
        return EMPTY
    word = _slot_for(store, key)
    store.answers += not store.words[word]
    store.words[word], store.words[word + 1] = key, answer
    if 2 * store.answers > store.slots and store.slots < store.most_slots:
        _grow(store)
    return answer


@compiled
def name_of(store: Store, value: int) -> int:
    """A number that is short enough for a key, and stands for no other value of up to 60 bits."""
    key = key_of(Question.NAME, value, 0)
    name = recall(store, key)
    return remember(store, key, reserve(store, 1)) if name == UNKNOWN else name


@compiled
def edges_of(store: Store, positions: int) -> tuple[int, int]:
    """The range of words that hold a set's rows and rests."""
    return positions + 1, positions + 1 + (store.words[positions] >> 16)


@compiled
def edge_at(store: Store, word: int) -> tuple[int, int]:
    return store.words[word] % ROWS, store.words[word] // ROWS


@compiled
def fewest_feet(store: Store, positions: int) -> int:
    """The fewest columns that one of the positions takes."""
    return store.words[positions] & 255


@compiled
def most_feet(store: Store, positions: int) -> int:
    return store.words[positions] >> 8 & 255


@compiled
def set_rest(draft: Draft, row: int, rest: int) -> None:
    if rest != EMPTY:
        if draft.rests[row] == EMPTY:
            draft.rows[draft.count] = row
            draft.count += 1
        draft.rests[row] = rest


@compiled
def drop_draft(draft: Draft) -> None:
    for index in range(draft.count):
        draft.rests[draft.rows[index]] = EMPTY
    draft.count = 0


@compiled
def _is_drafted(store: Store, draft: Draft, positions: int) -> bool:
    first, end = edges_of(store, positions)
    is_same = end - first == draft.count
    for word in range(first, end):
        row, rest = edge_at(store, word)
        is_same &= draft.rests[row] == rest
    return is_same


@compiled
def _write(store: Store, draft: Draft) -> int:
    positions, fewest, most = reserve(store, draft.count + 1), 255, 0
    for index in range(draft.count):
        row = draft.rows[index]
        rest, feet = draft.rests[row], count_at(row, FLOOR)
        store.words[positions + 1 + index] = rest * ROWS + row
        fewest = min(fewest, feet + fewest_feet(store, rest))
        most = max(most, feet + most_feet(store, rest))
    store.words[positions] = draft.count << 16 | most << 8 | fewest
    return positions


@compiled
def finish(store: Store, rank: int) -> int:
    """The set in this rank's draft. A digest only finds a likely twin, which is then compared."""
    draft, digest = store.drafts[rank], rank
    if not draft.count:
        return EMPTY
    for index in range(draft.count):
        digest ^= scramble(draft.rests[draft.rows[index]] * ROWS + draft.rows[index])
    key = key_of(Question.SET, digest >> 2, 0)
    positions = recall(store, key)
    if positions == UNKNOWN or not _is_drafted(store, draft, positions):
        positions = remember(store, key, _write(store, draft))
    store.work += draft.count
    drop_draft(draft)
    return positions
