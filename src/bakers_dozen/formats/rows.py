"""A board that is typed as the table looks: in rows, lined up by cells or by spaces."""

from itertools import pairwise

from bakers_dozen.formats.checks import Columns, Found
from bakers_dozen.formats.entries import Entry, Line
from bakers_dozen.model.errors import NotationError
from bakers_dozen.model.games import Game

Slot = set[int]
"""Where a column stands: its cell, or the characters that it covers."""

_DELIMITERS = "\t;,|"


def read_rows(rows: list[Line], ruler: Line | None, lined_up: bool, game: Game) -> Columns | None:
    """The columns, if the first row or the ruler spans the table. Later rows line up with it.

    Unless they are known to be `lined_up`, short rows must show that they are.
    """
    count = game.columns
    top = rows[0] if rows else ruler
    if top is None or any(row.is_marked_column for row in rows):
        return None
    delimiter = _delimiter(top)
    if not (slots := _slots(top, ruler, delimiter, count)):
        return None
    columns: list[list[Found]] = [[] for _ in range(count)]
    short_rows = []
    for height, row in enumerate(rows):
        places = list(range(count)) if len(row.entries) == count else _places(row, slots, delimiter)
        if places is None:
            raise _unplaced(row, count)
        if len(places) < count and not (delimiter and row.text.count(delimiter) >= count - 1):
            short_rows.append(row)
        lined_up |= places != list(range(len(places)))
        for place, entry in zip(places, row.entries, strict=True):
            if entry.found:
                if len(columns[place]) != height:
                    card = entry.found.card
                    raise NotationError(f"{card} on line {row.number} has a gap above it")
                columns[place].append(entry.found)
    if short_rows and not lined_up and tuple(map(len, columns)) != game.heights:
        raise _unplaced(short_rows[0], count)
    return columns


def has_holes(lines: list[Line]) -> bool:
    """Whether a line stands under the cards of the one above and skips one, as only rows do."""
    if any(line.is_marked_column for line in lines):
        return False
    for above, line in pairwise(lines):
        delimiter = _delimiter(above)
        slots = [_extent(above, entry, delimiter) for entry in above.entries if entry.found]
        cards = Line(line.number, line.text, tuple(entry for entry in line.entries if entry.found))
        places = _places(cards, slots, delimiter)
        if places and places[-1] - places[0] >= len(places):
            return True
    return False


def _delimiter(line: Line) -> str | None:
    return next((mark for mark in _DELIMITERS if mark in line.text), None)


def _slots(first: Line, ruler: Line | None, delimiter: str | None, count: int) -> list[Slot] | None:
    for line in (first, ruler):
        if line and len(line.entries) == count and _delimiter(line) == delimiter:
            return [_extent(line, entry, delimiter) for entry in line.entries]
    if not delimiter:
        starts = [entry.start for entry in first.entries]
        return _grid(starts, count) or _grid([entry.end - 1 for entry in first.entries], count)
    if first.text.count(delimiter) == count - (first.label is None):
        return [{cell + (first.label is not None)} for cell in range(count)]
    return None


def _grid(edges: list[int], count: int) -> list[Slot] | None:
    """The slots of evenly spaced cards with holes between them, if they span the whole table."""
    pitch = min((right - left for left, right in pairwise(edges)), default=0)
    if not pitch or edges[-1] - edges[0] != pitch * (count - 1):
        return None
    grid = range(edges[0], edges[-1] + 1, pitch)
    return [{edge} for edge in grid] if all(edge in grid for edge in edges) else None


def _places(row: Line, slots: list[Slot], delimiter: str | None) -> list[int] | None:
    """The column of each entry, if each stands under one of its own."""
    places: list[int] = []
    for entry in row.entries:
        extent = _extent(row, entry, delimiter)
        above = [index for index, slot in enumerate(slots) if slot & extent]
        if len(above) != 1 or above[0] in places:
            return None
        places += above
    return places


def _extent(row: Line, entry: Entry, delimiter: str | None) -> Slot:
    if delimiter:
        return {row.text.count(delimiter, 0, entry.start)}
    return set(range(entry.start, entry.end))


def _unplaced(row: Line, count: int) -> NotationError:
    return NotationError(
        f"line {row.number} is a row of {len(row.entries)} on a table of {count} columns, so it is "
        "not clear where each card lies: mark every gap with --"
    )
