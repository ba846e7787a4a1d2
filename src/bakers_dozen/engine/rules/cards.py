"""Cards and sets of cards.

A card is 0 to 51, in the order AC AD AH AS 2C ... KS. A set is a mask with one bit a card, so
each rank is one hexadecimal digit, and all thirteen ranks can be worked on at once.
"""

from bakers_dozen.engine.compiling.compiler import compiled, size

NO_CARD = -1
DECK = (1 << 52) - 1
CLUBS = 0x1111111111111
RED = CLUBS * 0b0110
BLACK = CLUBS * 0b1001
ACES = 0xF
KINGS = 0xF << 48


@compiled
def holds(cards: int, card: int) -> bool:
    return (cards >> card) & 1 != 0


@compiled
def suit_of(card: int) -> int:
    """The set of the card's whole suit."""
    return CLUBS << (card & 3)


@compiled
def lower_in_suit(card: int) -> int:
    return suit_of(card) & ((1 << card) - 1)


@compiled
def count_by_rank(cards: int) -> int:
    """Each rank's digit becomes the number of its cards in the set."""
    pairs = cards - ((cards >> 1) & (CLUBS * 5))
    return (pairs & (CLUBS * 3)) + ((pairs >> 2) & (CLUBS * 3))


@compiled
def whole_ranks(digits: int) -> int:
    """All four cards of each rank whose digit is not zero."""
    digits |= digits >> 2
    return ((digits | digits >> 1) & CLUBS) * 15


@compiled
def _other_colour(cards: int, alternate: int) -> int:
    if alternate:
        return (whole_ranks(cards & RED) & BLACK) | (whole_ranks(cards & BLACK) & RED)
    return whole_ranks(cards)


@compiled
def parents_of(cards: int, alternate: int) -> int:
    """The cards on which any of these may be built."""
    return (_other_colour(cards, alternate) << 4) & DECK


@compiled
def children_of(cards: int, alternate: int) -> int:
    """The cards that may be built on any of these."""
    return _other_colour(cards, alternate) >> 4


@compiled
def next_home(home: int) -> int:
    """The card that each foundation takes next."""
    return ((home << 4) | ACES) & ~home & DECK


@compiled
def height(home: int, card: int) -> int:
    """How many cards lie on the foundation of this card's suit."""
    return size(home & suit_of(card))


@compiled
def complete_ranks(home: int) -> int:
    """The cards of every rank that is home in all four suits."""
    return DECK & ~whole_ranks(DECK & ~home)


@compiled
def safe_to_go_home(home: int) -> int:
    """The cards that fit a foundation and can go there with no loss.

    Once every foundation has reached a card's rank minus two, any card that might be built on
    it can go home instead, and has nothing left to carry.
    """
    return next_home(home) & ((complete_ranks(home) << 8) | 0xFF)
