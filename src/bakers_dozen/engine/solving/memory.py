"""How the search's memory is shared between the table and the stack."""

from bakers_dozen.engine.compiling.records import dtype_of
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.table import Node


def share_memory(megabytes: int) -> tuple[int, int]:
    """How many nodes and how many frames fit."""
    eighth = megabytes * 2**20 // 8
    return 7 * eighth // dtype_of(Node).itemsize, eighth // dtype_of(Frame).itemsize
