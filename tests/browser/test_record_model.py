"""Random actions in two tabs. After each, both must show what a plain model says.

RECORD_SEED chooses other actions, and RECORD_ACTIONS how many the real pages get.
"""

import json
import os
import random
import time
from collections import Counter
from copy import deepcopy

from tests.browser.lines import WON, Spot
from tests.browser.record_model import Game, Record, starts
from tests.browser.record_tabs import RealTab, bare_tabs

SEED = int(os.environ.get("RECORD_SEED", "1"))
REAL_ACTIONS = int(os.environ.get("RECORD_ACTIONS", "150"))


class Player:
    """Does each thing twice: in a tab, and in the model."""

    def __init__(self, tabs):
        self.random = random.Random(SEED)
        self.record = Record()
        self.tabs = tabs
        self.files = []
        self.done = []
        self.index = 1
        for tab, window in zip(tabs, self.record.windows, strict=True):
            tab.go(Spot(deal=19).query)
            self.record.follow_link(window, Spot(deal=19))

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
        # What cannot be stored cannot reach the other tab.
        for index in [self.index] if self.record.full else [0, 1]:
            self.check(self.tabs[index], self.record.windows[index])

    def check(self, tab, window):
        spot, figures = self.record.spot(window), self.record.figures()
        listed = len(self.record.waiting(window)) + len(self.record.game_of(window).other_lines)
        expected = {"deal": spot.deal, "moves": list(spot.moves), "looking": bool(window.look)}
        expected |= {"listed": listed, "figures": figures}
        deadline = time.monotonic() + tab.patience
        while True:
            shown = tab.read()
            shown["figures"] = {name: shown["figures"][name] for name in figures}
            if shown == expected or time.monotonic() >= deadline:
                break
        assert shown == expected, f"action {len(self.done)}, after {self.done[-12:]}"

    def next_move(self, spot):
        if spot.deal == WON.deal and starts(spot.moves, WON.moves[:-1]):
            return WON.moves[len(spot.moves)]
        return self.random.choice([str(move) for move in spot.table.legal_moves()] or [None])

    # The actions

    def change_tab(self):
        self.tab.hand_over(self.tabs[1 - self.index])
        self.index = 1 - self.index

    def play(self):
        spot = self.record.spot(self.window)
        if not self.window.look and (move := self.next_move(spot)):
            self.tab.play(move)
            self.record.play_on(self.window, (*spot.moves, move))

    def undo(self):
        self.tab.command("undo")
        self.record.step(self.window, -1)

    def redo(self):
        self.tab.command("redo")
        self.record.step(self.window, 1)

    def new_deal(self):
        self.tab.page.evaluate("(luck) => { Math.random = () => luck; }", self.random.random())
        self.tab.command("new")
        self.record.choose(self.window, Game(self.tab.read()["deal"]))

    def restore(self):
        if waiting := self.record.waiting(self.window):
            index = self.random.choice([0, self.random.randrange(len(waiting))])
            self.tab.restore(index)
            self.record.choose(self.window, waiting[index])

    def review(self):
        """Starts a review, or does in one what must leave the game alone."""
        game = self.record.game_of(self.window)
        if self.window.look:
            self.meddle()
        elif game.moves:
            self.tab.command("review")
            self.window.look = game.moves, len(self.tab.read()["moves"])

    def meddle(self):
        choice = self.random.choice(["hint", "review", "try", "endReview", "playOn"])
        if choice == "playOn":
            self.tab.command(choice)
            self.record.play_from_here(self.window)
            return
        if choice == "try":
            if move := self.next_move(self.record.spot(self.window)):
                self.tab.play(move)
            choice = "endReview"
        self.tab.command(choice)
        if choice == "endReview":
            self.window.look = None

    def past_game(self):
        if self.record.standing():
            self.tab.review_last_result()
            for command in ["redo", "hint", "endReview"]:
                self.tab.command(command)
            self.window.look = None

    def link(self):
        spot = self.random.choice([WON.upto(-1), WON.upto(-2), WON.upto(-4), Spot(deal=19)])
        self.tab.go(spot.query)
        self.record.follow_link(self.window, spot)
        del self.window.history[:-10]

    def reload(self):
        self.tab.reload()
        self.record.load(self.window)

    def back(self):
        if len(self.window.history) > 1:
            self.tab.back()
            self.record.load(self.window, back=True)

    def export(self):
        """Sometimes the file's present game is then played further, as on another device."""
        data, games = json.loads(self.tab.export()), self.record.export()
        game = games[0]
        spot = Spot(deal=game.deal, moves=game.moves)
        move = self.next_move(spot) if self.random.random() < 0.5 else None
        if move and not game.won and any(spot.then(move).columns):
            game.take((*game.moves, move), len(game.moves) + 1)
            game.begun = True
            data["saves"][0] |= {"moves": game.moves, "cursor": game.cursor, "begun": True}
        self.files = [*self.files[-3:], (json.dumps(data), games)]

    def take_in(self):
        if not self.files:
            return
        content, games = self.random.choice(self.files)
        self.tab.take_in(content)
        if not self.record.full:
            self.record.take_in(games)

    def fill_storage(self):
        """Play goes on. Then either room is made and all is stored, or a reload loses it."""
        stored = deepcopy(self.record)
        self.tab.fill_storage(True)
        self.record.full = True
        for _ in range(3):
            self.act(WHILE_FULL)
        if self.random.random() < 0.5:
            self.tab.fill_storage(False)
            self.record.full = False
            self.export()
        else:
            stored.windows, stored.full = self.record.windows, True
            self.record = stored
            self.reload()


WHILE_FULL = {"play": 6, "undo": 2, "new_deal": 1, "take_in": 1}
WEIGHTS = {"play": 36, "undo": 11, "redo": 4, "change_tab": 9, "new_deal": 6, "restore": 6}
WEIGHTS |= {"review": 11, "link": 4, "reload": 3, "back": 2, "export": 3, "take_in": 3}
WEIGHTS |= {"fill_storage": 2, "past_game": 2}


def play_at_random(tabs, actions):
    player = Player(tabs)
    while len(player.done) < actions:
        player.act(WEIGHTS)
    assert Counter(name for _, name in player.done).keys() == WEIGHTS.keys()
    figures = player.record.figures()
    assert figures["played"] > figures["won"] > 0


def test_the_record_agrees_with_the_model_through_thousands_of_actions(new_profile):
    play_at_random(bare_tabs(new_profile()), 3000)


def test_two_real_pages_agree_with_the_model(new_profile):
    profile = new_profile()
    play_at_random([RealTab(profile), RealTab(profile)], REAL_ACTIONS)
