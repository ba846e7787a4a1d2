"""Numba's compiler, with only the passes that the engine's plain code needs."""

from typing import Any

from numba import types
from numba.core import ir, typed_passes, untyped_passes
from numba.core.compiler import CompilerBase
from numba.core.rewrites.static_getitem import RewriteConstGetitems
from numba.core.targetconfig import ConfigStack
from numba.core.typing import signature

from bakers_dozen.engine.compiling.linking import EntryLibrary, InnerLibrary
from bakers_dozen.engine.compiling.lowering import ShortLower, is_simple_builtin

_signatures: dict[Any, Any] = {}


def _widened(kind: Any) -> Any:
    plain = types.unliteral(kind)
    return types.int64 if isinstance(plain, types.Integer) else plain


class _Typing:
    """Numba's rules of typing, asked once about each call. To them, every integer has 64 bits.

    They would compile a function again for each constant and each width of integer.
    """

    def __init__(self, rules: Any) -> None:
        self._rules = rules

    def __getattr__(self, name: str) -> Any:
        return getattr(self._rules, name)

    def resolve_function_type(self, function: Any, arguments: Any, keywords: Any) -> Any:
        arguments = tuple(map(_widened, arguments))
        if is_simple_builtin(function, arguments):
            return signature(types.int64, *[types.int64] * len(arguments))
        keywords = {name: _widened(kind) for name, kind in dict(keywords).items()}
        call = function, arguments, tuple(keywords.items())
        if call not in _signatures:
            _signatures[call] = self._rules.resolve_function_type(function, arguments, keywords)
        return _signatures[call]


class _Lowering(typed_passes.BaseNativeLowering):  # type: ignore[misc]
    lowering_class = ShortLower


def _plain_constants(code: Any) -> None:
    """Numba would give each number a type of its own, and bind a variable to a global's type."""
    for block in code.blocks.values():
        for step in block.find_insts(ir.Assign):
            is_constant = isinstance(step.value, ir.Const | ir.Global | ir.FreeVar)
            if is_constant and isinstance(step.value.value, int):
                step.value = ir.Const(step.value.value, step.loc, use_literal_type=False)


def _name_constant_indexes(code: Any) -> None:
    """Without this, a tuple of mixed types could not be indexed."""
    rewrite = RewriteConstGetitems()
    for label, block in code.blocks.items():
        if rewrite.match(code, block, None, None):
            code.blocks[label] = rewrite.apply()


class InnerCompiler(CompilerBase):  # type: ignore[misc]
    """For a function that only other compiled functions call."""

    def _new_library(self, codegen: Any) -> Any:
        return InnerLibrary(codegen)

    def _compile_core(self) -> Any:
        state = self.state
        state.library = self._new_library(state.targetctx.codegen())
        rules, state.typingctx = state.typingctx, _Typing(state.typingctx)
        with ConfigStack().enter(state.flags.copy()):
            untyped_passes.TranslateByteCode().run_pass(state)
            untyped_passes.FixupArgs().run_pass(state)
            _name_constant_indexes(state.func_ir)
            _plain_constants(state.func_ir)
            typed_passes.NopythonTypeInference().run_pass(state)
            _Lowering().run_pass(state)
            state.typingctx = rules
            typed_passes.NoPythonBackend().run_pass(state)
        return state.cr


class EntryCompiler(InnerCompiler):
    """For a function that Python calls."""

    def _new_library(self, codegen: Any) -> Any:
        library = EntryLibrary(codegen, self.state.func_id.func_qualname)
        library.enable_object_caching()
        return library
