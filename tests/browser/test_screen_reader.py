"""The game through the accessibility tree alone: no pointer, no key, no look at the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lines import NINETEEN, WON

RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def name_of(card):
    return f"{RANKS.split()['A23456789TJQK'.index(card[0])]} of {SUITS[card[1]]}"


class Reader:
    """Reads Chromium's accessibility tree, and works a control by its default action: a click."""

    def __init__(self, tab):
        self.browser = tab.page.context.new_cdp_session(tab.page)

    def nodes(self):
        tree = self.browser.send("Accessibility.getFullAXTree")["nodes"]
        return [node for node in tree if not node["ignored"]]

    def control(self, pattern):
        (node,) = [
            node
            for node in self.nodes()
            if node["role"]["value"] in ("button", "checkbox")
            and re.search(pattern, node["name"]["value"])
        ]
        return node

    def activate(self, node):
        element = self.browser.send("DOM.resolveNode", {"backendNodeId": node["backendDOMNodeId"]})
        call = {"functionDeclaration": "function () { this.click(); }"}
        self.browser.send(
            "Runtime.callFunctionOn", {"objectId": element["object"]["objectId"], **call}
        )

    def hears(self, text):
        return any(text in node.get("name", {}).get("value", "") for node in self.nodes())


def test_a_whole_game_is_won_through_the_accessibility_tree(visit):
    reader = Reader(visit())
    for name in ["^Menu", "^Settings", "^Tap to choose", "^Close"]:
        reader.activate(reader.control(name))
    choices = 0
    for move in WON.moves:
        card = name_of(move)
        if move.endswith("F"):
            reader.activate(reader.control(f"^Foundation of {SUITS[move[1]]}"))
            continue
        reader.activate(reader.control(f"^Column .*: {card}"))
        target = reader.control(f"^Column {move[3:]}:")
        if "description" in target:
            assert target["description"]["value"] == f"Takes the {card}"
            assert reader.hears(f"Holding the {card}.")
            reader.activate(target)
            choices += 1
    assert reader.hears("You won!") and choices >= 5


@pytest.mark.parametrize(
    ("level", "news", "column"),
    [
        ("Brief", r"^Jack of spades onto Queen of \w+\.$", "Column 1: Eight of clubs, 3 cards"),
        ("Usual", r"\. 2 cards went home\.$", "Column 1: Eight of clubs, 3 cards"),
        (
            "Full",
            r"Ace of hearts and Two of hearts went home\. \d+ moves are possible\.$",
            "Column 1, from the top: Eight of clubs, Four of spades, King of clubs.",
        ),
    ],
)
def test_a_setting_says_how_much_is_told(visit, level, news, column):
    tab = visit(NINETEEN)
    tab.set_option(level)
    tab.drag("JS-9")
    expect(tab.page.locator("#announcer")).to_have_text(re.compile(news))
    expect(tab.button(column)).to_have_count(1)
