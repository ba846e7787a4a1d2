"""Why a game was lost: the cause, Show me, the summary, Review and Try again."""

import re

import pytest
from playwright.sync_api import expect

from bakers_dozen import deal, review
from tests.browser.lines import FIRST, LOSSES, ONLY_SHUFFLES, STUCK, WON, spot

LOST, LOSING_MOVE = LOSSES["bakers-dozen"]
NO_BLOCKADE = spot(
    "bakers-dozen", 26, "8D-10 TD-4 7C-10 3D-F 3C-1 2S-1 7S-5 9D-4 6D-8 5D-11 9S-13 6S-9 QC-3"
)
_BACKGROUND = "(card) => getComputedStyle(card).backgroundColor"
# Each different place of the cause's two cards, from the click until the game is back.
_FOLLOW_THE_SHOW = """async ([card, victim]) => {
  const pileOf = (name) => document.querySelector(`[data-card="${name}"]`).dataset.pile;
  const button = (command) => document.querySelector(`#offers [data-command=${command}]`);
  const seen = [];
  const look = () => button("endShow").hidden || seen.push([pileOf(card), pileOf(victim)]);
  new MutationObserver(look).observe(document.body, { attributes: true, subtree: true });
  button("showMe").click();
  while (button("showMe").hidden) await new Promise((go) => setTimeout(go, 20));
  return seen;
}"""


def cause_of(lost):
    return review(deal(lost.deal, lost.game), lost.moves).cause


def expect_cause(tab, cause):
    expect(tab.page.locator("#reason")).to_have_text(str(cause), timeout=15_000)
    for role, card in {"card": cause.card, "victim": cause.victim}.items():
        expect(tab.page.locator(f"[data-cause={role}]")).to_have_attribute("data-card", str(card))


def ask_why(tab):
    tab.click("Hint")
    expect(tab.button("Show me")).to_be_visible(timeout=15_000)
    return tab


def test_the_page_gives_the_librarys_cause_and_lights_its_two_cards(visit):
    tab = visit()
    for lost in [NO_BLOCKADE, STUCK, *(lost for lost, _ in LOSSES.values())]:
        expect_cause(ask_why(tab.go(lost)), cause_of(lost))


def test_a_tap_that_loses_is_explained_until_it_is_undone(visit):
    tab = visit(FIRST)
    tab.card("6S").click()
    expect_cause(ask_why(tab), cause_of(FIRST.then(f"6S-{tab.pile('6S')}")))
    tab.click("Undo")
    expect(tab.page.locator("[data-cause], #reason")).to_have_count(0)


def test_no_card_of_a_reason_is_lit_as_a_hint_is(visit):
    tab = visit(FIRST)
    tab.click("Hint")
    gold = tab.hinted.evaluate(_BACKGROUND)
    ask_why(tab.go(ONLY_SHUFFLES)).click("More detail")
    expect(tab.page.locator("[data-named]")).to_have_count(1)
    lit = tab.page.locator("[data-cause], [data-blockade]").all()
    assert gold not in {card.evaluate(_BACKGROUND) for card in lit}
    expect(tab.hinted).to_have_count(0)


def test_show_me_plays_up_to_the_victims_move_and_comes_back(visit):
    cause = cause_of(STUCK)
    tab = ask_why(visit(STUCK))
    before = tab.saved()["moves"], tab.results()
    seen = tab.page.evaluate(_FOLLOW_THE_SHOW, [str(cause.card), str(cause.victim)])
    assert seen[0][0] != tab.pile(str(cause.card))
    assert seen[-1][1] == str(cause.line[cause.step].column or "F") != seen[0][1]
    tab.assert_shows(STUCK)
    expect_cause(tab, cause)
    assert (tab.saved()["moves"], tab.results()) == before


def test_review_opens_at_the_losing_move_and_show_me_comes_back_to_it(visit):
    tab = ask_why(visit(LOST))
    tab.click("Review")
    tab.expect_note(f"After move {LOSING_MOVE} of {len(LOST.moves)}: lost.")
    tab.assert_shows(LOST.upto(LOSING_MOVE))
    tab.click("Show me")
    tab.expect_note(f"A way to win, instead of move {LOSING_MOVE}:")
    tab.click("Done")
    tab.expect_note(f"After move {LOSING_MOVE} of {len(LOST.moves)}: lost.")
    expect_cause(tab, cause_of(LOST))
    tab.click("Done")
    tab.assert_shows(LOST)


@pytest.mark.parametrize("way", ["Review", "Summary"])
def test_try_again_sets_the_last_winnable_position_as_a_task(visit, way):
    tab = ask_why(visit(LOST))
    tab.click(way)
    tab.click("Try again from here")
    tab.expect_note("Try again: this position can be won.")
    expect(tab.hinted).to_have_count(0)
    tab.reload()
    tab.assert_shows(LOST.upto(LOSING_MOVE - 1))
    assert tab.saved()["kind"] == "task"


def test_the_summary_of_a_loss_has_its_cause_even_if_opened_before_the_coach_has_it(new_profile):
    profile = new_profile()
    profile.change_solver("""asked = 0;
      cause(...rest) { return this.asked++ ? super.cause(...rest) : new Promise(() => {}); }""")
    tab = profile.open(LOST)
    tab.click("Hint")
    tab.expect_note("lost it")
    tab.click("Summary")
    turning = tab.page.locator("#summary-turning")
    expect(turning).to_contain_text(str(cause_of(LOST)), timeout=15_000)
    turning.get_by_role("button").click()
    tab.assert_shows(LOST.upto(LOSING_MOVE))


def test_the_summary_of_a_win_counts_the_moves_that_kept_it(visit):
    tab = visit()
    tab.win_first_deal()
    tab.click("Summary")
    expect(tab.dialog).to_contain_text(f"Won in {len(WON.moves)} moves.")
    moments = tab.page.locator("#summary-moments button")
    expect(moments).to_have_count(3, timeout=30_000)
    number, keep, choices = map(int, re.findall(r"\d+", moments.first.inner_text()))
    moments.first.click()
    tab.assert_shows(WON.upto(number - 1))
    tab.press("m")
    tab.expect_note(re.compile(rf"{keep} moves? keeps? the win. {choices - keep} lose"))


def test_a_deal_that_was_never_winnable_is_rated_so_with_its_reason(visit):
    tab = visit("?deal=104")
    tab.choose("Rate this deal")
    tab.expect_note("Deal 104 is unwinnable.")
    reason = tab.page.locator("#reason").text_content()
    expect(tab.page.locator("[data-blockade]")).not_to_have_count(0)
    tab.click("Hint")
    tab.expect_note("it was never winnable")
    tab.expect_note(reason)
    assert "Every line" not in reason


def test_the_solution_waits_behind_the_menu(visit):
    tab = visit(FIRST)
    tab.press("w")
    tab.expect_verdict("winnable")
    tab.click("Menu")
    waiting = tab.move_count
    tab.page.wait_for_timeout(1600)
    assert tab.move_count == waiting
    tab.press("Escape")
    expect(tab.page.locator("#moves")).not_to_have_text(re.compile(f"^{waiting} "))
