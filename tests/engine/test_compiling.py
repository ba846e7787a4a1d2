"""The short ways through Numba give what plain Python gives."""

from typing import Annotated

import pytest

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, Int8, allocate


class Pair:
    small: Annotated[Array[Int8], 3]
    large: int


class Shelf:
    spare: Pair
    pairs: Annotated[Array[Pair], 2]


@compiled
def _split(number):
    return number > 0, number // 3, number % 3


@callable_from_python
@compiled
def _work(shelf, number):
    shelf.spare.small[2] = number
    shelf.spare.large = number << 40
    shelf.pairs[1] = shelf.spare
    shelf.spare = shelf.pairs[0]
    kept, parts = shelf.pairs[1], _split(number)
    extremes = min(number, 4, kept.small[0]), max(number, -4)
    return kept.small[2] * 100, kept.large, shelf.spare.large, int(parts[0]), parts[1:], extremes


@pytest.mark.parametrize("number", [-128, -5, 0, 7, 127])
def test_records_rows_and_builtins(number):
    extremes = min(number, 0), max(number, -4)
    expected = number * 100, number << 40, 0, number > 0, divmod(number, 3), extremes
    assert _work(allocate(Shelf, 1)[0], number) == expected
