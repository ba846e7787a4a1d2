"""A result is a fact."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.files import figures, sample
from tests.browser.lines import ALMOST_WON, FIRST, NINETEEN, PORTUGUESE_NINETEEN, WON


def test_a_reload_in_a_second_tab_erases_no_loss(new_profile):
    profile = new_profile()
    first = profile.open()
    first.win_first_deal()
    first.win_first_deal()
    first.go(NINETEEN).drag("JS-9", "3C-F", "8C-11")
    second = profile.open()
    second.assert_shows(NINETEEN.then("JS-9", "3C-F", "8C-11"))
    second.choose("Statistics")
    first.press("n")
    expect(second.page.locator('[data-figure="played"]')).to_have_text("3")
    second.reload()
    assert figures(second, "played", "won") == figures(first, "played", "won") == (3, 2)


def test_a_game_that_goes_on_in_one_tab_is_not_lost_by_another(new_profile):
    profile = new_profile()
    first = profile.open(NINETEEN)
    first.drag("JS-9")
    second = profile.open()
    second.assert_shows(NINETEEN.then("JS-9"))
    second.press("n")
    third = profile.open(FIRST)
    first.reload()
    first.assert_shows(NINETEEN.then("JS-9"))
    assert [figures(tab, "played") for tab in (first, second, third)] == [(0,)] * 3


def test_a_game_whose_tab_was_ended_without_warning_is_lost_when_it_is_left(new_profile):
    kept = sample("attempt-2") | {"tab": "ended"}
    profile = new_profile()
    profile.preload({f"attempt:{kept['attempt']['id']}": json.dumps(kept)})
    tab = profile.open()
    assert tab.move_count == 2
    tab.press("n")
    assert figures(tab, "played", "won") == (1, 0)


def test_a_loss_stands_through_back_until_the_game_is_won(visit):
    tab = visit(WON.upto(-2))
    tab.drag(WON.moves[-2])
    tab.go(NINETEEN)
    tab.page.go_back()
    tab.page.wait_for_selector("[data-state]")
    tab.assert_shows(ALMOST_WON)
    assert figures(tab, "played", "won") == (1, 0)
    tab.drag(WON.moves[-1])
    assert figures(tab, "played", "won", "streak") == (1, 1, 1)


def test_a_reopened_game_changes_no_streak_even_if_the_clock_was_put_back(new_profile):
    profile = new_profile()
    profile.context.clock.set_fixed_time(datetime(2027, 3, 2, tzinfo=UTC))
    tab = profile.open()
    tab.win_first_deal()
    profile.context.clock.set_fixed_time(datetime(2027, 3, 1, tzinfo=UTC))
    tab.go(NINETEEN).drag("JS-9")
    tab.press("n")
    tab.win_first_deal()
    tab.choose("Unfinished games")
    tab.click("deal 19")
    tab.drag("3C-F")
    assert figures(tab, "played", "streak", "bestStreak") == (3, 1, 1)
    tab.press("n")
    assert figures(tab, "played", "streak", "bestStreak") == (3, 1, 1)


def test_a_new_deal_is_free_to_take_back_only_before_any_move(visit):
    tab = visit(NINETEEN)
    tab.drag("JS-9")
    for moves, played in [((), 0), (("7D-3",), 1)]:
        tab.type_deal("1")
        tab.drag(*moves)
        tab.reload()
        tab.choose("Unfinished games")
        tab.click("deal 19")
        assert [result["deal"] for result in tab.results()].count(19) == played


def test_house_rules_have_their_own_statistics_and_boards_have_none(visit):
    tab = visit(NINETEEN)
    tab.drag("JS-9")
    tab.go(ALMOST_WON.query + "&fill=any").drag(WON.moves[-1])
    assert figures(tab, "played", "won") == (1, 1)
    assert tab.page.input_value("#statistics-game") != "bakers-dozen"
    tab.go("?board=JCKDKHKS-QCKC" + "-0" * 12 + "&fill=any").drag("KC-2")
    assert tab.state == "won"
    assert figures(tab, "played", "won") == (1, 1)
    tab.go("?game=bakers-dozen").assert_shows(NINETEEN.then("JS-9"))
    assert figures(tab, "played") == (0,)


def test_the_rules_pages_lead_back_to_this_tabs_game(new_profile):
    profile = new_profile()
    tab = profile.open(NINETEEN)
    tab.drag("JS-9")
    profile.open(PORTUGUESE_NINETEEN).drag("8C-11")
    tab.page.goto(tab.url + "rules/good-measure.html")
    tab.page.get_by_role("link", name="Back to the table").last.click()
    tab.page.wait_for_selector("[data-state]")
    tab.assert_shows(NINETEEN.then("JS-9"))
