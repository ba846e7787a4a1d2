"""What each line of a typed board is: cards, the foundations, a ruler, a blank, or a remark."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

from bakers_dozen.formats.checks import Found, listed
from bakers_dozen.formats.entries import GAP, Entry, Line, read_entries
from bakers_dozen.formats.foundations import TOP, UNHEADED, cards_home, could_be_home, named_tops
from bakers_dozen.formats.spelling import FLAGS, IN_WORDS, LETTER, SUIT, SUIT_WORD, WORD, is_prose
from bakers_dozen.formats.text import NumberedLine, quote
from bakers_dozen.model.errors import NotationError

_HEADING = re.compile(
    r"\W*(?:(?P<cells>free ?cells?|fc)|foundations?|founds?|decks?|home)\b(?P<colon>\s*:)?", FLAGS
)
_SPEAKS_OF_HOME = re.compile(r"\b(?:foundations?|home|aces)\b", FLAGS)
_SPEAKS_OF_REVERSAL = re.compile(
    r"\b(?:top|playable|exposed)(?: cards?)? (?:is )?first\b|\btop\W*[,;|\t].*\bbottom\b"
    r"|\b(?:from|starting with) the (?:top|playable|exposed) card\b",
    FLAGS,
)
_LABEL = re.compile(
    r"[\s\"'|,;(\[]*(?:(?:column|col|pile|stack|tableau|row)[ ._]*|[cpt](?=[0-9]+ ?:))?#?"
    rf"(?!{IN_WORDS})(?P<number>[0-9]{{1,2}})(?!{LETTER}| {SUIT}(?!{LETTER}))(?P<mark> ?[:.)])?",
    FLAGS,
)
_NOTHING = re.compile(r"\b(?:empty|none)\b", FLAGS)
_RULE = re.compile(r"[-=_*~`+─━]{3}")
_CELL = re.compile(r"[^\s,;|\"]+")
_TICK = re.compile(rf"[0-9]{{1,2}}|{GAP}")
_NAMED_TICK = re.compile(r"[^\W\d]{3,}[ ._#]*([0-9]{1,2})\b")
_FEWEST_TICKS = 5
# Freecell Solver's ruler and Solvitaire's heading, each of which stands above rows.
_ABOVE_ROWS = re.compile(r"\s*(?:(?:--  )+--|--- Tableau Piles -+)\s*")
_BLANK = re.compile(r"[\s,;\"']*")
_CARD_IN_WORDS = re.compile(rf"\bof (?:{SUIT_WORD})", FLAGS)
_MOST_MISTAKES = 3


@dataclass
class BoardLines:
    """The lines of a board, sorted by kind."""

    table: list[Line] = field(default_factory=list)
    home: list[Found] = field(default_factory=list)
    home_below: list[int] = field(default_factory=list)
    """The lines that gave foundations under a heading, and not beside it."""
    ruler: Line | None = None
    """A line of column numbers or of dashes above the cards."""
    says_rows: bool = False
    remarks: list[NumberedLine] = field(default_factory=list)
    skipped_with_cards: list[int] = field(default_factory=list)
    _mistakes: list[str] = field(default_factory=list)
    _foundations_line: int | None = None
    _bare_heading: int | None = None
    _begun: bool = False

    @classmethod
    def read(cls, text: list[NumberedLine]) -> "BoardLines":
        lines = cls()
        for number, line in text:
            if _ABOVE_ROWS.fullmatch(line):
                lines.says_rows, lines._begun = True, False
            if _BLANK.fullmatch(line):
                lines.table.append(Line(number, line, is_blank=True))
            elif not (lines._take_heading(number, line) or lines._take_ruler(number, line)):
                lines._take_cards(number, line)
            if len(lines._mistakes) == _MOST_MISTAKES:
                break
        if lines._mistakes:
            raise NotationError("; ".join(lines._mistakes))
        if lines._bare_heading and not lines._foundations_line:
            lines._take_home_below(lines._bare_heading)
        return lines

    def _take_heading(self, number: int, text: str) -> bool:
        """Read a line of foundations or free cells. False if this is neither."""
        if UNHEADED.fullmatch(text):
            self._take_home(number, text)
        elif heading := _HEADING.match(text):
            rest = _NOTHING.sub("", text[heading.end() :])
            tops, others = named_tops(rest), WORD.findall(TOP.sub("", rest))
            if any(map(is_prose, others)) and not (tops and heading["colon"]):
                return False  # a title, such as "Deck: the blue one"
            if heading["cells"]:
                if tops or set(others) - {"0"}:
                    raise NotationError(
                        f"line {number} fills a free cell, but these games have none"
                    )
            elif others:
                raise NotationError(
                    f"{quote(others[0])} on line {number} is not a foundation: "
                    "write them like Foundations: C-0 D-A H-0 S-2"
                )
            elif tops or _NOTHING.search(text):
                self._take_home(number, rest)
            else:
                self._bare_heading = number
        else:
            return False
        if all(line.is_blank for line in self.table):
            self.table.clear()  # blank lines above a heading are not columns
        return True

    def _take_home(self, number: int, text: str) -> None:
        if self._foundations_line:
            raise NotationError(
                f"lines {self._foundations_line} and {number} both give the foundations: "
                "a file holds one board"
            )
        self._foundations_line = number
        self.home = cards_home(named_tops(text), number)

    def _take_home_below(self, heading: int) -> None:
        """The cards under a heading that names none are foundations, if they can be."""
        below = dropwhile(lambda line: line.number < heading or line.is_blank, self.table)
        stop = min((number for number, _ in self.remarks if number > heading), default=None)
        home = list(
            takewhile(
                lambda line: (not stop or line.number < stop) and could_be_home(line, self.table),
                below,
            )
        )
        if home:
            self.home_below = [line.number for line in home]
            tops = [(card.suit, card.rank) for line in home for card, _ in line.cards]
            self.home = cards_home(tops, home[0].number)
            self.table = [
                line for line in self.table if not heading < line.number <= home[-1].number
            ]

    def _take_ruler(self, number: int, text: str) -> bool:
        ticks = list(_CELL.finditer(text))
        if (
            self._begun
            or len(ticks) < _FEWEST_TICKS
            or not all(_TICK.fullmatch(t[0]) for t in ticks)
        ):
            return False
        _check_order([int(tick[0]) for tick in ticks if tick[0].isdigit()], number)
        self.ruler = Line(number, text, tuple(Entry(None, *tick.span()) for tick in ticks))
        return True

    def _take_cards(self, number: int, text: str) -> None:
        label = _LABEL.match(text)
        text = _NOTHING.sub(lambda word: "-".ljust(len(word[0])), text)
        entries, strays = read_entries(text, label.end() if label else 0, f"line {number}")
        line = Line(number, text, tuple(entries), int(label["number"]) if label else None)
        if strays and self._is_remark(line, strays):
            self._take_remark(line)
        elif strays:
            wrong = "is not a card" if len(strays) == 1 else "are not cards"
            advice = "begin a comment with #" if is_prose(strays[0]) else "write one like 7H or TS"
            self._mistakes.append(
                f"{listed(map(quote, strays[:4]))} on line {number} {wrong}: {advice}"
            )
            self._begun = True
        elif line.cards or self._is_empty_column(line, bool(label and label["mark"])):
            self.table.append(line)
            self._begun = True

    def _take_remark(self, line: Line) -> None:
        if reversal := _SPEAKS_OF_REVERSAL.search(line.text):
            raise NotationError(
                f"line {line.number} says {quote(reversal[0])}, but a column is read with the card "
                "in play last: write the columns so, and delete that line"
            )
        if len(ticks := _NAMED_TICK.findall(line.text)) >= _FEWEST_TICKS:  # "Col 1, Col 2, ..."
            _check_order(list(map(int, ticks)), line.number)
        self.remarks.append((line.number, line.text))
        if line.cards or _CARD_IN_WORDS.search(line.text):
            self.skipped_with_cards.append(line.number)
        elif _SPEAKS_OF_HOME.search(line.text):
            self._bare_heading = line.number

    def _is_remark(self, line: Line, strays: list[str]) -> bool:
        """A title is mostly not cards. Further down, a remark has no card in it at all."""
        if self._begun or line.is_marked_column:
            return not line.cards and line.label is None and any(map(is_prose, strays))
        return len(strays) >= len(line.cards)

    def _is_empty_column(self, line: Line, has_numbering_mark: bool) -> bool:
        if line.label is not None:  # a number alone at the top is a title, unless it starts a count
            return self._begun or has_numbering_mark or line.label <= 1
        return line.is_marked_column or (len(line.entries) == 1 and not _RULE.search(line.text))


def _check_order(numbers: list[int], line: int) -> None:
    if numbers != sorted(numbers):
        raise NotationError(f"the numbers on line {line} are out of order: put the cards in order")
