"""Which puzzles there are. Their positions follow from these figures, so none may ever change."""

from typing import NamedTuple

PUZZLE_GAMES = ("bakers-dozen", "good-measure")
LAST_PUZZLE = 9_999


class Grade(NamedTuple):
    first: int
    """The number of its first puzzle."""
    fewest_cards: int
    most_cards: int
    obvious_move_loses: bool
    one_move_wins: bool


GRADES = (
    Grade(1, 11, 14, False, False),
    Grade(21, 15, 18, False, True),
    Grade(61, 19, 22, True, True),
    Grade(151, 23, 26, True, True),
    Grade(401, 27, 30, True, True),
)


def grade_of(number: int) -> int:
    """From 1, the easiest."""
    return sum(grade.first <= number for grade in GRADES)
