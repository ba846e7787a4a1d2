"""Why a game is lost, and where it nearly was."""

from enum import IntEnum

from bakers_dozen.engine.coach.blockade import explain_blockade
from bakers_dozen.engine.coach.cause import Harm, begin_inquiry, continue_inquiry
from bakers_dozen.engine.coach.crux import begin_crux, narrow_crux
from bakers_dozen.engine.compiling.compiler import compiled, lowest
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.page.worker import Worker
from bakers_dozen.engine.rules.board import HOME, in_play, is_legal, useful_columns
from bakers_dozen.engine.rules.cards import BLACK, RED, holds
from bakers_dozen.engine.rules.codec import encode_move
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node


class Want(IntEnum):
    """What a blocked card could move to."""

    COLUMN = 0
    RED = 1
    BLACK = 2
    RANK = 3


NAMED = (Harm, Want)


@compiled
def start_inquiry(worker: Worker, move: int) -> int:
    """Ask why a move loses from the position. Returns the budget of the first search."""
    worker.inquiry.before = worker.page.board
    return begin_inquiry(worker.inquiry, worker.solver, move)


@compiled
def pursue_inquiry(worker: Worker) -> int:
    """Returns the budget of the next search; 0 if the cause is ready."""
    return continue_inquiry(worker.inquiry, worker.solver)


@compiled
def list_cause(worker: Worker) -> int:
    """The harm, the victim's step, whether it is proved, the partner and the covered card. Then
    the player's moves of the line, as far as that step."""
    cause, output = worker.inquiry.cause, worker.page.output
    if cause.harm == Harm.NONE:
        return 0
    output[0] = cause.harm
    output[1] = encode_move(cause.victim, cause.line.steps[cause.step].target)
    output[2] = cause.proved
    output[3] = cause.partner
    output[4] = worker.inquiry.covered
    count = 5
    for index in range(cause.step + 1):
        step = cause.line.steps[index]
        if index == 0 or not step.automatic:
            output[count] = encode_move(step.card, step.target)
            count += 1
    return count


@compiled
def list_blockade(worker: Worker) -> int:
    """The card to name, the lower card that it waits for, its Want, one of its parents, and
    whether any is home. Then the blockade's cards; and with target 1, what that card needs from
    under them."""
    board, output = worker.page.board, worker.page.output
    cards, trapped, named, waits_for, parents = explain_blockade(board)
    output[0] = named
    output[1] = waits_for
    output[2] = Want.RED * (parents & RED != 0) + Want.BLACK * (parents & BLACK != 0)
    output[3] = lowest(parents or 1 << named)
    output[4] = parents & board.home != 0
    count, needs = 5, trapped & (parents or 1 << waits_for)
    for card in range(52):
        if holds(cards | needs, card):
            output[count] = encode_move(card, holds(needs, card))
            count += 1
    return count if cards else 0


@compiled
def start_crux(worker: Worker) -> int:
    worker.solver.search.start = worker.page.board
    begin_crux(worker.crux, worker.solver.search)
    return 0


@compiled
def run_crux(worker: Worker, nodes: Array[Node], frames: Array[Frame]) -> int:
    """Lists: done, and every card of the fewest ranks so far."""
    crux, output = worker.crux, worker.page.output
    output[0] = narrow_crux(crux, worker.solver.search, nodes, frames)
    for index in range(4 * crux.width):
        output[1 + index] = 4 * crux.first + index
    return 1 + 4 * crux.width


@compiled
def list_choices(worker: Worker) -> int:
    """The moves that differ: all the empty columns are as one, and a lone card gains none."""
    board, count = worker.page.board, 0
    for card in range(52):
        targets = useful_columns(board, card) if holds(in_play(board), card) else 0
        targets |= is_legal(board, card, HOME) << HOME
        while targets:
            worker.page.output[count] = encode_move(card, lowest(targets))
            targets &= targets - 1
            count += 1
    return count
