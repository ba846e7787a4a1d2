"""The numbers that steer the search with cells. None can change a verdict."""

from bakers_dozen.engine.cells.fitted import FITTED
from bakers_dozen.engine.compiling.compiler import as_row, compiled
from bakers_dozen.engine.compiling.records import Array
from bakers_dozen.engine.rules.board import Rules


class CellWeights:
    """`outlook.py` shows what they weigh."""

    card_left: int
    stuck: int
    over_lower: int
    over_suit: int
    over_next: int
    over_second: int
    over_least: int
    low_foot: int
    no_cell: int
    one_cell: int
    two_cells: int
    held: int
    no_column: int
    one_column: int
    again: int
    noise: int
    again_home: int
    held_movable: int
    held_far: int
    shows_second: int
    last_cell_idle: int
    home: int
    to_parent: int
    to_floor: int
    to_cell: int
    from_parent: int
    from_floor: int
    from_cell: int
    from_stuck: int
    carried: int
    cell_rank: int
    shows_next: int
    shows_wanted: int
    shows_movable: int
    digs_lower: int
    digs_short: int
    parent_wanted: int
    floor_wanted: int
    cell_wanted: int
    cell_movable: int
    floor_movable: int
    from_fresh: int
    moves_again: int
    covers_next: int
    onto_sorted: int
    digs_movable: int
    seats_held: int


NAMES = tuple(CellWeights.__annotations__)
_COUNT = len(NAMES)
_TABLE = tuple(zip(*(FITTED[name] for name in NAMES), strict=True))


@compiled
def load_cell_weights(weights: Array[CellWeights], rules: Rules) -> None:
    """Those of the first attempt, and those of the later ones, which see only hard positions."""
    for later in range(2):
        row = as_row(weights[later])
        for index in range(_COUNT):
            row[index] = _TABLE[2 * rules.alternate + later][index]
