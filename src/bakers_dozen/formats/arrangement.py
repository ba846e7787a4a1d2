"""Whether a typed board's lines are the table's columns or its rows. Doubt is an error."""

import warnings

from bakers_dozen.formats.board_lines import BoardLines
from bakers_dozen.formats.checks import Columns, other_games, wrong_column_count
from bakers_dozen.formats.entries import Line
from bakers_dozen.formats.foundations import could_be_home
from bakers_dozen.formats.rows import has_holes, read_rows
from bakers_dozen.formats.text import quote
from bakers_dozen.model.errors import InputWarning, NotationError
from bakers_dozen.model.games import Game


def arrange(board: BoardLines, game: Game) -> Columns:
    written = [line for line in board.table if not line.is_blank]
    are_rows = board.says_rows or has_holes(written)
    columns = None if are_rows else _column_lines(board.table, game.columns)
    try:
        from_rows = read_rows(written, board.ruler, board.says_rows, game)
    except NotationError:
        if columns is None:
            raise
        from_rows = None
    if columns is None:
        if from_rows is None:
            raise _misfit(written, board.ruler, are_rows, game)
        _check_numbering(written, "row")
        return from_rows
    _check_numbering(columns, "column")
    _check_blank_lines(board, columns)
    from_columns = [line.cards for line in columns]
    if tuple(map(len, from_columns)) != game.heights:
        _check_marks(columns, bool(board.home))
    if from_rows not in (None, from_columns):
        raise NotationError(
            f"lines {columns[0].number} to {columns[-1].number} could be the table's columns or "
            "its rows: write a line for each column, beginning with ':'"
        )
    return from_columns


def _column_lines(lines: list[Line], count: int) -> list[Line] | None:
    """Blank lines are empty columns only where that makes the number of columns exactly right."""
    written = [line for line in lines if not line.is_blank]
    inner = lines[lines.index(written[0]) : lines.index(written[-1]) + 1] if written else []
    return next((choice for choice in (written, lines, inner) if len(choice) == count), None)


def _check_blank_lines(board: BoardLines, columns: list[Line]) -> None:
    """Whether a blank line is a column must not hang on what another line might mean."""
    first, last = columns[0], columns[-1]
    if any(line.is_blank for line in columns):
        for number, remark in board.remarks:
            if first.number < number < last.number:
                raise NotationError(
                    f"{quote(remark.strip())} on line {number} stands among the columns: write an "
                    "empty column as a lone ':', and begin a comment with #"
                )
    elif not board.home:
        span = [line for line in board.table if first.number <= line.number <= last.number]
        for edge in (first, last):
            if len(span) == len(columns) + 1 and could_be_home(edge, span):
                raise _column_or_home(edge)


def _check_marks(columns: list[Line], has_home: bool) -> None:
    """Among marked columns, a bare line may be the foundations, or the end of a wrapped line."""
    bare = [line for line in columns if line.is_bare]
    if 2 * len(bare) >= sum(bool(line.cards) for line in columns):
        return
    for line in bare:
        if not has_home and could_be_home(line, columns):
            raise _column_or_home(line)
        warnings.warn(
            f"line {line.number} does not begin as the other columns do, but is read as one: "
            "if it continues the line above, join them",
            InputWarning,
            stacklevel=6,  # the caller of Position.parse
        )


def _column_or_home(line: Line) -> NotationError:
    return NotationError(
        f"line {line.number} could be a column or the foundations: "
        "begin it with ':' or with 'Foundations:'"
    )


def _check_numbering(lines: list[Line], kind: str) -> None:
    first = 0 if lines and lines[0].label == 0 else 1
    for expected, line in enumerate(lines, first):
        if line.label not in (None, expected):
            raise NotationError(
                f"line {line.number} is numbered {line.label}, but stands where {kind} {expected} "
                f"belongs: give the {kind}s in order"
            )


def _misfit(written: list[Line], ruler: Line | None, are_rows: bool, game: Game) -> NotationError:
    widths = [len(line.entries) for line in written]
    narrowing = widths == sorted(widths, reverse=True) and not any(
        line.is_marked_column for line in written
    )
    if len(written) == 1 and widths[0] > game.columns:
        return NotationError(
            f"all the columns are on line {written[0].number}: write a line for each"
        )
    if written and (are_rows or (narrowing and widths[0] > len(written))):
        first = ruler or written[0]
        return NotationError(
            f"this looks like the table's rows, but line {first.number} spans {len(first.entries)} "
            f"columns and {game.name} has {game.columns}: mark every gap with --"
            + other_games(len(first.entries))
        )
    advice = "write an empty column as a lone ':'"
    longest = max(written, key=lambda line: len(line.cards), default=None)
    if longest and len(written) < game.columns and len(longest.cards) == 2 * (52 // game.columns):
        advice = f"split line {longest.number} if it holds two columns, and {advice}"
    if narrowing and len(set(widths)) > 2:
        advice += " (if these lines are the table's rows, mark every gap with --)"
    return wrong_column_count(len(written), game, advice)
