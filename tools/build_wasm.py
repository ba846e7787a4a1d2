"""Build the page's WebAssembly files from the Python engine: those named, or else the stale ones.

Numba compiles each entry point to LLVM IR. That is relabelled as 32-bit WebAssembly, which Numba
does not support, so the tests compare the result with the native engine node for node.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, get_type_hints

from bakers_dozen.engine.compiling.fingerprint import source_fingerprint
from bakers_dozen.engine.compiling.records import dtype_of
from bakers_dozen.engine.page.facts import game_facts

PACKAGE = Path(__file__).parent.parent / "src/bakers_dozen"
FOLDER = PACKAGE / "web/engine"
CONTENTS = {
    source.name.replace("_wasm.py", ".wasm"): source
    for source in sorted(PACKAGE.glob("engine/page/*_wasm.py"))
}
"""For each file, the module that says what is in it."""
TRIPLE = "wasm32-unknown-unknown"


def contents_of(name: str) -> ModuleType:
    return import_module(f"bakers_dozen.engine.page.{CONTENTS[name].stem}")


def entry_points(contents: ModuleType) -> dict[str, Any]:
    return {
        name: function
        for module in contents.MODULES
        for name, function in vars(module).items()
        if hasattr(function, "py_func")
        and function.__module__ == module.__name__
        and not name.startswith("_")
    }


def parameters(function: Any) -> dict[str, Any]:
    hints = get_type_hints(function.py_func)
    return {name: kind for name, kind in hints.items() if name != "return"}


def state_of(function: Any) -> Any:
    """The record that an entry point works in."""
    return next(iter(parameters(function).values()))


def memory_sizes(contents: ModuleType) -> dict[str, int]:
    states = map(state_of, entry_points(contents).values())
    sizes = {"pageBytes": max(dtype_of(state).itemsize for state in states)}
    return sizes | {name: dtype_of(kind).itemsize * count for name, kind, count in tables(contents)}


def tables(contents: ModuleType) -> list[tuple[str, type, int]]:
    """The search's two large arrays: the name of each one's size, its record and its length."""
    return getattr(contents, "TABLES", [])


def export(module: Any, name: str, function: Any, contents: ModuleType) -> Any:
    """Add a C function of an address and three integers. Returns the code that it calls."""
    from llvmlite import ir
    from numba import from_dtype, types

    from bakers_dozen.engine.compiling.lowering import call, row_at

    context, word = function.targetctx, ir.IntType(32)
    shape = ir.FunctionType(word, [word] * 4)
    builder = ir.IRBuilder(ir.Function(module, shape, name).append_basic_block())
    arrays = dict(zip(("nodes", "frames"), tables(contents), strict=False))

    def argument(parameter: str, number: Any) -> tuple[Any, Any]:
        if parameter in arrays:
            _, record, length = arrays[parameter]
            item = from_dtype(dtype_of(record))
            kind = types.Array(item, 1, "C")
            data = builder.inttoptr(number, context.get_value_type(item))
            return kind, row_at(builder, context.get_value_type(kind), data, length, item.size)
        if number is builder.function.args[0]:
            kind = from_dtype(dtype_of(state_of(function)))
            return kind, builder.inttoptr(number, context.get_value_type(kind))
        return types.int64, builder.sext(number, ir.IntType(64))

    kinds, values = zip(*map(argument, parameters(function), builder.function.args), strict=True)
    function.compile(kinds)
    callee = function.overloads[kinds]
    result = call(context, builder, callee.fndesc.mangled_name, callee.signature, list(values))
    builder.ret(context.cast(builder, result, callee.signature.return_type, types.int32))
    return callee.library


def emit_object(contents: ModuleType) -> bytes:
    import llvmlite.binding as llvm
    from llvmlite import ir

    from bakers_dozen.engine.compiling.linking import link_into, optimise

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(features="+bulk-memory", opt=2)
    functions, exports = entry_points(contents), ir.Module()
    libraries = [export(exports, name, function, contents) for name, function in functions.items()]
    module = llvm.parse_assembly(str(exports))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    link_into(module, libraries)
    optimise(module, machine, functions)
    if "inttoptr (i64" in str(module):
        sys.exit("a host address is embedded: is a global array large, or not contiguous?")
    return bytes(machine.emit_object(module))


def link(code: bytes, exports: list[str]) -> bytes:
    with TemporaryDirectory() as folder:
        source, result = Path(folder, "engine.o"), Path(folder, "engine.wasm")
        source.write_bytes(code)
        flags = ["--no-entry", "--strip-all", *(f"--export={name}" for name in exports)]
        linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
        subprocess.run([*linker, *flags, str(source), "-o", str(result)], check=True)
        return result.read_bytes()


def facts_section(name: str) -> bytes:
    """A custom section of JSON, so that one file tells the page all it needs."""
    contents = contents_of(name)
    names = {
        kind.__name__: [member.name.lower().replace("_", "-") for member in kind]
        for module in contents.MODULES
        for kind in getattr(module, "NAMED", ())
    }
    facts = {"source": fingerprint(name), "names": names} | game_facts() | memory_sizes(contents)
    body = b"\x05facts" + json.dumps(facts).encode()
    length = bytes([len(body) & 127 | 128, len(body) >> 7 & 127 | 128, len(body) >> 14])
    return b"\x00" + length + body


def fingerprint(name: str) -> str:
    """Covers this builder, and every file that it or the entry points import."""
    return source_fingerprint(Path(__file__), CONTENTS[name])


def is_fresh(name: str) -> bool:
    target = FOLDER / name
    return target.exists() and fingerprint(name).encode() in target.read_bytes()


def build(name: str) -> None:
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_BOUNDSCHECK="0")
    contents = contents_of(name)
    exports = [*entry_points(contents), "__heap_base"]
    code = link(emit_object(contents), exports) + facts_section(name)
    (FOLDER / name).write_bytes(code)
    print(f"{name}: {len(code):,} bytes")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="FILE", help=", ".join(CONTENTS))
    parser.add_argument("--stale", action="store_true", help="list the stale files, with digests")
    parser.add_argument("--check", action="store_true", help="fail if a file is stale")
    options = parser.parse_args()
    stale = [name for name in CONTENTS if not is_fresh(name)]
    if options.check:
        sys.exit(f"stale: {', '.join(stale)}. Run `make wasm`" if stale else 0)
    for name in options.names or stale:
        if options.stale:
            print(name, fingerprint(name))
        else:
            build(name)


if __name__ == "__main__":
    main()
