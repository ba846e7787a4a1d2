"""Firefox, WebKit and Chromium behind one small interface, which is WebDriver's.

Playwright drives only its own builds of the first two, and Debian has no geckodriver. So WebKit is
driven by WebDriver over HTTP, and Firefox by the same commands over its own Marionette socket.
"""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Error as PlaywrightError

from tools.chromium import open_chromium

CAPABILITIES = {"acceptInsecureCerts": True, "timeouts": {"script": 120_000}}
KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "ArrowRight": "\ue014", "Home": "\ue011"}


class WebDriver:
    """`send` takes a command as Marionette names it, its path over HTTP, and its parameters."""

    def __init__(self, send):
        self._send = send

    def go(self, url):
        self._send("Navigate", "url", {"url": url})

    def reload(self):
        self._send("Refresh", "refresh", {})

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._send("ExecuteScript", "execute/sync", {"script": script, "args": [argument]})

    def trace(self, first, *others):
        """Presses the mouse at the first point, and lets go at the last."""
        points = [first, *others]
        moves = [{"type": "pointerMove", "x": int(x), "y": int(y)} for x, y in points]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [moves[0], down, *moves[1:], up])

    def press(self, key):
        value = KEYS.get(key, key)
        self._act("key", [{"type": kind, "value": value} for kind in ("keyDown", "keyUp")])

    def resize(self, width, height):
        self._send("SetWindowRect", "window/rect", {"width": width, "height": height})

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot", "screenshot", None))

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._send("PerformActions", "actions", {"actions": [source]})


class PlaywrightPage:
    def __init__(self, page):
        self._page = page
        self.go, self.reload = page.goto, page.reload
        self.press, self.screenshot = page.keyboard.press, page.screenshot

    def run(self, function, argument=None):
        """As in WebDriver, a script waits for the page that a link is opening."""
        try:
            return self._page.evaluate(function, argument)
        except PlaywrightError as error:
            if "Execution context was destroyed" not in error.message:
                raise
        self._page.wait_for_load_state()
        return self._page.evaluate(function, argument)

    def trace(self, first, *others):
        self._page.mouse.move(*first)
        self._page.mouse.down()
        for point in others:
            self._page.mouse.move(*point)
        self._page.mouse.up()

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})


@contextmanager
def chromium(_home):
    with open_chromium("--ignore-certificate-errors") as browser:
        yield PlaywrightPage(browser.new_page())


@contextmanager
def firefox(home):
    port = _free_port()
    # With no look-up of names, Firefox reaches nothing but the test's own host.
    preferences = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0}
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (home / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with _running(command, home), _connect(port) as connection, connection.makefile("rb") as stream:

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(name, _path, parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters or {}]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()  # its greeting
        send("NewSession", "", CAPABILITIES)
        yield WebDriver(send)


@contextmanager
def webkit(home):
    port = _free_port()
    opener = build_opener(ProxyHandler({}))

    def request(path, parameters):
        body = None if parameters is None else json.dumps(parameters).encode()
        try:
            with opener.open(Request(f"http://127.0.0.1:{port}/{path}", body)) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    with _running(["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"], home):
        _connect(port).close()
        session = request("session", {"capabilities": {"alwaysMatch": CAPABILITIES}})["sessionId"]
        yield WebDriver(lambda _, path, body: request(f"session/{session}/{path}", body))


@contextmanager
def _running(command, home):
    """Runs a program in a process group of its own, so that its children end with it."""
    environment = os.environ | {"HOME": str(home), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    with (
        (home / "output.log").open("wb") as log,
        subprocess.Popen(
            command, env=environment, stdout=log, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _connect(port):
    deadline = time.monotonic() + 120
    while True:
        try:
            return socket.create_connection(("127.0.0.1", port))
        except ConnectionRefusedError:
            assert time.monotonic() < deadline, "the browser did not start"
            time.sleep(0.2)
