"""Lightens scripts and style sheets for the browser."""

import re

# Only comments that have their lines to themselves, which no string or pattern can be taken for.
_COMMENT = re.compile(rb"^[ \t]*(?://.*|/\*(?:(?!\*/)[\s\S])*\*/\r?)$", re.MULTILINE)


def without_comments(source: bytes) -> bytes:
    """Every line keeps its number, so an error in the browser still points into the source."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
