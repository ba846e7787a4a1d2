"""The fast rules: cards, real positions, moves, lines and deals."""
