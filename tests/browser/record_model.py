"""A plain model of the record of play, for one game: what docs/playing.md promises, as lists."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from tests.browser.lines import Spot

MOST_LEFT, MOST_IDLE = 20, 10
_names = count()


def starts(part, whole):
    return whole[: len(part)] == part


@dataclass
class Game:
    deal: int
    moves: tuple = ()
    cursor: int = 0
    lines: set = field(default_factory=set)
    """Every line that it has ever held."""
    begun: bool = False
    won: bool = False
    page: int | None = None
    """The open page whose game it is."""
    name: int = field(default_factory=lambda: next(_names))

    @property
    def unfinished(self):
        return bool(self.moves) and not self.won

    def knows(self, line):
        return any(starts(line, own) for own in {self.moves, *self.lines})

    @property
    def other_lines(self):
        every = {self.moves, *self.lines}
        ends = {line for line in every if not any(starts(line, it) for it in every - {line})}
        return ends - {self.moves}

    def take(self, moves, cursor):
        self.lines.add(self.moves)
        self.moves, self.cursor = moves, cursor


@dataclass
class Window:
    history: list = field(default_factory=list)
    """The name of the game in each entry, the present one last."""
    page: int | None = None
    look: tuple | None = None
    """The moves under review, and how many are on the table."""


class Record:
    def __init__(self):
        self.games = []  # The one that was opened or played last is first.
        self.results = []  # (name, won), in order, with those that were forgiven.
        self.forgiven = set()  # Indices into the results.
        self.forgivable = None
        self.windows = [Window(), Window()]
        self.full = False

    def find(self, name):
        return next((game for game in self.games if game.name == name), None)

    def game_of(self, window):
        return self.find(window.history[-1]) if window.history else None

    def spot(self, window):
        game = self.game_of(window)
        moves, cursor = window.look or (game.moves, game.cursor)
        return Spot(deal=game.deal, moves=moves[:cursor])

    def standing(self):
        return [fact for index, fact in enumerate(self.results) if index not in self.forgiven]

    def figures(self):
        facts = self.standing()
        runs = "".join("W" if won else " " for _, won in facts).split(" ")
        return {
            "played": len({name for name, _ in facts}),
            "won": sum(won for _, won in facts),
            "streak": len(runs[-1]),
            "bestStreak": max(map(len, runs)),
        }

    def waiting(self, window):
        """The games that the list of unfinished games holds."""
        return [game for game in self.games if game.unfinished and game is not self.game_of(window)]

    # Playing

    def step(self, window, by):
        game = self.game_of(window)
        moves, cursor = window.look or (game.moves, game.cursor)
        if not 0 <= cursor + by <= len(moves):
            return
        if window.look:
            window.look = moves, cursor + by
        else:
            self.put(window, moves, cursor + by)

    def play_on(self, window, moves):
        """Makes these moves the game's, as a move or Play from here does."""
        self.forgivable, self.game_of(window).begun = None, True
        self.put(window, moves, len(moves))

    def play_from_here(self, window):
        game, here = self.game_of(window), self.spot(window).moves
        if starts(here, game.moves):
            self.put(window, game.moves, len(here))
        else:
            self.play_on(window, here)

    def put(self, window, moves, cursor):
        game, window.look = self.game_of(window), None
        game.take(moves, cursor)
        game.page = window.page
        self._lift(game)
        if not game.won and not any(self.spot(window).columns):
            game.won = True
            self.results.append((game.name, True))

    # Coming and going

    def choose(self, window, game):
        """New deal, or a game from the list."""
        if self.forgivable is not None and self.results[self.forgivable][0] == game.name:
            self.forgiven.add(self.forgivable)
            self.forgivable = None
        if self._give_up(self.game_of(window), window):
            self.forgivable = len(self.results) - 1
        self._release(window)
        window.look = None
        self._open(window, game)

    def follow_link(self, window, spot):
        own = self.game_of(window)
        self._new_page(window)
        named = (
            game
            for game in [own, *self.games[:1]]
            if game and game.deal == spot.deal and spot.moves in ((), game.moves[: game.cursor])
        )
        game = next(named, None) or Game(spot.deal, spot.moves, len(spot.moves))
        if own and own is not game:
            self._give_up(own, window)
        window.history.append(None)
        window.look = None
        self._open(window, game)

    def load(self, window, back=False):
        last = self.game_of(window)
        self._new_page(window)
        if back:
            window.history.pop()
        game = self.game_of(window) or last or self.games[0]
        if game is not last:
            window.look = None
        self._open(window, game)

    # Files

    def export(self):
        return deepcopy([self.games[0], *(game for game in self.games[1:] if game.unfinished)])

    def take_in(self, games):
        """Results only grow, so a file from this same browser has none to add."""
        for copy in deepcopy(games):
            if held := self.find(copy.name):
                if not held.won and copy.knows(held.moves) and not held.knows(copy.moves):
                    held.take(copy.moves, copy.cursor)
                held.lines |= {copy.moves, *copy.lines}
                held.begun |= copy.begun
            elif copy.unfinished and (copy.name, True) not in self.results and self._has_room():
                copy.page = None
                self.games.append(copy)

    def _has_room(self):
        return sum(game.unfinished for game in self.games[1:]) < MOST_LEFT

    def _give_up(self, game, window):
        has_result = any(name == game.name for name, _ in self.standing())
        if not (game.begun and game.unfinished) or has_result or self._elsewhere(game, window):
            return False
        self.results.append((game.name, False))
        return True

    def _elsewhere(self, game, window):
        return game.page not in (None, window.page)

    def _release(self, window):
        game = self.game_of(window)
        if game and game.page == window.page:
            game.page = None

    def _new_page(self, window):
        for game in self.games:
            if game.page == window.page:
                game.page = None
        self.full, window.page = False, next(_names)

    def _lift(self, game):
        self.games = [game, *(other for other in self.games if other is not game)]

    def _open(self, window, game):
        window.history[-1] = game.name
        if game.page is None:
            game.page = window.page
        self._lift(game)
        if self.full:
            return
        for unfinished, most in [(True, MOST_LEFT), (False, MOST_IDLE)]:
            for old in [one for one in self.games[1:] if one.unfinished == unfinished][most:]:
                if not self._elsewhere(old, window):
                    self.games.remove(old)
