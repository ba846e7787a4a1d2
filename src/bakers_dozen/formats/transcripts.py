"""The solutions that Freecell Solver and Solvitaire print: moves, positions, or both."""

import re
from itertools import groupby
from typing import NamedTuple

from bakers_dozen.formats.board import read_typed
from bakers_dozen.formats.checks import checked_layout
from bakers_dozen.formats.text import NumberedLine, quote
from bakers_dozen.model.cards import Card
from bakers_dozen.model.errors import NotationError
from bakers_dozen.model.games import Game
from bakers_dozen.model.layout import Layout

_OPENING = r"(?:-=)+-"
_WON = r"This game is solveable\."
_IN_WORDS = (
    r"Move (?:a card|(?P<count>[0-9]{1,2}) cards) from stack (?P<source>[0-9]{1,2}) "
    r"to (?:stack (?P<target>[0-9]{1,2})|the foundations)"
)
_GAVE_UP = r"I could not solve this game\.|Iterations count exceeded\."
_SIGNATURE = re.compile(
    rf"^[ \t]*(?:{_OPENING}|{_WON}|{_IN_WORDS}|{_GAVE_UP}|--- Tableau Piles -+)[ \t]*$",
    re.MULTILINE,
)
_REPORT = re.compile(
    rf"{_OPENING}|{_WON}"
    r"|(?:Total number of states checked is|This scan generated) [0-9]+(?: states)?\."
    r"|(?:Solution Type|[A-Za-z ]*(?:States|Backtracks|Moves|Cache|Depth|Time)[A-Za-z ()]*): \w+"
)
_SEPARATOR = re.compile(r"\s*={10,}\s*")
_COLUMN = "1[0-3]|[1-9]"
_STANDARD = re.compile(rf"(?P<piles>(?:{_COLUMN})(?:{_COLUMN}|h))(?:v(?P<count>[0-9a-d]))?")
_STANDARD_ROW = 10
_BOARD = re.compile(r"Foundations|[CDHS]-[0A]|[CDHS]-\w+ [CDHS]-")

Route = tuple[int | None, int | None]
"""From a column to a column, each counted from 1. None is the foundations."""


class PileMove(NamedTuple):
    """A move from one pile to another. Only the position can tell which cards it carries."""

    routes: tuple[Route, ...]
    """Every way to read it: in the standard notation, 112 is 1 to 12 or 11 to 2."""
    size: int | None
    """How many cards, if that is said."""
    line: int
    card: Card | None = None
    """The lowest-lying of them, if the positions are shown."""


def is_transcript(text: str) -> bool:
    """The standard notation may come bare. A whole row of it is like no list of ours."""
    words = text.split(maxsplit=_STANDARD_ROW)[:_STANDARD_ROW]
    is_ours = all(word.endswith("h") == (index % 2 == 0) for index, word in enumerate(words))
    is_bare = len(words) == _STANDARD_ROW and all(map(_STANDARD.fullmatch, words)) and not is_ours
    return is_bare or bool(_SIGNATURE.search(text))


def read_transcript(text: str, game: Game) -> list[PileMove]:
    if gave_up := re.search(_GAVE_UP, text):
        raise NotationError(f"there are no moves here: Freecell Solver says {gave_up[0]!r}")
    moves: list[PileMove] = []
    shown: Layout | None = None
    lines = enumerate(text.splitlines(), 1)
    for is_separator, block in groupby(lines, lambda line: bool(_SEPARATOR.fullmatch(line[1]))):
        stated, board = ([], []) if is_separator else _split(list(block))
        if board:
            before, shown = shown, checked_layout(*read_typed(board, game))
            stated = _moves_between(before, shown, stated, board[0][0])
        elif stated:
            shown = None
        moves += stated
    if not moves and not (shown and not any(shown.columns)):
        raise NotationError("there are no moves here: give all that the solver printed")
    return moves


def _split(block: list[NumberedLine]) -> tuple[list[PileMove], list[NumberedLine]]:
    """The moves between two separators, and the lines of the position that follows them."""
    lines = [(number, line) for number, line in block if line.strip()]
    lines = [(number, line) for number, line in lines if not _REPORT.fullmatch(line.strip())]
    start = next(
        (index for index, (_, line) in enumerate(lines) if _BOARD.search(line)), len(lines)
    )
    heading, board = lines[:start], lines[start:]
    if board and board[0][1].lstrip().startswith("---"):  # Solvitaire says no move in words
        heading = []
    return [move for number, line in heading for move in _read_line(line.strip(), number)], board


def _read_line(line: str, number: int) -> list[PileMove]:
    if words := re.fullmatch(_IN_WORDS, line):  # which count the stacks from 0
        route = int(words["source"]) + 1, int(words["target"]) + 1 if words["target"] else None
        return [PileMove((route,), int(words["count"] or 1), number)]
    moves = []
    for word in line.removeprefix("Move:").split() or [line]:
        if not (move := _STANDARD.fullmatch(word)):
            raise NotationError(
                f"{quote(line if word.isalpha() else word)} on line {number} is not a move as "
                "Freecell Solver prints them, from a stack to a stack or to the foundations"
            )
        count = int(move["count"], 16) if move["count"] else None
        moves.append(PileMove(_routes(move["piles"]), count, number))
    return moves


def _routes(piles: str) -> tuple[Route, ...]:
    halves = ((piles[:cut], piles[cut:]) for cut in (1, 2))
    return tuple(
        (int(source), None if target == "h" else int(target))
        for source, target in halves
        if re.fullmatch(_COLUMN, source) and re.fullmatch(f"{_COLUMN}|h", target)
    )


def _moves_between(
    before: Layout | None, after: Layout, stated: list[PileMove], line: int
) -> list[PileMove]:
    """The one move from a position to the next, which must be the move that is stated."""
    if before is None or (before == after and not stated):
        return stated
    move = _difference(before, after, line)
    if not move or not all(
        move.routes[0] in said.routes and said.size in (None, move.size) for said in stated
    ):
        by = f"the move on line {stated[0].line}" if stated else "one move"
        raise NotationError(f"the position on line {line} does not follow from the last by {by}")
    return [move]


def _difference(before: Layout, after: Layout, line: int) -> PileMove | None:
    source = target = None
    taken: tuple[Card, ...] = ()
    put: tuple[Card, ...] = ()
    for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if old == new:
            continue
        if not source and old[: len(new)] == new:
            source, taken = number, old[len(new) :]
        elif not target and new[: len(old)] == old:
            target, put = number, new[len(old) :]
        else:
            return None
    cards = taken or put
    is_one_move = taken == put if source and target else len(cards) == 1
    return PileMove(((source, target),), len(cards), line, cards[0]) if is_one_move else None
