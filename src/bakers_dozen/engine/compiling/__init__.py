"""How Python becomes machine code: Numba's set-up, the memory's layout and freshness."""
