"""A digest of everything that is compiled, to tell fresh machine code from stale."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
# The one form of import that the package uses for itself, which the layer test enforces.
_IMPORT = re.compile(r"^ *from bakers_dozen\.([\w.]+) import (\([^)]*|.*)", re.MULTILINE)


@cache
def _read(source: Path) -> tuple[str, list[Path]]:
    """A file's text, and the package's files that it imports."""
    text = source.read_text(encoding="utf-8")
    imported = []
    for module, names in _IMPORT.findall(text):
        path = _PACKAGE.joinpath(*module.split("."))
        if path.is_dir():
            imported += [path / f"{name}.py" for name in ("__init__", *re.findall(r"\w+", names))]
        else:
            imported.append(path.with_suffix(".py"))
    return text, [path for path in imported if path.is_file()]


def sources_of(*roots: Path) -> list[Path]:
    """These files and all of the package that they import, and so every constant that they see."""
    sources = list(roots)
    for source in sources:
        sources += [path for path in dict.fromkeys(_read(source)[1]) if path not in sources]
    return sources


@cache
def source_fingerprint(*roots: Path) -> str:
    texts = (_read(source)[0] for source in sources_of(*roots))
    return sha256("".join(texts).encode()).hexdigest()[:16]
