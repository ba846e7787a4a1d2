"""The numbers that steer the search. None can change a verdict. Their values are in `fitted.py`."""

import numpy as np

from bakers_dozen.engine.compiling.compiler import as_row, compiled
from bakers_dozen.engine.compiling.records import dtype_of
from bakers_dozen.engine.rules.board import Rules
from bakers_dozen.engine.rules.cards import DECK
from bakers_dozen.engine.search.fitted import FITTED


class Weights:
    """`ordering.py` shows what the first ones weigh, and `sweep/sweep.py` the stages'."""

    move_noise: int
    take_back: int
    take_back_to_floor: int
    home: int
    home_lead: int
    home_digs: int
    home_foot: int
    home_loose_with_room: int
    home_loose_from_full: int
    home_frees_waiting: int
    home_before_next: int
    home_covered_children: int
    spare_waiting: int
    spare: int
    last: int
    last_anchor: int
    last_loose: int
    last_waiting: int
    last_buried: int
    last_needed: int
    dig_full_kind: int
    dig_movable: int
    dig_parent: int
    dig_wait: int
    dig_depth: int
    dig_horizon: int
    dig_lower: int
    dig_higher: int
    dig_to_foot: int
    dig_own_wait: int
    dig_full_later: int
    foot: int
    loose: int
    loose_frees_waiting: int
    loose_on_anchor: int
    floor_king: int
    floor_with_room: int
    floor_from_full: int
    floor_last_column: int
    floor_rank: int
    floor_parent_in_sight: int
    pin_noise: int
    pin_wait: int
    pin_loose: int
    pin_anchor: int
    pin_deep: int
    pin_moved: int
    stage_stuck: int
    stage_disorder: int
    stage_buried: int
    stage_foot: int
    stage_again: int
    stage_scout_nodes: int
    stage_answers: int
    scout_nodes: int
    """The budget of each of the first scouts."""
    opening_scouts: int
    nodes_before_turns: int
    sweep_nodes: int


NAMES: tuple[str, ...] = dtype_of(Weights).names or ()
WEIGHT_COUNT = len(NAMES)
_MANY_COLUMNS = 12
_TABLE = np.array([FITTED[name] for name in NAMES], np.int32).T.flatten()


@compiled
def family_of(rules: Rules) -> int:
    """Which column of `fitted.py` serves these rules.

    An empty column takes nothing (0); it takes a King, or cards are taken back (1); or it takes
    any card: on many columns (2, or 3 where colours alternate) or on few (4 and 5).
    """
    if rules.fillers == DECK:
        return 2 + rules.alternate + 2 * (rules.columns < _MANY_COLUMNS)
    return 1 if rules.fillers or rules.take_back else 0


@compiled
def load_weights(weights: Weights, rules: Rules) -> None:
    row, first = as_row(weights), family_of(rules) * WEIGHT_COUNT
    for index in range(WEIGHT_COUNT):
        row[index] = _TABLE[first + index]
