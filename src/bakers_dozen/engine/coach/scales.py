"""Written by `python -m tools.rate_deals`.

For each game: the simulated player's error, which is larger where the game forgives more; the
fewest wins of a medium deal; and of an easy one. They cut winnable deals into rough thirds.
"""

SCALES = {
    "bakers-dozen": (60, 14, 41),
    "portuguese": (60, 19, 40),
    "spanish-patience": (250, 50, 57),
    "good-measure": (40, 1, 5),
    "castles-in-spain": (60, 4, 24),
    "beleaguered-castle": (120, 1, 3),
    "streets-and-alleys": (60, 1, 2),
    "somerset": (120, 1, 2),
}
