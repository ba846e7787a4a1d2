"""A link to a game, as it arrives through mail, a chat or a web page."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from bakers_dozen.formats.text import quote
from bakers_dozen.model.errors import NotationError

_LINK = re.compile(r"(?<!\S)[^\s?]*\?(?P<query>\w+=[^\s>)\"]*)")
_AMPERSAND = re.compile(r"\\u0026|\\?&(?:amp;|#38;)*|\?(?=\w+=)")
_LIKE_A_MOVE = re.compile(r"(?<![a-z0-9])(?:10|[1-9atjqk])[cdhs]-", re.IGNORECASE)


class Link(NamedTuple):
    fields: dict[str, str]
    rest: str
    """What else its line holds."""


def find_link(line: str, number: int) -> Link | None:
    """The link on a line. No move may stand in it but under `moves`."""
    if not (link := _LINK.search(line)):
        return None
    fields: dict[str, str] = {}
    for part in filter(None, _AMPERSAND.split(unquote_plus(link["query"]))):
        key, equals, value = part.partition("=")
        hides_a_move = key not in ("moves", "board") and _LIKE_A_MOVE.search(part)
        if hides_a_move or not equals or fields.get(key, value) != value:
            raise NotationError(
                f"the link on line {number} is damaged at {quote(part)}: copy it again"
            )
        fields[key] = value
    return Link(fields, f"{line[: link.start()]} {line[link.end() :]}")
