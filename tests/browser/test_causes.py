"""Why a game was lost, and what follows: Show me, Review, the summary, Try again."""

import re

from playwright.sync_api import expect

from bakers_dozen import GAMES, Position, Verdict, deal, review, solve
from bakers_dozen.analysis.obstacle import obstacle_in
from tests.browser.lines import ALMOST_WON, LOSSES, ONLY_SHUFFLES, WON, spot
from tools.loss_causes import losses

DEAL_26 = spot(
    "bakers-dozen", 26, "8D-10 TD-4 7C-10 3D-F 3C-1 2S-1 7S-5 9D-4 6D-8 5D-11 9S-13 6S-9 QC-3"
)
_LIT = """(name) => [...document.querySelectorAll(`[${name}]`)].map((card) =>
  [card.getAttribute(name), card.dataset.card])"""


def lit(tab, attribute):
    return sorted(map(tuple, tab.page.evaluate(_LIT, attribute)))


def review_of(lost):
    return review(deal(lost.deal, lost.game), lost.moves)


def expect_cause(tab, cause):
    tab.expect_note(str(cause))
    assert lit(tab, "data-cause") == [("card", str(cause.card)), ("victim", str(cause.victim))]


def ask_why(tab):
    tab.click("Hint")
    expect(tab.button("Show me")).to_be_visible()
    return tab


def test_the_page_and_the_library_give_the_same_cause_in_every_game(visit):
    tab = visit()
    for game in GAMES.values():
        number, moves, found = next(losses(game, most_moves=20))
        ask_why(tab.go(spot(game.id, number, " ".join(map(str, moves)))))
        expect_cause(tab, found.cause)


def test_losses_that_have_no_blockade_have_a_cause_until_the_position_changes(visit):
    tab = visit()
    tab.page.mouse.click(*tab.centre("6S"))
    ask_why(tab).expect_note(re.compile("lost it. The 6♠ .* needed"))
    tab.press("u")
    assert lit(tab, "data-cause") == []
    expect_cause(ask_why(tab.go(DEAL_26)), review_of(DEAL_26).cause)


def test_a_cause_is_found_under_house_rules_on_a_typed_board(visit):
    columns = "JH7C8CQS-KHKCJDQD-7H9D6S9S-TCTD6CTH-8H8STS9H-JCKD9CKS-QH7SJSQC-0-0-0"
    tab = visit(f"?game=good-measure&take_back=1&board=5C8D6H5S-{columns}&moves=9S-4")
    ask_why(tab).expect_note("Move 1, 9♠ onto 10♥, lost it. The 9♠ ")
    assert ("card", "9S") in lit(tab, "data-cause")


def test_neither_a_cause_nor_a_blockade_is_lit_like_a_hint(visit):
    colours = """(card) => [getComputedStyle(card).backgroundColor,
      getComputedStyle(card, "::after").borderColor]"""
    tab = visit()
    tab.click("Hint")
    gold = set(tab.hinted.evaluate(colours))
    ask_why(tab.go(ONLY_SHUFFLES)).click("More detail")
    tab.expect_note("lies under a card that cannot move")
    named = tab.page.locator("[data-cause], [data-named]").all()
    assert len(named) >= 2
    assert not any(gold & set(card.evaluate(colours)) for card in named)


def test_show_me_plays_up_to_the_victims_move_and_comes_back(new_profile):
    profile = new_profile()
    profile.context.clock.install()
    lost, cause = DEAL_26, review_of(DEAL_26).cause
    tab = ask_why(profile.open(lost))
    saved = tab.saved()["moves"]
    tab.page.clock.pause_at("2099-01-01")
    tab.click("Show me")
    tab.expect_note("A winning line, in place of move")
    while "can be won" not in tab.note.inner_text():
        tab.page.clock.run_for(500)
    assert tab.pile(str(cause.victim)) == str(cause.line[cause.step].column or "F")
    tab.page.clock.resume()
    tab.page.clock.fast_forward(3000)
    tab.expect_note("This deal can no longer be won.")
    expect_cause(tab, cause)
    tab.assert_shows(lost)
    assert tab.saved()["moves"] == saved


