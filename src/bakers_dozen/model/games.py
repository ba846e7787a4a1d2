"""The games. Each is a row of data, which the readable rules and the engine both read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, InitVar, dataclass, replace
from numbers import Integral
from typing import Literal, cast, get_args

from bakers_dozen.model.errors import InputError

Fill = Literal["none", "kings", "any"]
FILLS: tuple[Fill, ...] = get_args(Fill)
Build = Literal["any-suit", "alternate-colours"]
BUILDS: tuple[Build, ...] = get_args(Build)
DEFAULT_GAME = "bakers-dozen"
LAST_PAGE_DEAL = 999_999
MOST_COLUMNS = 13
_NOT_GIVEN = cast(Build, None)


@dataclass(frozen=True)
class Game:
    """The rules of one game."""

    id: str
    name: str
    columns: int = MOST_COLUMNS
    aces_home: int = 0
    alternate_colours: bool = False
    """Another way to give `build`. The two always agree."""
    fill: Fill = "none"
    sink_kings: bool = False
    take_back: bool = False
    _: KW_ONLY
    build: Build = _NOT_GIVEN
    """The suits that a card may be built on, one rank higher."""
    heights: tuple[int, ...] = ()
    """The cards dealt to each column, row by row. Left out, they are spread evenly."""
    _copied: InitVar[tuple[object, ...]] = ()
    """`replace` hands back the `build` and `heights` of its original here, so that they can give
    way to a changed `alternate_colours`, `columns` or `aces_home`."""

    def __post_init__(self, _copied: tuple[object, ...]) -> None:
        for field in ("id", "name"):
            _check_text(field, getattr(self, field))
        self._set("columns", _whole("columns", self.columns, 1, MOST_COLUMNS))
        self._set("aces_home", _whole("aces_home", self.aces_home, 0, 4))
        for field in ("alternate_colours", "sink_kings", "take_back"):
            self._set(field, _flag(field, getattr(self, field)))
        _check_choice("fill", self.fill, FILLS)
        self._set("build", self._agreed_build(_copied))
        self._set("alternate_colours", self.build == "alternate-colours")
        self._set("heights", self._agreed_heights(_copied))
        self._set("_copied", (self.build, self.heights))

    def _set(self, field: str, value: object) -> None:
        object.__setattr__(self, field, value)

    def _agreed_build(self, copied: tuple[object, ...]) -> Build:
        if self.build in (None, *copied):
            return "alternate-colours" if self.alternate_colours else "any-suit"
        _check_choice("build", self.build, BUILDS)
        if self.alternate_colours and self.build != "alternate-colours" and not copied:
            raise InputError(f"alternate_colours contradicts the build rule {self.build!r}")
        return self.build

    def _agreed_heights(self, copied: tuple[object, ...]) -> tuple[int, ...]:
        if not isinstance(self.heights, Sequence):
            raise InputError(f"heights is a list of whole numbers, not {self.heights!r}")
        heights = tuple(_whole("a height", height, 0, 52) for height in self.heights)
        cards = 52 - self.aces_home
        if (len(heights), sum(heights)) == (self.columns, cards):
            return heights
        if heights in ((), *copied):
            return tuple(len(range(first, cards, self.columns)) for first in range(self.columns))
        raise InputError(
            f"heights deals {sum(heights)} cards to {len(heights)} columns, "
            f"but the game has {cards} cards for {self.columns} columns"
        )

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


def _check_text(field: str, value: object) -> None:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"a game's {field} is some text, not {value!r}")


def _check_choice(rule: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"unknown {rule} rule {value!r}: choose from {', '.join(choices)}")


def _whole(field: str, value: object, least: int, most: int) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        raise InputError(f"{field} is a whole number from {least} to {most}, not {value!r}")
    return int(value)


def _flag(field: str, value: object) -> bool:
    if value not in (True, False):
        raise InputError(f"{field} is True or False, not {value!r}")
    return bool(value)


# A new game goes last: the daily deals depend on each game's place.
GAMES = {
    game.id: game
    for game in (
        Game("bakers-dozen", "Baker's Dozen", sink_kings=True),
        Game("portuguese", "Portuguese Solitaire", fill="kings", take_back=True),
        Game("spanish-patience", "Spanish Patience", fill="any", take_back=True),
        Game("good-measure", "Good Measure", columns=10, aces_home=2, sink_kings=True),
        Game("castles-in-spain", "Castles in Spain", build="alternate-colours", fill="any"),
        Game("beleaguered-castle", "Beleaguered Castle", columns=8, aces_home=4, fill="any"),
        Game("streets-and-alleys", "Streets and Alleys", columns=8, fill="any"),
        Game(
            "somerset",
            "Somerset",
            columns=10,
            heights=(1, 2, 3, 4, 5, 6, 7, 8, 8, 8),
            build="alternate-colours",
            fill="any",
            take_back=True,
        ),
        Game("vineyard", "Vineyard", columns=10, build="alternate-colours", fill="any"),
    )
}


def find_game(game: str | Game) -> Game:
    """The game with this id. A Game stands for itself."""
    if isinstance(game, Game):
        return game
    if not isinstance(game, str) or game not in GAMES:
        raise InputError(f"unknown game {game!r}: choose from {', '.join(GAMES)}")
    return GAMES[game]
