"""What every reader needs: the limits of size, clean lines, and JSON."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from bakers_dozen.model.cards import SUIT_SYMBOLS
from bakers_dozen.model.errors import NotationError, wrong_type

Parsed = TypeVar("Parsed")
NumberedLine = tuple[int, str]

MAX_BYTES = 64 * 1024
MAX_TRANSCRIPT_BYTES = 2 * 1024 * 1024
"""Another solver may print the whole board after each move."""

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x1a\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_PLAIN = str.maketrans("♧♢♡♤❤\u2010\u2013\u2014\u2212\xa0\u2009\u202f", SUIT_SYMBOLS + "♥----   ")


def read_file(
    file: str | os.PathLike[str] | BinaryIO, parse: Callable[[str], Parsed], limit: int = MAX_BYTES
) -> Parsed:
    """Parse a file or a binary stream, reading no more than the limit. A path heads its errors."""
    if isinstance(file, str | os.PathLike):
        with Path(file).open("rb") as stream:
            try:
                return read_file(stream, parse, limit)
            except NotationError as error:
                raise NotationError(f"{os.fspath(file)}: {error}") from None
    data = file.read(limit + 1) if hasattr(file, "read") else None
    if not isinstance(data, bytes):
        raise wrong_type("file", "a path, or a stream opened in binary mode", file)
    check_size(data, limit)
    return parse(data.decode(json.detect_encoding(data), errors="replace"))


def check_size(content: str | bytes, limit: int = MAX_BYTES) -> None:
    if len(content) > limit:
        raise NotationError(
            f"the input is over {limit // 1024:,} KB, more than any board or list of moves needs"
        )


def tidy(text: str, limit: int = MAX_BYTES) -> str:
    """The text with one form of line end, dash and suit symbol, and nothing invisible."""
    if not isinstance(text, str):
        raise NotationError(f"text must be a str, not {type(text).__name__}")
    check_size(text, limit)
    text = _INVISIBLE.sub("", text).translate(_PLAIN)
    if "\0" in text or text.startswith("{\\rtf"):
        raise NotationError("this is not plain text: save it as text or CSV")
    return "\n".join(text.replace("\r\r\n", "\n").splitlines()) + "\n" * bool(text)


def numbered_lines(text: str, comment: re.Pattern[str]) -> list[NumberedLine]:
    """Each line without its comment. A line that is all comment is left out; a blank one stays."""
    cut = (
        (number, line, comment.sub("", line)) for number, line in enumerate(text.splitlines(), 1)
    )
    return [(number, kept) for number, line, kept in cut if kept == line or kept.strip(' \t"')]


def quote(text: str) -> str:
    """A piece of the input, short and safe to show in a message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def load_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = "more follows its end" if error.msg == "Extra data" else error.msg
        raise NotationError(f"the JSON is broken on line {error.lineno}: {cause}") from None
    except NotationError:
        raise
    except (RecursionError, ValueError):
        raise NotationError("the JSON is nested too deeply, or holds a huge number") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise NotationError(f"the JSON has {quote(key)} twice")
        fields[key] = value
    return fields
