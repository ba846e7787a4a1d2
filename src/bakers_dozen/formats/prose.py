"""Telling a title from a move that is mistyped, or put in words that the reader does not know.

To refuse a title costs its writer one `#`. To pass over a move gives a false verdict. So a text is
harmless only if it has no sign of a move at all.
"""

import re

from bakers_dozen.formats.spelling import (
    CARD,
    FLAGS,
    LETTER,
    RANK,
    RANK_WORD,
    SUIT_WORD,
    WORD,
)
from bakers_dozen.model.cards import SUIT_SYMBOLS

UNDOING = re.compile(
    r"\b(?:un-?d(?:o|id|one)|redo|oops|cancel+(?:ed)?|revert(?:ed)?|(?:take|taken|took)\b.{0,8}back"
    r"|not played|desfaz\w*|desh[ai]\w+)\b",
    FLAGS,
)
_COLUMN = r"(?:1[0-3]|[0-9])"
# A suit in Portuguese, Spanish, French or German.
_FOREIGN_SUITS = (
    "de (?:paus|ouros|copas|espadas|tr[eé]boles|diamantes|corazones|picas"
    "|tr[eè]fle|carreau|c(?:oe|œ)ur|pique)|(?:kreuz|karo|herz|pik)[ -]\\w+ auf"
)
_SIGNS = re.compile(
    "|".join(
        (
            rf"(?<!{LETTER}){CARD}(?!{LETTER})",
            rf"[{SUIT_SYMBOLS}→]|[-=]>",
            # 7H-9 or AS-F with a slip in it
            rf"(?<![\w/-]){LETTER}{{0,3}}-(?:{_COLUMN}|f).?(?![\w/-])",
            rf"(?<!\w).?{CARD}.?(?:{_COLUMN}|f|home)(?!\w)",
            rf"(?<!\w){CARD}-",
            # a step's number
            r"\A\W*(?:(?:move|step)\W*[0-9]|[0-9]+\s*[.):,;|\t])",
            # a card in words
            rf"\b(?:{SUIT_WORD})s\b|\b(?:{RANK_WORD}|{RANK}) of\b",
            rf"\b(?:{RANK_WORD})\b.*\b(?:on|onto|to|up|over|under|across)\b",
            rf"\A\W*(?:the )?(?:{RANK_WORD})\W*\Z",
            rf"\b(?:moved?|put|play(?:ed)?)\b.*\bthe (?:red |black )?(?:{RANK_WORD})\b",
            rf"\bmoved\b.*\b(?:{RANK_WORD})\b",
            rf"\b(?:{_FOREIGN_SUITS})\b",
            # a destination
            rf"\bonto\b|\b(?:col|column|pile|stack)\W*(?:[0-9]|(?:one|{RANK_WORD})\b)",
            rf"(?:(?<!at )\bhome|\bfoundations?|(?<![\w.:]){_COLUMN})\W*\Z",
        )
    ),
    FLAGS,
)
# Dates, times, flags, and numbers that say what they count.
_FIGURES = re.compile(
    r"\b[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}(?:T(?=[0-9]))?|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?"
    r"|--[a-z][a-z-]+|\b(?:deal|game|puzzle|number|no|attempt|try|round|part|page|version|sheet|table|par"
    r"|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\W{0,3}[0-9]+",
    FLAGS,
)
_ENGLISH_AS = re.compile(
    r"\b(?:[Aa]s|[Aa]h)\b(?=,? [^\W\d]+ \w)|(?<=\w )as(?= \w)|\AAs(?= \w+ed\b)"
)


def is_harmless(text: str) -> bool:
    """Whether a text is language that cannot be a move, nor take one back."""
    text = _FIGURES.sub(" figure ", _ENGLISH_AS.sub("like", text))
    has_language = any(len(word) > 2 and word.isalpha() for word in WORD.findall(text))
    return has_language and not _SIGNS.search(text) and not UNDOING.search(text)
