"""Lists what is wrong with the catalogue of words: `python -m tools.check_words`."""

import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from bakers_dozen.site.build import WEB
from bakers_dozen.site.words import SLOT, SOURCE_LANGUAGE, Entry, languages, read_entries
from tools.literals import literals, stray_wording

SITE = WEB.parent / "site"
FORMS = {"text", "name", "rank", "ranks", "suit", "game", "word", "percent", "date", "or"}
# A translation may show a number in words, or a rank in the plural. No other form may change.
_ALIKE = {"word": None, "ranks": "rank"}
_ASKED_FOR = re.compile(r"""\bsay(?:_with_markup)?\(\s*["']([\w.-]+)["']\s*[,)]""")
_KEY = re.compile(r"""["'`]([a-z][\w-]*(?:\.[\w-]+)*\.?[\w-]*)(["'`]\s*~|\$?\{|["'`])""")
_KEYS_UNDER = re.compile(r'(?:keys_under\(|choice\("\w+", )"([\w.]+)"')


def translation_faults(source: Mapping[str, Entry], own: Mapping[str, Entry]) -> Iterator[str]:
    """How a language's entries fail to match the source language's."""
    yield from (f"{key} is missing" for key in source if key not in own)
    yield from (f"{key} is not in the source language" for key in own if key not in source)
    for key in (key for key in source if key in own):
        wanted = _slots(*_sentences(source[key]))
        shown = _slots(_sentences(own[key])[-1])
        for name, _ in sorted(_slots(_sentences(source[key])[-1]) - shown, key=str):
            yield f"{key} lacks the slot {{{name}}}, or has changed its form"
        names = {slot[1] for text in _sentences(source[key]) for slot in SLOT.finditer(text)}
        if not isinstance(source[key], str):
            names.add("count")
        elif not isinstance(own[key], str) and "count" not in names:
            yield f"{key} has plural forms, but is given no count"
        for sentence in _sentences(own[key]):
            used = {slot[1] for slot in SLOT.finditer(sentence)}
            yield from (f"{key} has an unknown slot {{{name}}}" for name in sorted(used - names))
            lost = {name for name, _ in wanted} - used - {"count"}
            if _is_in_every_form(source[key], lost):
                yield f"{key} lacks a slot in one of its plural forms"


def _is_in_every_form(entry: Entry, names: set[str]) -> bool:
    if isinstance(entry, str):
        return False
    return any(all(f"{{{name}" in sentence for sentence in entry.values()) for name in names)


def malformed(entries: Mapping[str, Entry]) -> Iterator[str]:
    for key, entry in entries.items():
        for sentence in _sentences(entry):
            if re.search("[{}]", SLOT.sub("", sentence)):
                yield f"{key} has a brace that belongs to no slot"
            for _, form, choices in SLOT.findall(sentence):
                if form and form not in FORMS:
                    yield f"{key} has an unknown form :{form}"
                if choices and choices.count("|") != 1:
                    yield f"{key} has a slot with other than two choices"


def usage_faults(entries: Mapping[str, Entry], sources: list[str]) -> Iterator[str]:
    """Keys that the sources ask for in vain, and keys that they never name."""
    text = "\n".join(sources)
    for key in sorted(set(_ASKED_FOR.findall(text)) - entries.keys()):
        yield f"{key} is used, but is not in the catalogue"
    named = _KEY.findall(text)
    whole = {key for key, _ in named}
    starts = [key for key, end in named if len(end) > 1 or end == "{" if "." in key]
    starts += [f"{key}." for key in _KEYS_UNDER.findall(text)]
    for key in entries:
        if key not in whole and not key.startswith(tuple(starts)):
            yield f"{key} is never used"


def _sentences(entry: Entry) -> list[str]:
    """An entry's forms, with the general one last."""
    return [entry] if isinstance(entry, str) else [*entry.values(), entry["other"]]


def _slots(*sentences: str) -> set[tuple[str, str | None]]:
    """The name and form of each slot that shows its value."""
    slots = (slot for sentence in sentences for slot in SLOT.finditer(sentence))
    return {(slot[1], _ALIKE.get(slot[2], slot[2])) for slot in slots if slot[3] is None}


def scripts() -> list[Path]:
    return sorted(WEB.rglob("*.js"))


def source_faults() -> Iterator[str]:
    entries = read_entries(SOURCE_LANGUAGE)
    users = [*scripts(), *SITE.rglob("*.html"), *SITE.rglob("*.py")]
    yield from malformed(entries)
    yield from usage_faults(entries, [path.read_text("utf-8") for path in users])
    for path in scripts():
        for text in stray_wording(literals(path.read_text("utf-8"))):
            yield f"{path.relative_to(WEB).as_posix()} has wording of its own: {text!r}"


def language_faults(language: str) -> Iterator[str]:
    own = read_entries(language)
    yield from malformed(own)
    yield from translation_faults(read_entries(SOURCE_LANGUAGE), own)


def main() -> None:
    faults = [f"{SOURCE_LANGUAGE}: {fault}" for fault in source_faults()]
    for language in languages()[1:]:
        faults += [f"{language}: {fault}" for fault in language_faults(language)]
    print("\n".join(faults) or "The catalogue is whole.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
