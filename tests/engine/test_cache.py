"""Whatever is wrong with the folder of machine code, the answer is right."""

import numba
import pytest

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled


@compiled
def double(number):
    return 2 * number


@compiled
def triple(number):
    return 3 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def run_anew(function=double):
    """The answer for 7, and whether the code came from disk, as a new process would find it."""
    entry = callable_from_python(function)
    return entry(7), bool(entry.stats.cache_hits)


def test_code_is_kept(folder):
    assert [run_anew(), run_anew()] == [(14, False), (14, True)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda code: b"",
        lambda code: code[: len(code) // 2],
        lambda code: code[:-900] + bytes([code[-900] ^ 1]) + code[-899:],
        lambda code: bytes(len(code)),
    ],
    ids=["empty", "cut short", "one bit", "zeros"],
)
def test_a_damaged_file_is_replaced(folder, damage):
    run_anew()
    (path,) = folder.glob("*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert [run_anew(), run_anew()] == [(14, False), (14, True)]


def test_another_functions_code_is_not_run(folder):
    run_anew(double), run_anew(triple)
    doubling, tripling = sorted(folder.glob("*/*"))
    doubling.write_bytes(tripling.read_bytes())
    assert run_anew(double) == (14, False)


def test_a_folder_that_cannot_be_made_is_named_and_no_other_is_used(folder):
    folder.write_text("a file is in the way")
    with pytest.warns(UserWarning, match=f"cannot be kept in {folder}.*NUMBA_CACHE_DIR") as said:
        assert [run_anew(), run_anew()] == [(14, False), (14, False)]
    assert len(said) == 1


def test_a_read_only_folder_is_still_read(folder, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    run_anew(double)
    monkeypatch.setattr(type(folder), "write_bytes", refuse)  # no mode would stop root
    assert run_anew(double) == (14, True)
    with pytest.warns(UserWarning, match="Permission denied"):
        assert run_anew(triple) == (21, False)
