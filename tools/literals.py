"""Finds the string literals of a script, and those among them that read as wording."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/
    |(?P<pattern>(?:(?<=[(=,:!&|?\[])|(?<=return)|(?<==>))\s*/(?![/*])(?:\\.|\[(?:\\.|[^]\\])*]|[^/\\\n])+/)
    |(?P<quote>["'])(?P<plain>(?:\\.|(?!(?P=quote))[^\\\n])*)(?P=quote)
    |`(?P<template>(?:\\.|\$\{(?:[^{}]|\{[^{}]*})*}|[^`\\])*)`""",
    re.VERBOSE | re.DOTALL,
)
_SUBSTITUTION = re.compile(r"\$\{((?:[^{}]|\{[^{}]*})*)}")
_VALUE = "\N{OBJECT REPLACEMENT CHARACTER}"

# Two words; a word beside a value; or a capitalised word alone.
_WORDING = re.compile(
    rf"(?:^| )[A-Za-z']+[,.:;]? [A-Za-z']+(?:$|[ ,.:;!?])"
    rf"|{_VALUE}[,.:;]? [A-Za-z]{{2,}}(?:$|[ ,.:;!?])|(?:^| )[A-Za-z]{{2,}}[,.:;]? {_VALUE}"
    r"|^[A-Z][a-z]+[.!?…]?$"
)
# What comes before a literal that only programs and programmers read.
_FOR_PROGRAMS = re.compile(
    r"(?:Error|super|console\.\w+|fault|nameOf|find|findAll|querySelector(?:All)?|closest|matches"
    r"|matchMedia)\(\s*$|within\(\w+,\s*$|picture\(.*$"
    r"|(?:class|transform|translate)(?::| =) $"
)
_KEY_NAMES = {"Alt", "Backspace", "Control", "Delete", "End", "Enter", "Escape", "Home", "Meta"}
_KEY_NAMES |= {"Shift", "Space", "Tab"}
# A field of another program's files, which the editor reads.
_FIELD_NAMES = {"tableau piles"}


class Literal(NamedTuple):
    text: str
    """With a stand-in for each value that a template takes."""
    before: str


def literals(script: str) -> Iterator[Literal]:
    for token in _TOKEN.finditer(script):
        before = script[max(0, token.start() - 80) : token.start()]
        if token["plain"] is not None:
            yield Literal(token["plain"], before)
        elif token["template"] is not None:
            yield Literal(_SUBSTITUTION.sub(_VALUE, token["template"]), before)
            for expression in _SUBSTITUTION.findall(token["template"]):
                yield from literals(expression)


def stray_wording(found: Iterable[Literal]) -> list[str]:
    return [
        text
        for text, before in found
        if _WORDING.search(text) and not _is_name(text) and not _FOR_PROGRAMS.search(before)
    ]


def _is_name(text: str) -> bool:
    """No sentence is all in capitals."""
    return text.isupper() or text in _KEY_NAMES | _FIELD_NAMES
