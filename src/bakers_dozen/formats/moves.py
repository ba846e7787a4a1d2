"""Lists of moves, as people type or paste them. No line that could be a move is passed over."""

import re
import warnings
from typing import Any, NamedTuple

from bakers_dozen.formats.board import read_whole_deck
from bakers_dozen.formats.links import find_link
from bakers_dozen.formats.prose import UNDOING, is_harmless
from bakers_dozen.formats.spelling import CARD, FLAGS, LETTER, WORD, blaming_lost_suits, find_card
from bakers_dozen.formats.text import (
    MAX_TRANSCRIPT_BYTES,
    NumberedLine,
    check_size,
    load_json,
    numbered_lines,
    quote,
    tidy,
)
from bakers_dozen.formats.transcripts import PileMove, is_transcript, read_transcript
from bakers_dozen.model.cards import Card
from bakers_dozen.model.errors import InputWarning, NotationError
from bakers_dozen.model.games import DEFAULT_GAME, GAMES, Game
from bakers_dozen.model.moves import Move

_ARROW = r"(?:[ \t]*(?:-*>|=>|→|-)[ \t]*|[ \t]+(?:back[ \t]+)?(?:onto|on|to)[ \t]+(?:the[ \t]+)?)"
_PLACE = r"(?:(?:empty )?col(?:umn)? ?)?(?P<column>[0-9]{1,2})(?!\.[0-9])|foundations?|home|f"
_MOVE = re.compile(
    rf"(?<!{LETTER})(?:(?:move|put|play) )?(?:the )?(?P<card>{CARD})"
    rf"(?:{_ARROW}(?P<parent>{CARD})|(?:{_ARROW}|[ \t,;|\"]+)(?:{_PLACE}))(?!{LETTER})",
    FLAGS,
)
_MARKS = r"[-\s.,;:!|\"'`*+()\[\]<>“”\u2018\u2019•·→/]"
# Some marks have a meaning: the moves after them are commented out, or were cut off.
_PUNCTUATION = re.compile(rf"(?:(?!/\*|<!--|\.\.\.\W*\Z){_MARKS})*")
_STEP_NUMBER = re.compile(
    rf"(?:\A(?!-[0-9]){_MARKS}*(?:move |step )?#?(?P<first>[0-9]+)"
    rf"|#[0-9]+|\b[0-9]+[.):]){_MARKS}*\Z",
    FLAGS,
)
_LABEL = re.compile(r"\A\s*[^\W\d]{4,}:")
_RULE = re.compile(r"[-\s=_*~`+─━,;:|\"'\[\]]*|\s*```\w+\s*")
_CLOSING = re.compile(r"\W*(?:(?:the )?end|done|won)\W*", FLAGS)
_ASIDE = re.compile(r"\((?=[^()]*[^\W\d]{3})[^()]*\)")
_CONTINUATION = re.compile(r"\((?:and|then|next|followed)\b(?!.*\bhome\b)", FLAGS)
_GOING_HOME = re.compile(rf"\((?:first|then) (?:(?:{CARD} )+|[0-9]+ cards )go(?:es)? home\)", FLAGS)
# A hash begins no comment if it may number a move, as in "#1 7H-9", be a slip within one, or be a
# spreadsheet's error, like #REF!.
_COMMENT = re.compile(
    rf"(?:#(?![0-9.):]|\S{{0,3}}-(?:[0-9]|f\b)|{CARD}(?!\w)|(?<=[\w-]#)\Z|(?<=[^\W\d]#)\w"
    r"|N/A|[A-Z/0]+[!?][,;\t])|(?<!\S)//).*",
    FLAGS,
)
_MISORDERED_CELLS = re.compile(
    r"(?:\A|[,;|\t])\W*card\W*[,;|\t]\W*(?:step|move|number|no|from|source)\b"
    r"|\b(?:to|column|destination|target)\W*[,;|\t].*\bcard\W*\Z",
    FLAGS,
)
_MOVE_IN_COMMENT = re.compile(rf"{CARD}-(?:[0-9]{{1,2}}|f)\b|{_MOVE.pattern}", FLAGS)


class WrittenMove(NamedTuple):
    """A move as it was given. Only the position can tell which column "onto 8♠" means."""

    card: Card
    column: int | None
    parent: Card | None = None
    line: int | None = None


def read_moves(text: str, game: Game = GAMES[DEFAULT_GAME]) -> list[WrittenMove] | list[PileMove]:
    """Read a list of moves. Raises NotationError, with the line and the cause."""
    text = tidy(text, MAX_TRANSCRIPT_BYTES)
    if is_transcript(text):
        return read_transcript(text, game)
    check_size(text)
    if text.lstrip().startswith("{"):
        moves = _read_result(load_json(text))
    else:
        with blaming_lost_suits(text):
            moves = _read_list(numbered_lines(text, _COMMENT))
        _check_comments(text, bool(moves))
    if not moves:
        warnings.warn("the list holds no move", InputWarning, stacklevel=2)
    return moves


def stated_origin(text: str) -> dict[str, str]:
    """What readable moves say of their game and deal, if they are a link or a result."""
    text = tidy(text, MAX_TRANSCRIPT_BYTES)
    if text.lstrip().startswith("{"):
        fields = load_json(text)
        return {key: str(fields[key]) for key in ("game", "deal") if fields.get(key)}
    links = (find_link(line, number) for number, line in numbered_lines(text, _COMMENT))
    return next((link.fields for link in links if link), {})


