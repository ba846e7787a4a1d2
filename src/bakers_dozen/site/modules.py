"""Finds the modules that a script needs, so that a page can ask for them all at once."""

import posixpath
import re
from collections.abc import Mapping

# Static imports as the formatter writes them. Those in JSDoc comments do not start a line.
_IMPORT = re.compile(r'^(?:import|(?:import|export) [^;"]* from) "(\.[^"]+)";', re.MULTILINE)


def imported_modules(entries: list[str], files: Mapping[str, bytes]) -> list[str]:
    """The paths of `entries` and of all that they import, directly or not, nearest first."""
    found = list(entries)
    for path in found:
        for target in _IMPORT.findall(files[path].decode()):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
            if module not in found:
                found.append(module)
    return found
