"""How the cards lie: a real position as sets of cards, with no order of columns or cells."""

from bakers_dozen.engine.compiling.compiler import compiled, highest, lowest
from bakers_dozen.engine.rules.board import (
    CELL,
    HOME,
    Board,
    builds_on,
    empty_column,
)
from bakers_dozen.engine.rules.cards import CLUBS, DECK, NO_CARD, holds, safe_to_go_home
from bakers_dozen.engine.rules.line import Line, play, play_safe_cards
from bakers_dozen.engine.search.outline import Ground, Outline
from bakers_dozen.engine.search.table import Node

TO_FLOOR, TO_CELL, TO_HOME = 52, 53, 54
"""A move's target is a parent, or one of these. Its card takes along the run that lies on it."""


class Lie:
    home: int
    held: int
    feet: int
    """The cards at the bottom of a column."""
    stuck: int
    """The cards that still lie where they started, on a card that is no parent."""
    odd: int
    major: int
    """Every other card lies on a parent. These two hold the bits of that parent's suit."""
    tops: int


@compiled
def store_lie(lie: Lie, node: Node) -> None:
    key = node.key
    key[0], key[1] = lie.stuck | lie.home, lie.held | lie.home
    key[2], key[3], key[4], key[5] = lie.feet, lie.tops, lie.odd, lie.major


@compiled
def load_lie(lie: Lie, node: Node) -> None:
    key = node.key
    lie.home, lie.stuck, lie.held = key[0] & key[1], key[0] & ~key[1], key[1] & ~key[0]
    lie.feet, lie.tops, lie.odd, lie.major = key[2], key[3], key[4], key[5]


@compiled
def _link(lie: Lie, card: int, parent: int) -> None:
    lie.odd |= (parent & 1) << card
    lie.major |= (parent >> 1 & 1) << card


@compiled
def read_lie(lie: Lie, board: Board) -> None:
    lie.home, lie.held, lie.tops = board.home, board.held, board.tops
    lie.feet = lie.stuck = lie.odd = lie.major = 0
    cards = DECK & ~(board.home | board.held)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if board.under[card] == NO_CARD:
            lie.feet |= 1 << card
        elif builds_on(board, card, board.under[card]):
            _link(lie, card, board.under[card])
        else:
            lie.stuck |= 1 << card


@compiled
def parent_of(lie: Lie, card: int) -> int:
    """Of a card that lies on one."""
    return (card & ~3) + 4 + (lie.odd >> card & 1) + 2 * (lie.major >> card & 1)


@compiled
def lying_on(lie: Lie, parents: int) -> int:
    """The cards that are built on these. Only its bits for the cards of runs mean anything."""
    cards = 0
    for suit in range(4):
        links = (lie.odd if suit & 1 else ~lie.odd) & (lie.major if suit & 2 else ~lie.major)
        cards |= links & (parents >> 4 + suit & CLUBS) * 15
    return cards


@compiled
def _shift(ground: Ground, lie: Lie, card: int, target: int) -> None:
    bit = 1 << card
    if lie.stuck & bit:
        lie.tops |= 1 << ground.under[card]
    elif (lie.home | lie.held) & bit:
        lie.tops |= bit
    elif not lie.feet & bit:
        lie.tops |= 1 << parent_of(lie, card)
    lie.home &= ~bit
    lie.held &= ~bit
    lie.feet &= ~bit
    lie.stuck &= ~bit
    lie.odd &= ~bit
    lie.major &= ~bit
    if target < TO_FLOOR:
        _link(lie, card, target)
        lie.tops &= ~(1 << target)
    elif target == TO_FLOOR:
        lie.feet |= bit
    else:
        lie.tops &= ~bit
        lie.held |= bit if target == TO_CELL else 0
        lie.home |= bit if target == TO_HOME else 0


@compiled
def _due_excused(ground: Ground, lie: Lie) -> int:
    """The excused cards whose time has come to go to their spare columns."""
    waiting = ground.rules.excused & ~(lie.feet | lie.home)
    in_runs, tops = lie.held, lie.tops if waiting else 0
    while tops:
        card = lowest(tops)
        tops &= tops - 1
        in_runs |= 1 << card
        if not holds(lie.stuck | lie.feet, card):
            tops |= 1 << parent_of(lie, card)
    return waiting & in_runs


@compiled
def advance_lie(ground: Ground, lie: Lie, card: int, target: int) -> None:
    """Make a move, and those that follow without a choice."""
    while card < 52:
        _shift(ground, lie, card, target)
        card, target = lowest((lie.tops | lie.held) & safe_to_go_home(lie.home)), TO_HOME
        if card >= 52 and ground.rules.excused:
            card, target = lowest(_due_excused(ground, lie)), TO_FLOOR


@compiled
def lie_of_outline(lie: Lie, ground: Ground, outline: Outline, stuck: int, held: int) -> None:
    """For an outline that has all its links."""
    on_suit = outline.on_suit
    lie.home, lie.held, lie.stuck = outline.home, held, stuck
    lie.odd, lie.major = on_suit[1] | on_suit[3], on_suit[2] | on_suit[3]
    linked, lie.tops = on_suit[0] | lie.odd | lie.major, DECK & ~(lie.home | held | outline.buried)
    lie.feet = DECK & ~(lie.home | held | stuck | linked)
    while linked:
        lie.tops &= ~(1 << parent_of(lie, lowest(linked)))
        linked &= linked - 1
    advance_lie(ground, lie, lowest((lie.tops | held) & safe_to_go_home(lie.home)), TO_HOME)


@compiled
def play_out(board: Board, line: Line, card: int, target: int) -> None:
    """The same on a real board, where a run goes through the cells."""
    run = 0
    while board.column[card] < HOME and not holds(board.tops, card):
        run |= 1 << board.top[board.column[card]]
        play(board, line, board.top[board.column[card]], CELL)
    if target < TO_FLOOR:
        column = int(board.column[target])
    else:
        column = empty_column(board) if target == TO_FLOOR else CELL if target == TO_CELL else HOME
    play(board, line, card, column)
    while run & board.held:
        play(board, line, highest(run & board.held), column)
    play_safe_cards(board, line)
