"""Puzzles: small endgames in which most moves lose. A number gives the same one for ever."""
