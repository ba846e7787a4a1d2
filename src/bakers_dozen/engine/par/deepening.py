"""Iterative deepening: is there a win in so many builds? If not, ask again with one more."""

from typing import Annotated

from bakers_dozen.engine.compiling.compiler import compiled, lowest, size
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.judgement.lifts import TOO_MANY, go_home, lifts_within
from bakers_dozen.engine.judgement.stacks import read_stacks
from bakers_dozen.engine.par.level import (
    Level,
    make_build,
    next_build,
    open_level,
    pass_on_digging,
    switch_build,
    undo_build,
)
from bakers_dozen.engine.par.place import Place, note_card, send_safe_cards
from bakers_dozen.engine.par.support import Bounds, supported_lifts
from bakers_dozen.engine.par.visits import Visits, is_new
from bakers_dozen.engine.rules.board import CELL, HOME, Board, empty_column, uncovered
from bakers_dozen.engine.rules.cards import DECK, NO_CARD, holds, next_home
from bakers_dozen.engine.rules.line import Line, autoplay, play

DEEPEST = 200


class Deepening:
    limit: int
    """It is proved that no win has fewer builds."""
    depth: int
    """-1 between two passes."""
    has_won: int
    bounds: Bounds
    levels: Annotated[Array[Level], DEEPEST + 1]


@compiled
def begin_deepening(search: Deepening, board: Board) -> None:
    search.bounds.rules = board.rules
    stacks, place = search.bounds.stacks, search.levels[0].place
    read_stacks(stacks, board)
    place.home = board.home
    place.tops = board.tops
    place.held = board.held
    place.feet = place.forced = place.key[0] = place.key[1] = place.key[2] = 0
    for card in range(52):
        if not holds(board.home, card):
            note_card(place, stacks, card)
    send_safe_cards(place, stacks)
    search.levels[0].dug = search.levels[0].waiting = 0
    search.limit = 0
    search.depth = -1
    search.has_won = False


@compiled
def _refuse_cards(level: Level, bounds: Bounds, most: int) -> None:
    """If a free cell would not do for a card, no column will, now or later."""
    place = level.place
    doubtful = level.cards & ~(level.lifts | level.refused) if size(level.lifts) == most else 0
    while doubtful:
        bit = doubtful & -doubtful
        lifts = lifts_within(
            bounds.lifter, bounds.stacks, place.home, place.forced | bit, level.refused, most
        )
        level.refused |= bit if lifts == TOO_MANY else 0
        doubtful &= ~(bit if lifts == TOO_MANY else lifts)
    level.cards &= ~level.refused


@compiled
def _plain_lifts(bounds: Bounds, place: Place, most: int, guess: int, is_sure: bool) -> int:
    """With cells support does not hold, and refusing cards costs more than it spares."""
    guess = guess & ~place.home | place.forced
    if size(guess) <= most and (is_sure or go_home(bounds.stacks, place.home, guess) == DECK):
        return guess
    return lifts_within(bounds.lifter, bounds.stacks, place.home, place.forced, 0, most)


@compiled
def _enter(search: Deepening, guess: int, refused: int, is_sure: bool) -> bool:
    """Go on to the next level, whose place is set, unless the bound rules it out.

    `is_sure` says that the guess is known to break every ring.
    """
    level, bounds = search.levels[search.depth + 1], search.bounds
    most = search.limit - search.depth - 1
    if bounds.rules.cells:
        level.lifts = _plain_lifts(bounds, level.place, most, guess, is_sure)
    else:
        level.lifts = supported_lifts(bounds, level.place, most, guess, refused)
    if level.lifts == TOO_MANY:
        return False
    search.depth += 1
    if not level.dug:
        open_level(level, bounds.stacks, bounds.rules)
    level.refused = refused
    if not bounds.rules.cells:
        _refuse_cards(level, bounds, most)
    search.has_won = level.place.home | level.free == DECK
    return True


@compiled
def _try_build(search: Deepening, visits: Visits) -> None:
    level, bounds = search.levels[search.depth], search.bounds
    spare, guess = search.limit - search.depth - 1, level.lifts & ~(1 << level.card)
    after = search.levels[search.depth + 1]
    after.place = level.place
    make_build(level, bounds.stacks, after.place)
    if size(after.place.forced) <= spare:
        send_safe_cards(after.place, bounds.stacks)
        pass_on_digging(level, after)
        if after.dug:
            open_level(after, bounds.stacks, bounds.rules)
        # A level that must go on digging tries only some builds, so it counts as no visit.
        is_worth = after.cards != 0 if after.dug else is_new(visits, after.place.key, spare)
        if is_worth:
            switch_build(level, bounds.stacks)
            if _enter(search, guess, level.refused, level.onto == NO_CARD):
                return
            switch_build(level, bounds.stacks)
    undo_build(level, bounds.stacks)


@compiled
def deepen(search: Deepening, visits: Visits) -> None:
    """Take one step. A pass that fails proves every visit that it made, so they are kept."""
    if search.depth < 0:
        _enter(search, 0, 0, False)
    elif next_build(search.levels[search.depth], search.bounds.rules):
        _try_build(search, visits)
    else:
        search.depth -= 1
        if search.depth >= 0:
            switch_build(search.levels[search.depth], search.bounds.stacks)
            undo_build(search.levels[search.depth], search.bounds.stacks)
    search.limit += search.depth < 0


@compiled
def _play_home(board: Board, line: Line, cards: int) -> None:
    while uncovered(board) & next_home(board.home) & cards:
        play(board, line, lowest(uncovered(board) & next_home(board.home) & cards), HOME)


@compiled
def play_win(search: Deepening, board: Board, line: Line) -> None:
    """Play the win that was found, on the board at which the search began."""
    line.length = 0
    autoplay(board, line)
    for depth in range(search.depth):
        level = search.levels[depth]
        _play_home(board, line, level.place.home | level.sent)
        column = empty_column(board) if level.onto == NO_CARD else board.column[level.onto]
        play(board, line, level.card, CELL if level.to_cell else column)
    _play_home(board, line, DECK)
