"""Statistics lists past games, and each opens in Review."""

import json

from playwright.sync_api import expect

from tests.browser.files import figures, outcomes, sample
from tests.browser.lines import FIRST, LOSSES, NINETEEN, WON

LOST, LOSING_MOVE = LOSSES["bakers-dozen"]


def rows(tab):
    return tab.page.locator("#past-games button")


def open_past_game(tab, name):
    tab.choose("Statistics")
    tab.dialog.get_by_role("button", name=name).click()


def record_of(tab):
    """Without the clock, which runs on."""
    return outcomes(tab), tab.saved() | {"seconds": None}


def test_a_past_game_opens_in_review_and_changes_nothing(visit):
    tab = visit()
    tab.win_first_deal()
    tab.go(LOST.upto(-1)).drag(LOST.moves[-1])
    tab.go(NINETEEN).drag("JS-9")
    before = record_of(tab)
    tab.choose("Statistics")
    expect(rows(tab)).to_contain_text(["Deal 15Lost after 5 moves", "Deal 1Won in 42 moves"])
    expect(tab.dialog).to_contain_text("The last 200 games keep their moves")
    rows(tab).first.click()
    tab.expect_note(f"After move {LOSING_MOVE} of 5: lost.")
    tab.expect_note("A past game: Baker's Dozen, deal 15.")
    tab.reload()
    tab.assert_shows(LOST.upto(LOSING_MOVE))

    open_past_game(tab, "Won in 42 moves")
    tab.expect_note("At the deal: winnable.")
    tab.page.get_by_role("slider").fill("41")
    tab.assert_shows(WON.upto(41))
    tab.drag(WON.moves[-1])
    tab.click("Done")
    tab.assert_shows(NINETEEN.then("JS-9"))
    assert record_of(tab) == before


def test_playing_on_from_a_past_game_leaves_the_game_in_progress_waiting(visit):
    tab = visit(LOST.upto(-1))
    tab.drag(LOST.moves[-1])
    tab.click("Replay deal")
    tab.drag(LOST.moves[0])
    open_past_game(tab, "Deal 15")
    tab.click("Try again from here")
    tab.assert_shows(LOST.upto(LOSING_MOVE - 1))
    tab.choose("Unfinished games")
    tab.dialog.get_by_role("button", name="deal 15 1 move").click()
    tab.assert_shows(LOST.upto(1))
    assert not tab.saved()["hinted"]
    assert figures(tab, "played") == (1,)


def test_a_long_list_comes_in_parts_and_a_game_without_moves_opens_at_its_deal(new_profile):
    won = sample("statistics-1")["results"][0] | {"daily": None}
    results = [won | {"id": f"win{deal}", "at": deal, "deal": deal} for deal in range(1, 31)]
    results.append(won | {"id": "other", "game": "portuguese"})
    profile = new_profile()
    profile.preload({"statistics": json.dumps({"version": 1, "results": results})})
    tab = profile.open(NINETEEN)
    tab.choose("Statistics")
    tab.page.select_option("#statistics-game", "good-measure")
    expect(tab.page.locator("#past")).to_contain_text("None yet.", use_inner_text=True)
    tab.page.select_option("#statistics-game", "bakers-dozen")
    expect(rows(tab)).to_have_count(5)
    # By key: two such quick clicks, scrolled to one spot, would be a double tap.
    tab.button("Show earlier games").press("Enter")
    expect(rows(tab)).to_have_count(30)
    expect(rows(tab).nth(5)).to_be_focused()
    expect(tab.button("Show earlier games")).to_have_count(0)
    rows(tab).last.press("Enter")
    tab.expect_note("Its moves were not kept.")
    tab.expect_note("At the deal: winnable.")
    tab.assert_shows(FIRST)


def test_a_game_that_the_first_release_still_holds_opens_with_its_moves(new_profile):
    profile = new_profile()
    steps = sample("first-release-visit")
    profile.preload({key: text for step in steps for key, text in step["wrote"].items()})
    tab = profile.open("?game=bakers-dozen")
    open_past_game(tab, "Deal 19")
    tab.page.get_by_role("slider").fill("2")
    tab.assert_shows(NINETEEN.then("JS-9", "8C-11"))
