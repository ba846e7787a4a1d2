"""Machine code on disk. Whatever is wrong with the folder costs a compile, and never an answer.

Numba's own cache trusts its files, and loading a damaged one aborts the process. It also misses a
change in a callee's source, and falls back to a folder where our digest would not protect it.
"""

import pickle
import sys
import warnings
from contextlib import suppress
from functools import cache
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from typing import Any
from uuid import uuid4

import llvmlite
import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path

from bakers_dozen.engine.compiling.fingerprint import source_fingerprint

_DIGEST_BYTES = sha256().digest_size


class MachineCodeCache(NullCache):  # type: ignore[misc]
    """One function's code: a file for each signature and machine, headed by its own digest."""

    def __init__(self, function: Any) -> None:
        self._root = Path(
            numba.config.CACHE_DIR or user_cache_path("bakers-dozen", appauthor=False)
        )
        self._folder = self._root / source_fingerprint(Path(getfile(function)))
        self._name = function.__qualname__

    def holds(self, signature: Any, context: Any) -> bool:
        return self._read(self._file(signature, context.codegen())) is not None

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        code = self._read(self._file(signature, context.codegen()))
        return None if code is None else CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        path, code = self._file(signature, compiled.codegen), dumps(compiled._reduce())
        draft = path.with_suffix(f".{uuid4().hex}.tmp")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_digest(path, code) + code)
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            _warn_once(self._root, error.strerror)

    def _file(self, signature: Any, codegen: Any) -> Path:
        tools = sys.version, numba.__version__, llvmlite.__version__, numba.config.BOUNDSCHECK
        key = sha256(repr((signature, codegen.magic_tuple(), tools)).encode()).hexdigest()[:16]
        return self._folder / f"{self._name}-{key}.nbc"

    @staticmethod
    def _read(path: Path) -> bytes | None:
        try:
            content = path.read_bytes()
        except OSError:
            return None
        digest, code = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
        return code if digest == _digest(path, code) else None


@cache
def _warn_once(folder: Path, cause: str) -> None:
    warnings.warn(
        f"the compiled solver cannot be kept in {folder} ({cause}), so each run compiles it "
        "again: make that folder writable, or set NUMBA_CACHE_DIR to another",
        stacklevel=1,
    )


def _digest(path: Path, code: bytes) -> bytes:
    """With the name in it, so that code that is copied to another's place is not run either."""
    return sha256(f"{path.parent.name}/{path.name}".encode() + code).digest()
