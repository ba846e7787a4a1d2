"""Every file of the site, built in memory. The server and the export both start here."""

import hashlib
import json
from pathlib import Path, PurePosixPath

from bakers_dozen.site.contact import check_contact
from bakers_dozen.site.deck import sprite
from bakers_dozen.site.icon import icon
from bakers_dozen.site.manifest import manifest
from bakers_dozen.site.modules import imported_modules
from bakers_dozen.site.pages import render_pages
from bakers_dozen.site.policy import CONTENT_POLICY
from bakers_dozen.site.words import Words, languages

WEB = Path(__file__).parent.parent / "web"
SERVICE_WORKER = "sw.js"
# No page loads these, so they are left out of the offline copy. Installing fetches its own icons.
ONLINE_ONLY = {
    "deck.svg",
    "icons/apple-touch-icon.png",
    "icons/icon-512.png",
    "icons/maskable-512.png",
}

# Listed here because the system's table is wrong on some machines: Windows can call .js text/plain.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def site_files(contact: str | None = None) -> dict[str, bytes]:
    """The site's files by relative path. `contact` is where players send reports and ideas."""
    contact = None if contact is None else check_contact(contact)
    files = {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in WEB.rglob("[!.]*")
        if path.suffix in MEDIA_TYPES and not path.match("words/*/*.json")
    }
    for language in languages():
        catalogue = {"entries": Words(language).entries}
        files[f"words/{language}.json"] = json.dumps(catalogue, ensure_ascii=False).encode()
    files["deck.svg"] = sprite().encode()
    files["icons/icon.svg"] = icon().encode()
    files["manifest.webmanifest"] = manifest().encode()
    modules = imported_modules(["main.js", "app/open.js"], files)
    # The pages carry the version, so it is taken from them as they are without one.
    unstamped = files | render_pages(contact, modules, "")
    version = digest(json.dumps(_describe(unstamped)).encode())[:16]
    files |= render_pages(contact, modules, version)
    worker = files.pop(SERVICE_WORKER)
    offline = {path: content for path, content in files.items() if path not in ONLINE_ONLY}
    release = {"version": version, "policy": CONTENT_POLICY, "files": _describe(offline)}
    files[SERVICE_WORKER] = f"const RELEASE = {json.dumps(release)};\n\n".encode() + worker
    return files


def media_type(path: str) -> str:
    return MEDIA_TYPES[PurePosixPath(path).suffix]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _describe(files: dict[str, bytes]) -> dict[str, dict[str, str]]:
    return {
        path: {"type": media_type(path), "digest": digest(files[path])} for path in sorted(files)
    }
