"""The one place that configures Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.extending import intrinsic

from bakers_dozen.engine.compiling.cache import MachineCodeCache
from bakers_dozen.engine.compiling.lowering import row_at
from bakers_dozen.engine.compiling.pipeline import EntryCompiler, InnerCompiler
from bakers_dozen.engine.compiling.records import Array, dtype_of

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

# Without its runtime (_nrt), Numba counts no references and links to nothing.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    options = {"no_cpython_wrapper": True, "pipeline_class": InnerCompiler}
    return cast(Function, numba.njit(function, **options, **_OPTIONS))


def interpreted(function: Function) -> Function:
    """A compiled function as the plain Python that it was written in."""
    return cast(Function, getattr(function, "py_func"))  # noqa: B009


def callable_from_python(function: Function) -> Function:
    """Compile a function on its first call from Python, and keep the machine code on disk."""
    entry = numba.njit(interpreted(function), pipeline_class=EntryCompiler, **_OPTIONS)
    entry._cache = MachineCodeCache(interpreted(function))
    return cast(Function, entry)


def overlay_at(record: type[Record]) -> Callable[[Any, int], Record]:
    """A function for compiled code that takes an array's bytes, from an index, as such a record."""
    kind = numba.from_dtype(dtype_of(cast(type, record)))

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        array = context.make_array(signature.args[0])(context, builder, values[0])
        return builder.bitcast(builder.gep(array.data, values[1:]), context.get_value_type(kind))

    overlay = intrinsic(lambda _context, array, _index: (kind(array, types.int64), emit))
    return cast(Callable[[Any, int], Record], overlay)


def _record_as_row(_context: Any, record: Any) -> Any:
    kind = types.Array(types.int64, 1, "C")

    def emit(context: Any, builder: Any, _signature: Any, records: Any) -> Any:
        data = builder.bitcast(records[0], context.get_value_type(types.int64).as_pointer())
        return row_at(builder, context.get_value_type(kind), data, record.size // 8, 8)

    return kind(record), emit


def _count_bits(_context: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, masks: builder.ctpop(masks[0])


def _trailing_zeros(_context: Any, _mask: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, masks: Any) -> Any:
        return builder.cttz(masks[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _highest_bit(_context: Any, _mask: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, masks: Any) -> Any:
        zeros = builder.ctlz(masks[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 63), zeros)

    return types.int64(types.int64), emit


def _multiply_add(_context: Any, _value: Any, _factor: Any, _addend: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.add(builder.mul(values[0], values[1]), values[2])

    return types.int64(types.int64, types.int64, types.int64), emit


as_row: Callable[[Any], Array[int]] = intrinsic(_record_as_row)
"""A record of plain integers, as an array of them."""
wrapping_multiply_add: Callable[[int, int, int], int] = intrinsic(_multiply_add)
"""Modulo 2**64. With the plain operators, the optimiser may assume that nothing overflows."""
size: Callable[[int], int] = intrinsic(_count_bits)
"""How many cards a set holds."""
lowest: Callable[[int], int] = intrinsic(_trailing_zeros)
"""The lowest card of a set, or 64 if it is empty."""
highest: Callable[[int], int] = intrinsic(_highest_bit)
