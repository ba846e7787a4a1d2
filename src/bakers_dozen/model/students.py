"""Written by `python -m tools.fit_student`."""

from bakers_dozen.model.ideas import Student

STUDENTS = {
    "bakers-dozen": Student(
        weights=(56, 19, 43, 0, 58),
        deals=2000,
        wins=1589,
        wins_without=(994, 1464, 1164, 1589, 1298),
        taught=("home", "place", "order", "dig"),
    ),
    "portuguese": Student(
        weights=(41, 21, 60, 44, 80),
        deals=2000,
        wins=1749,
        wins_without=(1637, 1589, 1265, 1785, 1205),
        taught=("order", "place", "dig", "home"),
    ),
    "spanish-patience": Student(
        weights=(48, 14, 35, 95, 64),
        deals=2000,
        wins=1994,
        wins_without=(1951, 1993, 1964, 1993, 1869),
        taught=("order", "home", "place"),
    ),
    "good-measure": Student(
        weights=(50, 24, 50, 0, 70),
        deals=2000,
        wins=688,
        wins_without=(567, 554, 393, 688, 516),
        taught=("place", "order", "dig", "home"),
    ),
    "castles-in-spain": Student(
        weights=(47, 15, 37, 112, 52),
        deals=2000,
        wins=1721,
        wins_without=(1690, 1687, 1364, 1691, 1713),
        taught=("place", "home", "space"),
    ),
    "beleaguered-castle": Student(
        weights=(141, 22, 29, 178, 47),
        deals=2000,
        wins=292,
        wins_without=(190, 187, 189, 246, 297),
        taught=("dig", "place", "home", "space"),
    ),
    "streets-and-alleys": Student(
        weights=(142, 21, 17, 197, 39),
        deals=2000,
        wins=126,
        wins_without=(57, 45, 86, 79, 110),
        taught=("dig", "home", "space", "place"),
    ),
    "somerset": Student(
        weights=(56, 21, 26, 235, 39),
        deals=2000,
        wins=143,
        wins_without=(117, 76, 131, 108, 127),
        taught=("dig", "space"),
    ),
    "vineyard": Student(
        weights=(59, 24, 34, 243, 44),
        deals=2000,
        wins=79,
        wins_without=(68, 51, 65, 68, 79),
        taught=("dig",),
    ),
    "freecell": Student(
        weights=(67, 21, 36, 136, 66),
        deals=2000,
        wins=1107,
        wins_without=(884, 692, 770, 972, 957),
        taught=("dig", "place", "home", "order", "space"),
    ),
}
