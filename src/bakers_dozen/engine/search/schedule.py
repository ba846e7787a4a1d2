"""The attempts that take turns on a position. No one kind is best on all the hard ones."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from bakers_dozen.engine.compiling.compiler import compiled, lowest
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.search.outline import ALL_RANKS, Ground
from bakers_dozen.engine.search.weights import Weights


class Method(IntEnum):
    SCOUT = 0
    """One arrangement for each outline: quick to find a win, but no proof of a loss."""
    EXACT = 1
    PROBE_START = 2
    """Only ask the windows about the starting position."""
    PLAN = 3
    """See `plan/`."""
    SWEEP = 4
    """See `sweep/`."""


class Probes(IntEnum):
    """What a window keeps of the game."""

    ROOM = 0
    """Room inside it, and no links."""
    ROOM_AND_LINKS = 1
    LINKS = 2
    """Links inside it, and room at every rank."""


class Attempt(NamedTuple):
    method: int
    nodes: int
    take_back: int = True
    probes: int = Probes.ROOM
    widths: int = 0
    """One bit for each width of window. Every window is asked about each new outline."""
    probe_nodes: int = 0
    first_round: int = 0
    """Before it, the attempt would only slow the easier positions."""


def _probing(
    method: Method,
    nodes: int,
    probes: Probes,
    widths: Iterable[int],
    each: int,
    first_round: int = 0,
) -> Attempt:
    width_bits = sum(1 << width for width in widths)
    return Attempt(method, nodes, True, probes, width_bits, each, first_round)


_UNLIMITED = 1 << 30
_OPENING = (
    Attempt(Method.SCOUT, 0, take_back=False),  # The weights say how often, and for how long.
    Attempt(Method.EXACT, 300),
    Attempt(Method.SCOUT, 200, take_back=False),
    Attempt(Method.SCOUT, 200, take_back=False),
    Attempt(Method.SCOUT, 300),
    _probing(Method.PROBE_START, _UNLIMITED, Probes.ROOM_AND_LINKS, [0, 2], 100),
)
# Repeated for ever, with twice the budgets each time.
_ROUND = (
    Attempt(Method.EXACT, 800),
    Attempt(Method.EXACT, 500, take_back=False),
    Attempt(Method.SCOUT, 400),
    Attempt(Method.SCOUT, 400),
    # Most windows are soon won, and stay so. This budget goes to the narrowest that are not.
    _probing(Method.PROBE_START, 1500, Probes.ROOM_AND_LINKS, range(3, 10), 400, first_round=1),
    _probing(Method.EXACT, 1500, Probes.ROOM, [12], 1500),
    _probing(Method.EXACT, 5000, Probes.LINKS, [3], 300, first_round=3),
    _probing(Method.EXACT, 1500, Probes.ROOM_AND_LINKS, [6], 100, first_round=1),
    _probing(Method.EXACT, 2000, Probes.ROOM, [7], 200, first_round=5),
)
_ATTEMPTS = np.array([*_OPENING, *_ROUND], np.int64)
_OPENING_LENGTH, _ROUND_LENGTH = len(_OPENING), len(_ROUND)
MOST_WINDOWS = 64
SWEEP_TURN, PLAN_TURN, TURNS = 0, 1, 10
"""The later turns are sweeps that ignore the seven lowest ranks, then six, and so on to none."""


@compiled
def nth_turn(number: int, ground: Ground) -> tuple[int, int, int]:
    """The method of a turn that has the table's memory to itself, ranks to ignore, and a budget."""
    if number == SWEEP_TURN:
        return Method.SWEEP.value, 0, ground.weights.sweep_nodes
    if number == PLAN_TURN:
        return Method.PLAN.value, 0, _UNLIMITED
    return Method.SWEEP.value, TURNS - 1 - number, _UNLIMITED


@compiled
def nth_attempt(number: int, weights: Weights) -> tuple[Attempt, int]:
    """The attempt, and how many times to make it, each with other noise."""
    doublings = 0
    if number >= _OPENING_LENGTH:
        doublings = min((number - _OPENING_LENGTH) // _ROUND_LENGTH, 30)
        number = _OPENING_LENGTH + (number - _OPENING_LENGTH) % _ROUND_LENGTH
    method, nodes, take_back = _ATTEMPTS[number, 0], _ATTEMPTS[number, 1], _ATTEMPTS[number, 2]
    probes, widths, probe_nodes = _ATTEMPTS[number, 3], _ATTEMPTS[number, 4], _ATTEMPTS[number, 5]
    first_round = _ATTEMPTS[number, 6]
    # Many short tries find a win sooner than one long one.
    repeats = doublings // 2 if method == Method.SCOUT or not take_back else 0
    nodes = nodes << doublings - repeats if doublings >= first_round else 0
    probe_nodes <<= doublings
    times = 1 << repeats
    if number == 0:
        nodes, times = weights.scout_nodes, weights.opening_scouts
    return Attempt(method, nodes, take_back, probes, widths, probe_nodes, first_round), times


@compiled
def _window(attempt: Attempt, ranks: int) -> int:
    ranks &= ALL_RANKS
    counted = ALL_RANKS if attempt.probes == Probes.LINKS else ranks
    return counted << 13 | (0 if attempt.probes == Probes.ROOM else ranks)


@compiled
def list_windows(attempt: Attempt, ground: Ground, windows: Array[int]) -> int:
    """Fill `windows` with (ranks whose room counts) << 13 | (ranks whose links are kept).

    Returns their number. None holds the Aces, on which nothing is built.
    """
    count, first_rank = 0, max(1, lowest(~ground.start.home) >> 2)
    for width in range(13):
        starts = max(1, 14 - width - first_rank) if width else 1
        for start in range(starts if attempt.widths >> width & 1 else 0):
            windows[count] = _window(attempt, ((1 << width) - 1) << first_rank + start)
            count += 1
    return count
