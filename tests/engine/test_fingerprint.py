"""Stale machine code is noticed, whichever file changed."""

import ast

import pytest

from bakers_dozen.engine.compiling.fingerprint import sources_of
from tools import build_wasm
from tools.build_wasm import CONTENTS, PACKAGE


def imported_files(source):
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            assert not any(alias.name.startswith("bakers_dozen") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("bakers_dozen"):
            path = PACKAGE.parent.joinpath(*node.module.split("."))
            paths = [path / alias.name for alias in node.names] if path.is_dir() else [path]
            yield from (path.with_suffix(".py") for path in paths)


def test_a_digest_covers_all_that_its_files_import():
    sources = sources_of(*PACKAGE.glob("engine/**/*.py"))
    for source in sources:
        assert set(imported_files(source)) <= set(sources_of(source)), source


@pytest.mark.parametrize("name", CONTENTS)
def test_a_change_to_the_builder_makes_a_file_stale(name, tmp_path, monkeypatch):
    before = build_wasm.fingerprint(name)
    changed = tmp_path / "build_wasm.py"
    changed.write_text(PACKAGE.parents[1].joinpath("tools/build_wasm.py").read_text() + "# more\n")
    monkeypatch.setattr(build_wasm, "__file__", str(changed))
    assert build_wasm.fingerprint(name) != before
