"""Renders the pages and the sitemap."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bakers_dozen.analysis.winnability import Winnability, load_winnability
from bakers_dozen.deck import sprite
from bakers_dozen.model.games import DEFAULT_GAME, GAMES, Game
from bakers_dozen.model.puzzles import PUZZLE_GAMES
from bakers_dozen.model.students import STUDENTS
from bakers_dozen.site import addresses
from bakers_dozen.site.hosting import Hosting
from bakers_dozen.site.illustrations import PREVIEW_SIZE, illustrate
from bakers_dozen.site.policy import CONTENT_POLICY
from bakers_dozen.site.words import Words

# Firefox is held by :has(), Chrome by color-mix(), and Safari by ranges in media queries.
OLDEST_BROWSERS = ("Chrome 111", "Edge 111", "Firefox 121", "Safari 16.4")
_FIRST_DEALS = 40
"""A new player is dealt one of these, where the deal has to be winnable."""


class Pages:
    """Renders pages in any of the given languages."""

    def __init__(self, languages: list[Words], hosting: Hosting) -> None:
        self._words = languages[0]
        self._hosting = hosting
        self._illustrate = cache(illustrate)
        winnability = load_winnability()
        self._templates = Environment(
            loader=PackageLoader("bakers_dozen.site"),
            autoescape=True,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # Globals, because imported macros see nothing else.
        self._templates.globals.update(
            say=lambda key, /, **slots: self._words.say(key, **slots),
            say_with_markup=lambda key, /, **slots: self._words.say_with_markup(key, **slots),
            keys_under=lambda prefix: self._words.keys_under(prefix),
            addresses=addresses,
            rules_page=addresses.rules_page,
            languages=languages,
            games=hosting.games,
            all_games=list(GAMES.values()),
            default_game=DEFAULT_GAME,
            winnability=winnability,
            students=STUDENTS,
            puzzle_games=PUZZLE_GAMES,
            dialogs=self._templates.list_templates(filter_func=_is_dialog),
            proved_deals={
                game_id: _first_winnable(census) for game_id, census in winnability.items()
            },
            deck=Markup(sprite()),
            preview_size=PREVIEW_SIZE,
            hosting=hosting,
            policy=CONTENT_POLICY,
        )

    def table(self, words: Words, game: Game | None, assets: str, modules: list[str]) -> str:
        """A game's own page, or with no game the site's front page."""
        own_game = game.id if game else None
        return self._render(
            "index.html",
            words,
            addresses.table_page(words.language, own_game),
            own_game=own_game,
            game=game or self._hosting.first,
            assets=assets,
            modules=modules,
        )

    def table_markup(self, words: Words) -> str:
        """The parts of the table's page that hold words, to replace another language's."""
        return self._render("table/body.html", words, "", game=self._hosting.first)

    def rules(self, words: Words, game: Game, assets: str) -> str:
        return self._render(
            "rules/page.html",
            words,
            addresses.rules_page(words.language, game.id),
            game=game,
            assets=assets,
            pictures=self._illustrate(game),
        )

    def sitemap(self) -> str:
        return self._render("sitemap.xml", self._words, "")

    def _render(self, template: str, words: Words, path: str, **values: Any) -> str:
        self._words = words
        return self._templates.get_template(template).render(
            values,
            words=words,
            path=path,
            root="../" * path.count("/") or "./",
            failure=failure(words),
            home_label=self._home_label(words),
            site_name=self._hosting.name or words.say("site.name"),
        )

    def _home_label(self, words: Words) -> str:
        name = self._hosting.name
        return words.say("site.backTo", name=name) if name else words.say("site.home")


def failure(words: Words) -> str:
    """What a page that cannot start says."""
    browsers = words.say("site.browsers", browsers=OLDEST_BROWSERS)
    return f"{words.say('site.failure')}\n\n{browsers}"


def _first_winnable(census: Winnability) -> list[int]:
    deals = set(range(1, min(census.deals, _FIRST_DEALS) + 1))
    return sorted(deals.difference(census.unwinnable, census.unknown))


def _is_dialog(template: str) -> bool:
    return template.startswith("dialogs/")