def _read_result(result: dict[str, Any]) -> list[WrittenMove]:
    """The line in one result of `solve --json`."""
    moves = result.get("moves")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise NotationError('the JSON needs "moves", a list like ["7H-9", "AS-F"]')
    return [WrittenMove(*Move.parse(move)) for move in moves]


def _read_list(text: list[NumberedLine]) -> list[WrittenMove]:
    lines = [(number, _without_asides(line, number)) for number, line in text]
    lines = [(number, line) for number, line in lines if not _RULE.fullmatch(line)]
    start = next((index for index, (_, line) in enumerate(lines) if _MOVE.search(line)), len(lines))
    _check_heading(lines[:start])
    if lines and start == len(lines):
        raise NotationError("there are no moves here: write them like 7H-9 or AS-F")
    if lines and _CLOSING.fullmatch(lines[-1][1]):
        lines.pop()
    moves: list[WrittenMove] = []
    last_step, due = 0, 1
    for number, line in lines[start:]:
        if not moves and not UNDOING.search(line):
            line = _LABEL.sub("", line)  # such as "Moves:"
        step, written = _read_line(line, number)
        if step is not None and step < last_step:
            raise NotationError(
                f"line {number} is numbered {step}, but follows move {last_step}: "
                "give one game's moves, in order"
            )
        if step is not None and step > due:
            message = f"line {number} is numbered {step}, where move {due} is due: is one missing?"
            warnings.warn(message, InputWarning, stacklevel=3)
        last_step, due = step or last_step, max(step or 0, due) + len(written)
        moves += written
    return moves


def _without_asides(line: str, number: int) -> str:
    """The line without remarks in brackets, and with a link reduced to its moves."""
    if link := find_link(line, number):
        moves = link.fields.get("moves", "")
        if moves.endswith(",") and "?" in line.split()[0] and _MOVE.match(link.rest.strip()):
            return moves + link.rest  # a space has split the link
        if WORD.search(link.rest) and not is_harmless(link.rest):
            raise _not_a_move(link.rest, number)
        return moves
    line = _GOING_HOME.sub(" ", line)
    beside_a_move = _MOVE.search(_ASIDE.sub(" ", line))
    for aside in _ASIDE.findall(line):
        goes_on = _CONTINUATION.match(aside) and not is_harmless(aside)
        if goes_on or _MOVE.search(aside) or UNDOING.search(aside):
            raise _not_a_move(aside, number)
    return _ASIDE.sub(" ", line) if beside_a_move else line


def _check_heading(heading: list[NumberedLine]) -> None:
    """Above the first move there may be titles, and a whole board, as `solve` prints them."""
    for number, line in heading:
        if _MISORDERED_CELLS.search(line):
            raise NotationError(
                f"line {number} names the cells in another order: put each card's destination "
                "directly after it"
            )
    rest = [(number, line) for number, line in heading if not is_harmless(line)]
    if not rest:
        return
    try:
        board = read_whole_deck(rest)
    except NotationError:
        unread = rest[-1:] if len(rest) > 4 else rest
    else:
        empty = [line for line in board.table if not line.cards and not line.is_marked_column]
        unread = board.remarks + [(line.number, line.text) for line in empty]
    if unread:
        raise _not_a_move(unread[0][1], unread[0][0])


def _read_line(line: str, number: int) -> tuple[int | None, list[WrittenMove]]:
    """The number that the line begins with, and its moves."""
    moves: list[WrittenMove] = []
    step, start = None, 0
    for match in _MOVE.finditer(line):
        before = line[start : match.start()]
        if numbering := _STEP_NUMBER.search(before) if len(before) < 40 else None:
            before = before[: numbering.start()]
            step = int(numbering["first"]) if numbering["first"] and not moves else step
        _check_punctuation(before, number)
        moves.append(_written(match, number))
        start = match.end()
    if not moves:
        raise _not_a_move(line, number)
    _check_punctuation(line[start:], number)
    return step, moves


def _check_punctuation(text: str, number: int) -> None:
    if not _PUNCTUATION.fullmatch(text):
        raise _not_a_move(text, number)


def _not_a_move(text: str, number: int) -> NotationError:
    advice = "write one like 7H-9 or AS-F, and begin a comment with # and a space"
    if UNDOING.search(text):
        advice = "to undo a move, delete it from the list"
    stray = text.strip(" \t,;\"'")
    return NotationError(f"{quote(stray)} on line {number} is not a move: {advice}")


def _written(match: re.Match[str], line: int) -> WrittenMove:
    column = int(match["column"]) if match["column"] else None
    parent = _card(match["parent"], line) if match["parent"] else None
    return WrittenMove(_card(match["card"], line), column, parent, line)


def _card(name: str, line: int) -> Card:
    if not (card := find_card(name)):
        raise NotationError(f"{quote(name)} on line {line} is not a card")
    return card


def _check_comments(text: str, has_moves: bool) -> None:
    """A move that is commented out is not played, and that is said."""
    for number, line in enumerate(text.splitlines(), 1):
        if (comment := _COMMENT.search(line)) and (move := _MOVE_IN_COMMENT.search(comment[0])):
            message = f"{quote(move[0])} on line {number} is in a comment"
            if not has_moves:
                raise NotationError(f"{message}, and there is no other move: remove the # or //")
            warnings.warn(f"{message}, so it is not played", InputWarning, stacklevel=2)
