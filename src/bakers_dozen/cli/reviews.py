"""Reviews and reasons as JSON fields."""

from bakers_dozen.analysis.cause import Cause
from bakers_dozen.analysis.obstacle import Obstacle
from bakers_dozen.analysis.review import Review
from bakers_dozen.cli.options import game_fields
from bakers_dozen.cli.targets import Board


def _notation(value: object) -> str | None:
    return None if value is None else str(value)


def reason_fields(found: Review | Obstacle) -> dict[str, object]:
    blockade = list(map(str, found.blockade))
    return {"reason": found.reason, "blockade": blockade, "ranks": list(found.ranks)}


def _cause_fields(cause: Cause) -> dict[str, object]:
    return {
        "kind": cause.kind,
        "card": str(cause.card),
        "victim": str(cause.victim),
        "proved": cause.proved,
        "partner": _notation(cause.partner),
        "board": str(cause.board),
        "line": list(map(str, cause.line)),
        "step": cause.step,
    }


def review_fields(board: Board, found: Review) -> dict[str, object]:
    return {
        **game_fields(board.position.game),
        "deal": board.deal,
        "verdict": found.verdict,
        "last_winnable": found.last_winnable,
        "first_lost": found.first_lost,
        "losing_move": _notation(found.losing_move),
        "better_move": _notation(found.better_move),
        **reason_fields(found),
        "cause": found.cause and _cause_fields(found.cause),
    }
