"""The examples in the manual do what it shows. In their output, `...` stands for any text."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import bakers_dozen
from bakers_dozen import Position, deal
from tests.cli.running import NO_COLOUR_SETTINGS, PATIENCE

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    """Each fenced block's text, after the file name that may follow its language."""
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language} ?(.*)\n((?s:.*?))^```", text, re.MULTILINE)


@pytest.mark.parametrize("page", ["command-line.md", "formats.md", "census.md"])
def test_commands(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for name in NO_COLOUR_SETTINGS:
        monkeypatch.delenv(name, raising=False)
    for name, text in blocks(page, "text"):
        (tmp_path / name).write_text(text, encoding="utf-8")
    session = "".join(text for _, text in blocks(page, "console"))
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
    assert examples
    for command, shown in examples:
        done = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        printed = done.stdout if done.returncode < 2 else done.stderr
        pattern = ".*".join(map(re.escape, shown.split("...")))
        assert re.fullmatch(pattern, printed, re.DOTALL), f"$ {command}\n{printed}{done.stderr}"


def test_the_board_typed_in_rows_is_a_deal():
    assert Position.parse(dict(blocks("formats.md", "text"))["rows.txt"]) == deal(7)


@pytest.mark.parametrize("page", ["library.md", "learning.md"])
def test_library(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_every_public_name_is_in_the_manual():
    text = (DOCS / "library.md").read_text(encoding="utf-8")
    assert [name for name in bakers_dozen.__all__ if f"`{name}" not in text] == []
    assert all(hasattr(bakers_dozen, name) for name in bakers_dozen.__all__)
