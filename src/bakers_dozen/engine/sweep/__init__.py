"""A search over sets of real positions, for games in which most moves can be undone."""
