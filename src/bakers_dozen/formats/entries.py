"""One line of a typed board: its cards and gaps, and where each stands."""

import re
from dataclasses import dataclass

from bakers_dozen.formats.checks import Found
from bakers_dozen.formats.spelling import FLAGS, GLYPH, IN_WORDS, LETTER, RANK, SUIT, find_card

GAP = r"-+|\.+|_+|\[ ?\]"
# A card or a word, or else a mark that stands alone for a gap.
_ENTRY = re.compile(
    rf"(?P<spelt>{IN_WORDS})(?!{LETTER})|(?P<word>{RANK} {SUIT}(?!{LETTER})|{LETTER}+)"
    rf"|(?<![^\s,;|\"(])(?:{GAP})(?![^\s,;|\")])",
    FLAGS,
)
_RUN = re.compile(f"{RANK}{SUIT}|{GLYPH}", FLAGS)


@dataclass(frozen=True)
class Entry:
    """A card, or the mark of a gap, and the characters of its line that it covers."""

    found: Found | None
    start: int
    end: int


@dataclass(frozen=True)
class Line:
    """A column or a row of the table, a ruler above the rows, or a blank line."""

    number: int
    text: str
    entries: tuple[Entry, ...] = ()
    label: int | None = None
    is_blank: bool = False

    @property
    def cards(self) -> list[Found]:
        return [entry.found for entry in self.entries if entry.found]

    @property
    def is_marked_column(self) -> bool:
        return self.text.lstrip(" \t\"'").startswith(":")

    @property
    def is_bare(self) -> bool:
        """Whether it has cards, and neither a mark nor a number to say that it is a column."""
        return bool(self.cards) and self.label is None and not self.is_marked_column


def read_entries(text: str, start: int, place: str) -> tuple[list[Entry], list[str]]:
    """The cards and gaps of a line, and its words that are not cards."""
    entries, strays = [], []
    for match in _ENTRY.finditer(text, start):
        word = match["spelt"] or (match["word"] or "").replace(" ", "")
        run = _RUN.findall(word)
        cards = [find_card(name) for name in (run if "".join(run) == word else [word])]
        if not word:
            entries.append(Entry(None, *match.span()))
        elif all(cards):
            entries += [Entry(Found(card, place), *match.span()) for card in cards if card]
        else:
            strays.append(word)
    return entries, strays
