"""The export as its owner hosts it: over HTTPS, under a sub-path, and inside another site."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.static_host import static_host
from tests.browser.visitor import new_visitor, play_a_hint

FOLDER = "/games/cards/"
# Browsers trust 127.0.0.1 even on plain HTTP, so the test's own host goes by another name.
NAME = "cards.test"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "bakers_dozen", "export", directory], check=True)
    return directory


@pytest.fixture(scope="module")
def trusting_browser(launch_chromium):
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1"
    browser = launch_chromium("--ignore-certificate-errors", rules)
    yield browser
    browser.close()


def test_over_https_one_visit_is_enough_to_play_offline(trusting_browser, exported):
    with static_host(secure=True) as host, new_visitor(trusting_browser) as visitor:
        url = host.upload(FOLDER, exported).replace("127.0.0.1", NAME)
        page = visitor.install(f"{url}?deal=1")
        play_a_hint(page)
        moves = page.text_content("#moves")
        page.close()
        assert all(request.startswith(url) for request in visitor.requests)

        host.is_down = True
        page = visitor.open(url)
        expect(page.locator("#moves")).to_have_text(moves)
        play_a_hint(page)
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("link", name="Rules and tips").click()
        page.get_by_role("link", name="Back to the table").click()
        page.wait_for_selector("[data-state]")
        expect(page.locator("#deal")).to_have_value("1")
        assert visitor.errors == []


def test_over_plain_http_the_game_plays_with_no_offline_copy(trusting_browser, exported):
    with static_host() as host, new_visitor(trusting_browser) as visitor:
        page = visitor.open(host.upload(FOLDER, exported).replace("127.0.0.1", NAME) + "?deal=1")
        assert not page.evaluate("isSecureContext")
        play_a_hint(page)
        assert visitor.errors == []


def test_the_game_plays_in_another_sites_frame(trusting_browser, exported):
    with (
        static_host(secure=True) as host,
        static_host(secure=True) as other,
        new_visitor(trusting_browser) as visitor,
    ):
        url = host.upload(FOLDER, exported).replace("127.0.0.1", NAME)
        markup = f'<iframe src="{url}?game=portuguese&amp;deal=1" width="800" height="600">'
        page = visitor.context.new_page()
        page.goto(other.publish("/", {"index.html": markup.encode(), "favicon.ico": b""}))
        frame = page.frame_locator("iframe")
        frame.locator("[data-state]").wait_for()
        play_a_hint(frame)
        frame.get_by_role("button", name="Menu").click()
        expect(frame.get_by_role("heading", name="Menu")).to_be_focused()
        assert visitor.errors == []
