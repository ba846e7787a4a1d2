"""What was wrong with a losing move."""

from dataclasses import dataclass
from math import inf
from typing import Literal, cast

from bakers_dozen.analysis.obstacle import rank_name
from bakers_dozen.analysis.solve import DEFAULT_MEMORY_MB
from bakers_dozen.model.cards import Card
from bakers_dozen.model.moves import Move
from bakers_dozen.rules.position import Position

Kind = Literal["took", "covered", "needed"]


@dataclass(frozen=True)
class Cause:
    """The step of a winning line that a losing move made impossible."""

    kind: Kind
    """took: the step puts the victim on the card, or in the empty column, that the move took.
    covered: it moves the card that the move covered. needed: it builds on the card sent home."""
    card: Card
    """The card that the losing move moved."""
    victim: Card
    """The card that the step moves."""
    proved: bool
    """Whether the lost position was won with the victim alone excused."""
    board: Position
    """The last winnable position."""
    line: tuple[Move, ...]
    """Every move of a line that wins from it."""
    step: int
    """An index in `line`."""
    partner: Card | None = None
    """If the victim alone is not enough: a card that, excused with it, is."""

    def __str__(self) -> str:
        """It says "needed" only if that is proved, and otherwise what the line does."""
        move, need, way = self._clauses()
        harm = need if self.proved else f": one way to win was to {way}"
        sentence = f"The {self.card.label} {move}{harm}."
        if self.partner is None:
            return sentence
        pair = f"the {self.victim.label} and the {self.partner.label}"
        return f"{sentence} That left two cards short of room: {pair}."

    def _clauses(self) -> tuple[str, str, str]:
        victim, column = self.victim.label, self.line[self.step].column
        if self.kind == "needed":
            need = f": the {victim} needed it to stand on"
            return "went home too soon", need, f"put the {victim} on it"
        if self.kind == "covered":
            need = "move" if column else "go home"
            way = f"move the {victim}" if column else f"send the {victim} home"
            return f"covered the {victim}", f", which needed to {need} first", f"{way} first"
        is_empty = not self.board.columns[cast(int, column) - 1]
        place = "empty column" if is_empty else rank_name(self.card.rank + 1)
        return f"took the {place}", f" that the {victim} needed", f"put the {victim} there"


def cause_of(before: Position, move: Move, timeout: float | None) -> Cause | None:
    """Why a move loses from a winnable position. None if no winning line is found in time."""
    from bakers_dozen.engine.native.coaching import find_cause

    found = find_cause(before.layout, before.game, move, timeout or inf, DEFAULT_MEMORY_MB)
    if found is None:
        return None
    kind = cast(Kind, found.harm)
    return Cause(
        kind, move.card, found.victim, found.proved, before, found.line, found.step, found.partner
    )
