"""Renders the HTML pages."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bakers_dozen.analysis.winnability import load_winnability
from bakers_dozen.model.games import GAMES
from bakers_dozen.site.deck import sprite
from bakers_dozen.site.illustrations import illustrate
from bakers_dozen.site.manifest import DESCRIPTION
from bakers_dozen.site.policy import CONTENT_POLICY
from bakers_dozen.site.words import Words


def share(count: int, total: int) -> str:
    """A percentage to two places, or to more where two would round it up to 100."""
    places = 2
    while count < total and round(100 * count / total, places) == 100:
        places += 1
    return f"{count / total:.{places}%}"


_TEMPLATES = Environment(
    loader=PackageLoader("bakers_dozen.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(share=share, grouped="{:,}".format)


def render_pages(contact: str | None, modules: list[str], release: str) -> dict[str, bytes]:
    """The table and each game's rules page, stamped with the release that they belong to."""
    words = Words("en")
    _TEMPLATES.globals.update(say=words.say, keys_under=words.keys_under)
    shared = {
        "dialogs": _TEMPLATES.list_templates(filter_func=lambda name: name.startswith("dialogs/")),
        "games": list(GAMES.values()),
        "contact": contact,
        "release": release,
        "policy": CONTENT_POLICY,
    }
    pages = {
        "index.html": _TEMPLATES.get_template("index.html").render(
            shared, root="", description=DESCRIPTION, deck=Markup(sprite()), modules=modules
        )
    }
    winnability = load_winnability()
    for game in GAMES.values():
        pages[f"rules/{game.id}.html"] = _TEMPLATES.get_template("rules/page.html").render(
            shared,
            root="../",
            description=f"How to play {game.name}: the rules, tips and common questions.",
            game=game,
            pictures=illustrate(game),
            winnability=winnability,
        )
    return {path: page.encode() for path, page in pages.items()}
