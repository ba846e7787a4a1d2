"""The one place that configures Numba."""

from collections.abc import Callable
from inspect import getfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.extending import intrinsic
from platformdirs import user_cache_path

from bakers_dozen.engine.compiling.fingerprint import source_fingerprint
from bakers_dozen.engine.compiling.records import dtype_of

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

# Without its runtime (_nrt), Numba counts no references and links to nothing.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}


class _InnerLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into a caller, and is optimised and assembled there.

    Numba would do both for every function, with all that it calls, which takes most of the time.
    """

    codegen = SimpleNamespace(set_env=lambda _name, _environment: None)

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """This function and all that it calls. No copy is kept, since copies add up."""
        module, libraries = super()._get_module_for_linking().clone(), [self]
        for library in libraries:
            for callee in library._linking_libraries:
                if callee not in libraries:
                    libraries.append(callee)
                    module.link_in(JITCodeLibrary._get_module_for_linking(callee), preserve=True)
        return module


class _InnerCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _library: None, *rest: Any) -> None:
        super().__init__(typing, target, _InnerLibrary(target.codegen(), "inner"), *rest)


def compiled(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    dispatcher = numba.njit(
        function, no_cpython_wrapper=True, pipeline_class=_InnerCompiler, **_OPTIONS
    )
    resolve = dispatcher.get_call_template

    # Numba would compile the function again for each constant and each width of integer.
    def resolve_widened(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        kinds = map(types.unliteral, arguments)
        widened = (types.int64 if isinstance(kind, types.Integer) else kind for kind in kinds)
        return resolve(tuple(widened), keywords)

    dispatcher.get_call_template = resolve_widened
    return cast(Function, dispatcher)


def interpreted(function: Function) -> Function:
    """A compiled function as the plain Python that it was written in."""
    return cast(Function, getattr(function, "py_func"))  # noqa: B009


def callable_from_python(function: Function) -> Function:
    """Compile a function on its first call from Python, and keep the machine code on disk."""
    # Numba's cache misses a change in a callee's file, so each version gets a folder of its own.
    usual = numba.config.CACHE_DIR
    root = usual or user_cache_path("bakers-dozen", appauthor=False)
    checks = "-checked" if numba.config.BOUNDSCHECK else ""
    version = source_fingerprint(Path(getfile(interpreted(function))))
    numba.config.CACHE_DIR = f"{root}/{version}{checks}"
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(interpreted(function)))
    finally:
        numba.config.CACHE_DIR = usual


def overlay_with(record: type[Record]) -> Callable[[Any], Record]:
    """A function for compiled code that takes the bytes of an array as one such record."""
    kind = numba.from_dtype(dtype_of(cast(type, record)))

    def emit(context: Any, builder: Any, signature: Any, arrays: Any) -> Any:
        array = context.make_array(signature.args[0])(context, builder, arrays[0])
        return builder.bitcast(array.data, context.get_value_type(kind))

    return cast(Callable[[Any], Record], intrinsic(lambda _context, array: (kind(array), emit)))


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


wrapping_multiply_add: Callable[[int, int, int], int] = intrinsic(_multiply_add)
"""Modulo 2**64. With the plain operators, the optimiser may assume that nothing overflows."""
size: Callable[[int], int] = intrinsic(_count_bits)
"""How many cards a set holds."""
lowest: Callable[[int], int] = intrinsic(_trailing_zeros)
"""The lowest card of a set, or 64 if it is empty."""
highest: Callable[[int], int] = intrinsic(_highest_bit)
