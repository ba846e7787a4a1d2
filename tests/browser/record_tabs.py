"""Two ways to run the record in a tab: the whole page, or its record alone, many times faster."""

import json
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import BLANK, Tab

# Reads the Share, Unfinished games and Statistics dialogs, without the cost of drawing them.
_READ = """async () => {
  const one = (selector) => document.querySelector(selector);
  const { showModal } = HTMLDialogElement.prototype;
  const open = (command) => new Promise((filled) => {
    HTMLDialogElement.prototype.showModal = filled;
    one(`dialog [data-command="${command}"]`).click();
  });
  await open("share");
  const link = new URL(one("#share-position").value || one("#share-deal").value).searchParams;
  await open("leftGames");
  await open("statistics");
  HTMLDialogElement.prototype.showModal = showModal;
  const cells = [...document.querySelectorAll("[data-figure]")];
  return {
    deal: Number(link.get("deal")),
    moves: link.get("moves")?.split(",") ?? [],
    listed: document.querySelectorAll("#left-list button").length,
    looking: !one('[data-command="endReview"]').hidden,
    figures: Object.fromEntries(cells.map((at) => [at.dataset.figure, Number(at.textContent)])),
  };
}"""
_FILL = """(filled) => {
  window.setItem ??= Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (filled && this === localStorage) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""


class RealTab:
    patience = 10
    """Seconds for which news from the other tab may be on its way."""

    def __init__(self, profile):
        self.page = profile.context.new_page()
        self.tab = Tab(self.page, profile.url)
        self.go, self.reload, self.play = self.tab.go, self.tab.reload, self.tab.drag

    def hand_over(self, other):
        """Waits until all that this tab has stored has reached the other, and turns to that."""
        mark = str(time.monotonic())
        self.page.evaluate("(mark) => { localStorage.mark = mark; }", mark)
        other.page.bring_to_front()
        other.page.wait_for_function("(mark) => localStorage.mark === mark", arg=mark, polling=5)

    def command(self, name):
        self.page.locator(f'[data-command="{name}"]').last.dispatch_event("click")
        if name == "review":
            # It moves to the losing move once the solver has found that.
            self.page.wait_for_selector("#strip:not([hidden])")

    def review_last_result(self):
        self.command("statistics")
        self.page.locator("#past-games button").first.dispatch_event("click")

    def restore(self, index):
        self.command("leftGames")
        self.tab.dialog.locator(".item", has_text="deal").nth(index).dispatch_event("click")

    def back(self):
        self.page.go_back()
        self.page.wait_for_selector("[data-state]")

    def export(self):
        with self.page.expect_download() as download:
            self.page.locator("#export").dispatch_event("click")
        return download.value.path().read_text()

    def take_in(self, text):
        self.command("statistics")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
        self.page.set_input_files("#import-file", file)
        expect(self.tab.dialog.get_by_role("status")).not_to_be_empty()
        self.tab.press("Escape")

    def fill_storage(self, filled):
        self.page.evaluate(_FILL, filled)

    def read(self):
        return self.page.evaluate(_READ)


class BareTab:
    """Has RealTab's methods, which record_tabs.js carries out."""

    patience = 0

    def __init__(self, page, index, readings):
        self.page, self.index, self.readings = page, index, readings

    def hand_over(self, other):
        """They share one storage, with no delay."""

    def read(self):
        return self.readings[self.index]

    def __getattr__(self, name):
        def call(argument=None):
            text = self.page.evaluate("(asked) => ask(...asked)", [self.index, name, argument])
            answer, self.readings[:] = json.loads(text)
            return answer

        return call


def bare_tabs(profile):
    page = profile.context.new_page()
    page.goto(profile.url + BLANK)
    page.evaluate(Path(__file__).with_suffix(".js").read_text())
    readings = []
    return [BareTab(page, index, readings) for index in range(2)]
