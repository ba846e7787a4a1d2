"""Random actions in two real tabs. After each, both must show what a plain model says.

For a long run: RECORD_ACTIONS=3000 RECORD_SEED=2 pytest tests/browser/test_record_model.py
"""

import json
import os
import random
import time
from collections import Counter
from copy import deepcopy
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.lines import WON, Spot
from tests.browser.record_model import Game, Record, starts

ACTIONS = int(os.environ.get("RECORD_ACTIONS", "250"))
SEED = int(os.environ.get("RECORD_SEED", "1"))

# Reads the Share, Unfinished games and Statistics dialogs. To draw them would take ten times as long.
_READ = """async () => {
  const one = (selector) => document.querySelector(selector);
  const { showModal } = HTMLDialogElement.prototype;
  const open = (command) => new Promise((filled) => {
    HTMLDialogElement.prototype.showModal = filled;
    one(`dialog [data-command="${command}"]`).click();
  });
  await open("share");
  const link = one("#share-position").value || one("#share-deal").value;
  await open("leftGames");
  const listed = document.querySelectorAll("#left-list button").length;
  await open("statistics");
  const names = ["played", "won", "streak", "bestStreak"];
  const figures = names.map((name) => [name, +one(`[data-figure="${name}"]`).textContent]);
  HTMLDialogElement.prototype.showModal = showModal;
  const looking = !one('[data-command="endReview"]').hidden;
  return { link, listed, looking, figures: Object.fromEntries(figures) };
}"""
_FILL = """() => {
  const { setItem } = Storage.prototype;
  window.makeRoom = () => { Storage.prototype.setItem = setItem; };
  Storage.prototype.setItem = function (key, text) {
    if (this === localStorage) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""
_SEEDED = """let state = %d + 7919 * (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
Math.random = () => (state = (state * 48271) %% 2147483647) / 2147483647;"""


class Player:
    """Does each thing twice: on the page, and in the model."""

    def __init__(self, profile):
        self.random = random.Random(SEED)
        self.record = Record()
        self.files = []
        self.done = []
        self.tabs = []
        for index, window in enumerate(self.record.windows):
            self.tabs.append(profile.open(Spot(deal=19)))
            self.tabs[-1].page.add_init_script(_SEEDED % (1000 * SEED + index))
            self.tabs[-1].page.evaluate(f"() => {{ {_SEEDED % (1000 * SEED + index)} }}")
            self.record.follow_link(window, Spot(deal=19))
            self.hear_from(index)
        self.index = 1

    @property
    def tab(self):
        return self.tabs[self.index]

    @property
    def window(self):
        return self.record.windows[self.index]

    def act(self, weights):
        name = self.random.choices(list(weights), list(weights.values()))[0]
        self.done.append((self.index, name))
        getattr(self, name)()
        if self.record.full:
            self.check(self.index)
        else:
            self.hear_from(self.index)
            self.check(0)
            self.check(1)

    def hear_from(self, index):
        """Waits until all that one tab has stored has reached the other."""
        mark = f"{len(self.done)} {time.monotonic()}"
        self.tabs[index].page.evaluate("(mark) => { localStorage.mark = mark; }", mark)
        for tab in self.tabs:
            tab.page.wait_for_function("(mark) => localStorage.mark === mark", arg=mark, polling=5)

    def check(self, index):
        window = self.record.windows[index]
        spot, game = self.record.spot(window), self.record.game_of(window)
        listed = len(self.record.waiting(window)) + len(game.other_lines)
        expected = spot, listed, bool(window.look), self.record.figures()
        deadline = time.monotonic() + 5
        while (shown := self.read(index)) != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert shown == expected, f"tab {index}, action {len(self.done)}: {self.done[-12:]}"

    def read(self, index):
        seen = self.tabs[index].page.evaluate(_READ)
        query = parse_qs(urlsplit(seen["link"]).query)
        moves = tuple(query["moves"][0].split(",")) if "moves" in query else ()
        spot = Spot(deal=int(query["deal"][0]), moves=moves)
        return spot, seen["listed"], seen["looking"], seen["figures"]

    def command(self, name):
        self.tab.page.locator(f'[data-command="{name}"]').last.dispatch_event("click")

    def next_move(self, spot):
        if spot.deal == WON.deal and starts(spot.moves, WON.moves[:-1]):
            return WON.moves[len(spot.moves)]
        return self.random.choice([str(move) for move in spot.table.legal_moves()] or [None])

    # The actions

    def change_tab(self):
        self.index = 1 - self.index
        self.tab.page.bring_to_front()

    def play(self):
        spot = self.record.spot(self.window)
        if not self.window.look and (move := self.next_move(spot)):
            self.tab.drag(move)
            self.record.play_on(self.window, (*spot.moves, move))

    def undo(self):
        self.command("undo")
        self.record.step(self.window, -1)

    def redo(self):
        self.command("redo")
        self.record.step(self.window, 1)

    def new_deal(self):
        self.command("new")
        self.record.choose(self.window, Game(self.tab.deal))

    def restore(self):
        if waiting := self.record.waiting(self.window):
            index = self.random.choice([0, self.random.randrange(len(waiting))])
            self.command("leftGames")
            rows = self.tab.dialog.locator(".item", has_text="deal")
            rows.nth(index).dispatch_event("click")
            self.record.choose(self.window, waiting[index])

    def review(self):
        """Starts a review, or does in one what must leave the game alone."""
        game = self.record.game_of(self.window)
        if self.window.look:
            self.meddle()
        elif game.moves:
            self.command("review")
            self.window.look = game.moves, self.tab.move_count

    def meddle(self):
        choice = self.random.choice(["hint", "review", "try", "endReview", "playOn"])
        if choice == "playOn":
            self.command(choice)
            self.record.play_from_here(self.window)
            return
        if choice == "try":
            if move := self.next_move(self.record.spot(self.window)):
                self.tab.drag(move)
            choice = "endReview"
        self.command(choice)
        if choice == "endReview":
            self.window.look = None

    def link(self):
        spot = self.random.choice([WON.upto(-1), WON.upto(-2), WON.upto(-4), Spot(deal=19)])
        self.tab.go(spot)
        self.record.follow_link(self.window, spot)
        del self.window.history[:-10]

    def reload(self):
        self.tab.reload()
        self.record.load(self.window)

    def back(self):
        if len(self.window.history) > 1:
            self.tab.page.go_back()
            self.tab.page.wait_for_selector("[data-state]")
            self.record.load(self.window, back=True)

    def export(self):
        """Sometimes the file's present game is then played further, as on another device."""
        with self.tab.page.expect_download() as download:
            self.tab.page.locator("#export").dispatch_event("click")
        data, games = json.loads(download.value.path().read_bytes()), self.record.export()
        game = games[0]
        spot = Spot(deal=game.deal, moves=game.moves)
        move = self.next_move(spot) if self.random.random() < 0.5 else None
        if move and not game.won and any(spot.then(move).columns):
            game.take((*game.moves, move), len(game.moves) + 1)
            game.begun = True
            data["saves"][0] |= {"moves": game.moves, "cursor": game.cursor, "begun": True}
        self.files = [*self.files[-3:], (json.dumps(data).encode(), games)]

    def take_in(self):
        if not self.files:
            return
        content, games = self.random.choice(self.files)
        self.command("statistics")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.tab.page.set_input_files("#import-file", file)
        expect(self.tab.dialog.get_by_role("status")).not_to_be_empty()
        self.tab.press("Escape")
        if not self.record.full:
            self.record.take_in(games)

    def fill_storage(self):
        """Play goes on. Then either room is made and all is stored, or a reload loses it."""
        stored = deepcopy(self.record)
        self.tab.page.evaluate(_FILL)
        self.record.full = True
        for _ in range(3):
            self.act(WHILE_FULL)
        if self.random.random() < 0.5:
            self.tab.page.evaluate("makeRoom()")
            self.record.full = False
            self.export()
        else:
            stored.windows, stored.full = self.record.windows, True
            self.record = stored
            self.reload()


WHILE_FULL = {"play": 6, "undo": 2, "new_deal": 1, "take_in": 1}
WEIGHTS = {"play": 36, "undo": 11, "redo": 4, "change_tab": 9, "new_deal": 6, "restore": 6}
WEIGHTS |= {"review": 11, "link": 4, "reload": 3, "back": 2, "export": 3, "take_in": 3}
WEIGHTS |= {"fill_storage": 2}


def test_two_tabs_agree_with_a_plain_model_after_every_action(new_profile):
    player = Player(new_profile())
    while len(player.done) < ACTIONS:
        player.act(WEIGHTS)
    counts, figures = Counter(name for _, name in player.done), player.record.figures()
    print(dict(counts), figures)
    assert counts.keys() == WEIGHTS.keys()
    assert figures["played"] > figures["won"] > 0