def test_a_review_of_a_loss_opens_at_the_losing_move_and_show_me_returns_to_it(visit):
    lost, number = LOSSES["portuguese"]
    tab = ask_why(visit(lost))
    tab.click("Review")
    for _ in range(2):
        tab.expect_note(f"After move {number} of {len(lost.moves)}: lost.")
        expect_cause(tab, review_of(lost).cause)
        tab.assert_shows(lost.upto(number))
        tab.click("Show me")
        tab.click("Done")
    tab.click("Done")
    tab.assert_shows(lost)


def test_try_again_sets_the_last_winnable_position_as_a_task(visit):
    lost, number = LOSSES["bakers-dozen"]
    tab = ask_why(visit(lost))
    tab.click("Summary")
    expect(tab.dialog).to_contain_text(str(review_of(lost).cause))
    tab.click("Try again from here")
    tab.expect_note("this position can be won")
    tab.assert_shows(lost.upto(number - 1))
    assert tab.saved()["kind"] == "task"
    tab.win_by_hints()
    assert tab.statistics()["won"] == "0"


def leeway(position):
    moves = position.legal_moves()
    verdicts = [solve(position.play(move), None, quick=True).verdict for move in moves]
    return verdicts.count(Verdict.WINNABLE), len(moves)


def test_the_summary_of_a_win_has_its_turning_point_and_its_narrowest_moments(visit):
    tables = (WON.upto(played).table for played in range(len(WON.moves)))
    found = [leeway(Position(*table.layout, table.game)) for table in tables]
    tab = visit(ALMOST_WON)
    tab.drag(WON.moves[-1])
    tab.click("Summary")
    last_danger = max(at for at, (keep, choices) in enumerate(found, 1) if keep < choices)
    expect(tab.dialog).to_contain_text(f"Move {last_danger} was the last chance to go wrong.")
    rows = tab.page.locator("#summary-moments button")
    told = [tuple(map(int, re.findall(r"\d+", text))) for text in rows.all_inner_texts()]
    assert all(found[number - 1] == (keep, choices) for number, keep, choices in told)
    shares = sorted(keep / choices for keep, choices in found)
    assert sorted(keep / choices for _, keep, choices in told) == shares[:3]
    rows.first.click()
    tab.assert_shows(WON.upto(told[0][0] - 1))


def test_an_unwinnable_deal_is_rated_so_with_its_reason(visit):
    tab = visit("?deal=104")
    tab.choose("Rate this deal")
    tab.expect_note("Deal 104 is unwinnable. The ")
    stuck = {card for role, card in lit(tab, "data-blockade") if role == "stuck"}
    assert stuck == set(map(str, obstacle_in(deal(104)).blockade))


def test_a_deal_with_no_blockade_is_explained_by_its_ranks(visit):
    starts = (deal(number, "good-measure") for number in range(1, 200))
    number, ranks = next(
        (number, ranks)
        for number, start in enumerate(starts, 1)
        if solve(start).verdict is Verdict.UNWINNABLE and (ranks := obstacle_in(start).ranks)
    )
    tab = visit(spot("good-measure", number))
    tab.click("Hint")
    tab.expect_note(re.compile("never winnable.* cannot carry all the cards that need them"))
    assert {"A23456789TJQK".index(card[0]) + 1 for _, card in lit(tab, "data-blockade")} == {*ranks}


def test_the_solution_waits_behind_a_dialog(new_profile):
    profile = new_profile()
    profile.context.clock.install()
    tab = profile.open("?deal=1")
    tab.choose("Watch the solution")
    expect(tab.hinted).to_have_count(1)
    tab.click("Menu")
    count = tab.move_count
    for _ in range(3):
        tab.page.clock.run_for(2000)
    assert tab.move_count == count
    tab.press("Escape")
    expect(tab.page.locator("#moves")).not_to_have_text(re.compile(rf"^{count} "))
