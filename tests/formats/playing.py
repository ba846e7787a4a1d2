import random


def played(position, seed, length):
    """The position after some random moves, with cards sent home where they can go."""
    chance = random.Random(seed)
    for _ in range(length):
        if moves := position.legal_moves():
            position = position.play(chance.choice([m for m in moves if not m.column] or moves))
    return position
