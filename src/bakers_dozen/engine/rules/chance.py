"""Hashing and seeded chance, the same on every machine."""

from bakers_dozen.engine.compiling.compiler import compiled, wrapping_multiply_add


@compiled
def absorb(total: int, value: int) -> int:
    """One step of a hash over several values. Scramble the total at the end."""
    return wrapping_multiply_add(total ^ total >> 32, 0x1E3779B97F4A7C15, value)


@compiled
def scramble(value: int) -> int:
    """62 well-mixed bits that depend on all of the value."""
    value = wrapping_multiply_add(value ^ (value >> 31 & 0x1FFFFFFFF), 0x2545F4914F6CDD1D, 0)
    value = wrapping_multiply_add(value ^ (value >> 29 & 0x7FFFFFFFF), 0x5851F42D4C957F2D, 0)
    return (value ^ (value >> 32 & 0xFFFFFFFF)) & 0x3FFFFFFFFFFFFFFF


@compiled
def draw(seed: int, index: int, limit: int) -> int:
    """The seed's index-th number from 0 to limit - 1."""
    bits = scramble(wrapping_multiply_add(index, 0x1E3779B97F4A7C15, seed)) & 0x7FFFFFFF
    return (bits * limit) >> 31
