"""The menu, the list of games, and how each game introduces itself."""

from playwright.sync_api import expect

from bakers_dozen import GAMES
from tests.browser.driver import PHONE, SIZES
from tests.browser.lines import ALMOST_WON, FIRST, Spot


def test_the_whole_menu_and_the_choice_of_deals_show_at_every_size(visit):
    tab = visit()
    for opener, controls in [
        ("menu", ".entries > *"),
        ("chooser", "#deal-options :is(input, button)"),
    ]:
        tab.page.click(f'[data-command="{opener}"]')
        for width, height in SIZES:
            tab.resize((width, height))
            boxes = tab.dialog.locator(controls).evaluate_all(
                "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
            )
            assert 9 <= len(boxes) <= 11
            assert all(0 <= box["top"] < box["bottom"] <= height for box in boxes)
        tab.press("Escape")


def test_the_list_says_what_sets_each_game_apart_and_how_hard_it_is(visit):
    tab = visit()
    tab.page.click("#game")
    rows = tab.dialog.locator("[data-game]")
    expect(rows.locator("b")).to_have_text([game.name for game in GAMES.values()])
    expect(rows.nth(1)).to_contain_text("Kings fill gaps")
    expect(rows.filter(has_text="Vineyard")).to_contain_text("Fiendish · 30.26% can be won")
    expect(rows.filter(has_text="Spanish")).to_contain_text("Gentle")
    expect(rows.filter(has_text="FreeCell")).to_contain_text("Tricky")


def test_letters_typed_at_the_list_of_games_only_choose(visit):
    tab = visit(FIRST.then("7D-8"))
    tab.page.focus("#game")
    tab.page.keyboard.type("Spanish P")
    expect(tab.page.locator(":focus")).to_contain_text("Spanish Patience")
    tab.assert_shows(FIRST.then("7D-8"))
    tab.press("Enter")
    expect(tab.page.locator("h1")).to_have_text("Spanish Patience")
    tab.press("Enter")
    assert (tab.dialog.count(), tab.move_count) == (0, 0)


def test_each_game_introduces_itself_until_it_has_been_played(visit):
    tab = visit(FIRST)
    tab.expect_note("Send every card home, Ace to King. Move a top card onto any card one rank")
    tab.drag("7D-3")
    expect(tab.page.locator("#words")).to_have_text("")
    tab.switch_to("somerset")
    tab.expect_note("How Somerset is played")
    tab.expect_note("in the other colour. Any card fills an empty column, or may come back")
    tab.go(Spot(deal=2))
    expect(tab.note).not_to_contain_text("one rank higher")
    tab.go("?deal=2&fill=kings")
    tab.expect_note("Only a King fills an empty column.")


def test_with_house_rules_the_sign_and_the_menu_give_the_rules_in_play(visit):
    tab = visit("?deal=2&fill=any&sink_kings=0", size=PHONE)
    for clicks in [["#house-sign"], ['[data-command="menu"]', "#rules-link"]]:
        for selector in clicks:
            tab.page.click(selector)
        expect(tab.dialog).to_contain_text("Any card fills an empty column.")
        expect(tab.dialog).to_contain_text("Kings stay where they are dealt.")
        tab.press("Escape")


def test_a_finish_button_wins_and_the_cards_leap_for_it(visit):
    tab = visit(ALMOST_WON, size=PHONE, motion=True)
    assert tab.button("Finish").bounding_box()["height"] >= 44
    tab.click("Finish")
    assert tab.state == "won"
    expect(tab.page.locator(".cascade .card")).to_have_count(52)
    expect(tab.page.locator("[data-card]")).to_have_count(52)
    expect(tab.button("Finish")).to_have_count(0)
    expect(tab.note).to_have_css("opacity", "1", timeout=15_000)
    expect(tab.button("Play another")).to_be_visible(timeout=15_000)
    tab.press("u")
    expect(tab.page.locator(".cascade")).to_have_count(0)
