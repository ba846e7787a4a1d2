"""Cards, however they are spelt: `TH`, `10♥`, `♥10`, `ten of hearts` or the card's own glyph."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bakers_dozen.model.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS, Card
from bakers_dozen.model.errors import NotationError

FLAGS = re.IGNORECASE
RANK_WORD = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
SUIT_WORD = "club|diamond|heart|spade"
RANK_BY_NAME = {"1": 1, "10": 10} | {
    name: rank
    for names in (RANKS, RANK_WORD.upper().split("|"))
    for rank, name in enumerate(names, 1)
}
SUIT_BY_NAME = {
    name: suit
    for names in (SUITS, SUIT_SYMBOLS, SUIT_WORD.upper().split("|"))
    for suit, name in enumerate(names)
}

RANK = "(?a:10|[1-9ATJQK])"
SUIT = f"(?a:[{SUITS}{SUIT_SYMBOLS}])"
GLYPH = "[\U0001f0a0-\U0001f0df]"
IN_WORDS = (
    rf"(?a:(?:{RANK_WORD}|{RANK})"
    rf"(?:[ _-]of[ _-](?:(?:{SUIT_WORD})s?|[{SUIT_SYMBOLS}])|[ _-](?:{SUIT_WORD})s))"
)
CARD = f"(?:{IN_WORDS}|{RANK}{SUIT}|{SUIT}(?a:10|[2-9ATJQK])|{GLYPH})"
# A question mark or a replacement character stands where a card or its suit was lost.
LETTER = rf"(?:[^\W_]|[{SUIT_SYMBOLS}?\ufffd]|{GLYPH})"
WORD = re.compile(LETTER + "+")

_IN_WORDS = re.compile(IN_WORDS, FLAGS)
_LOST_SUIT = re.compile(rf"(?<!\w){RANK} ?(?:[?\ufffd]|â™)|(?<!\S)[?\ufffd]+(?!\w)", FLAGS)


def _glyph(card: Card) -> str:
    """Unicode runs from spades to clubs, and has a Knight between each Jack and Queen."""
    return chr(0x1F0D0 - 16 * card.suit + card.rank + (card.rank > 11))


_BY_NAME = {_glyph(card): card for card in DECK} | {
    spelling: Card.of(rank, suit)
    for rank_name, rank in RANK_BY_NAME.items()
    for suit_name, suit in SUIT_BY_NAME.items()
    for spelling in (rank_name + suit_name, suit_name + rank_name)
    if re.fullmatch(CARD, spelling)
}


def find_card(name: str) -> Card | None:
    if _IN_WORDS.fullmatch(name):
        rank, *_, suit = re.split("[ _-]", name.upper())
        return Card.of(RANK_BY_NAME[rank], SUIT_BY_NAME[suit.removesuffix("S")])
    return _BY_NAME.get(name.upper())


def is_prose(word: str) -> bool:
    """Whether a word is too much like language to be a mistyped card."""
    return sum(map(str.isalpha, word)) > 2


@contextmanager
def blaming_lost_suits(text: str) -> Iterator[None]:
    """If the text cannot be read because it was saved without its suit symbols, say that."""
    try:
        yield
    except NotationError:
        lost = list(_LOST_SUIT.finditer(text))
        if len(lost) < 2 or any(symbol in text for symbol in SUIT_SYMBOLS):
            raise
        line = text.count("\n", 0, lost[0].start()) + 1
        raise NotationError(
            f"the suits were lost when the file was saved, as in {lost[0][0]!r} on line {line}: "
            "save the original as UTF-8, or write the suits as C, D, H and S"
        ) from None
