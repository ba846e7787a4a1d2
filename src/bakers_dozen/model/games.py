"""The games. Each is a row of data, which the readable rules and the engine both read."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, get_args

from bakers_dozen.model.errors import InputError

Fill = Literal["none", "kings", "any"]
FILLS: tuple[Fill, ...] = get_args(Fill)
DEFAULT_GAME = "bakers-dozen"
LAST_PAGE_DEAL = 999_999


@dataclass(frozen=True)
class Game:
    """The rules of one game."""

    id: str
    name: str
    columns: int = 13
    aces_home: int = 0
    alternate_colours: bool = False
    fill: Fill = "none"
    sink_kings: bool = False
    take_back: bool = False

    def __post_init__(self) -> None:
        if self.fill not in FILLS:
            raise InputError(f"unknown fill rule {self.fill!r}: choose from {', '.join(FILLS)}")

    def override(
        self,
        *,
        sink_kings: bool | None = None,
        fill: Fill | None = None,
        take_back: bool | None = None,
    ) -> Game:
        """This game with some rules changed. None keeps a rule as it is."""
        return replace(
            self,
            sink_kings=self.sink_kings if sink_kings is None else sink_kings,
            fill=self.fill if fill is None else fill,
            take_back=self.take_back if take_back is None else take_back,
        )


GAMES = {
    game.id: game
    for game in (
        Game("bakers-dozen", "Baker's Dozen", sink_kings=True),
        Game("portuguese", "Portuguese Solitaire", fill="kings", take_back=True),
        Game("spanish-patience", "Spanish Patience", fill="any", take_back=True),
        Game("good-measure", "Good Measure", columns=10, aces_home=2, sink_kings=True),
        Game("castles-in-spain", "Castles in Spain", alternate_colours=True, fill="any"),
    )
}


def find_game(game: str | Game) -> Game:
    """The game with this id. A Game stands for itself."""
    if isinstance(game, Game):
        return game
    if game not in GAMES:
        raise InputError(f"unknown game {game!r}: choose from {', '.join(GAMES)}")
    return GAMES[game]
