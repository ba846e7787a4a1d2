"""Where each language's files are, within the site."""

from bakers_dozen.site.words import SOURCE_LANGUAGE


def rules_page(language: str, game_id: str) -> str:
    folder = "rules" if language == SOURCE_LANGUAGE else f"rules/{language}"
    return f"{folder}/{game_id}.html"


def manifest_file(language: str) -> str:
    infix = "" if language == SOURCE_LANGUAGE else f".{language}"
    return f"manifest{infix}.webmanifest"


def catalogue_file(language: str) -> str:
    return f"words/{language}.json"
