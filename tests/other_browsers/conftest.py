"""Each flow runs in each browser, on the export, over HTTPS and under a sub-path."""

import pytest

from bakers_dozen.site.export import export
from tests.browser.static_host import static_host
from tests.other_browsers import remotes
from tests.other_browsers.player import Player

# WebDriver cannot read the console, so the host adds this script to the page.
RECORDER = b"""window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
console.error = (...parts) => errors.push(parts.join(" "));"""


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    export(directory)
    index = directory / "index.html"
    recorded = b'<script src="/recorder.js"></script><script'
    index.write_bytes(index.read_bytes().replace(b"<script", recorded, 1))
    return directory


@pytest.fixture(scope="session", params=["firefox", "webkit", "chromium"])
def remote(request, tmp_path_factory):
    with getattr(remotes, request.param)(tmp_path_factory.mktemp(request.param)) as remote:
        yield remote


@pytest.fixture
def host():
    """Each has a port of its own, and so an empty storage."""
    with static_host(secure=True) as host:
        host.publish("/", {"recorder.js": RECORDER})
        yield host


@pytest.fixture
def player(remote, host, exported, tmp_path):
    remote.resize(1100, 850)
    yield Player(remote, host.upload("/games/cards/", exported))
    (tmp_path / "last.png").write_bytes(remote.screenshot())
    errors = remote.run("() => window.errors ?? []")
    remote.go("about:blank")
    assert errors == []
