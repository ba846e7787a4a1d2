"""Grades in Review, hints that teach, and the player's own mistakes."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import until
from tests.browser.lines import LOSSES, Spot, spot

THREE_OVER = spot(
    "bakers-dozen", 763826, "4S-12 6S-10 7H-7 5S-10 3D-F JC-6 4D-F 7D-9 6H-9 3H-5 TH-2"
)
LOST, LOSING_MOVE = LOSSES["bakers-dozen"]
STORED = Path(__file__).parents[1] / "data" / "practice-1.json"
_MOMENTS = """(kind) => [...document.querySelectorAll("#strip-cells i")]
  .flatMap((bar, at) => (bar.dataset.moment === kind ? at + 1 : []))"""


def lose(tab):
    tab.go(LOST.upto(0)).drag(*LOST.moves)
    tab.click("New deal")


def test_review_opens_at_the_first_costly_move_and_marks_just_those(visit):
    tab = visit(THREE_OVER)
    tab.choose("Review this game")
    tab.expect_note("Move 8 cost 1 build.")
    assert tab.page.evaluate(_MOMENTS, "cost") == [8, 9, 11]
    tab.click("Next key moment")
    tab.expect_note("Better: 6♥ onto 7♥, to keep high cards off low ones.")
    expect(tab.hinted).to_have_attribute("data-card", "6H")
    tab.press("u", *"r" * 4)
    tab.expect_note("3 builds over par.")


def test_grades_that_come_late_leave_a_hint_on_show(new_profile):
    profile = new_profile()
    profile.change_solver("""async parFinder() {
      const finder = await super.parFinder();
      const grades = async (...asked) => {
        await new Promise((go) => (window.grade = go));
        await Object.getPrototypeOf(finder).grades.apply(finder, asked);
        setTimeout(() => (window.isGraded = true), 200);
      };
      return Object.assign(finder, { grades });
    }""")
    tab = profile.open(THREE_OVER)
    tab.choose("Review this game")
    until(tab.page, "Boolean(window.grade)")
    tab.press("h")
    tab.expect_note("The plan")
    tab.page.evaluate("window.grade()")
    until(tab.page, "window.isGraded")
    assert tab.page.evaluate(_MOMENTS, "cost") == [8, 9, 11]
    assert "The plan" in tab.note.inner_text()


def test_show_me_is_short_and_ends_at_the_point(visit):
    moves = "JC-2 9H-4 6S-6 8S-3 3S-F 4C-7 TC-2 3D-F 4D-F TD-9 4S-F 2C-10 7S-3 5H-6 JS-5 9C-9"
    tab = visit(spot("good-measure", 200, moves))
    tab.choose("Review this game")
    tab.expect_note("The 9♣ took the Ten")
    victim = tab.page.get_attribute("[data-cause=victim]", "data-card")
    tab.click("Show me")
    tab.click("Speed 1")
    tab.click("Speed 2")
    tab.expect_note("is free, and the game can be won.")
    assert tab.move_count <= 15 + 8 and tab.pile(victim) == "9"


def test_a_second_loss_by_the_same_idea_is_called_the_same(visit):
    tab = visit()
    lose(tab)
    tab.go(LOST.upto(0))
    tab.click("Replay deal")
    tab.drag(*LOST.moves)
    tab.choose("Review this game")
    tab.expect_note(f"Move {LOSING_MOVE} lost: the same mistake again.")
    tab.expect_note("to dig for the next cards")


def test_a_mistake_comes_back_as_a_puzzle_is_counted_and_is_in_the_backup(visit, tmp_path):
    tab = visit()
    lose(tab)
    tab.choose("Practice")
    tab.dialog.get_by_label("Your mistakes").click()
    tab.click("Practise 1 mistake")
    tab.expect_note("Deal 15: find a better move.")
    tab.assert_shows(LOST.upto(LOSING_MOVE - 1))
    tab.drag(LOST.moves[LOSING_MOVE - 1])
    tab.expect_note("That loses.")
    tab.click("Try again")
    tab.expect_note("Uncover the cards that go home next.")
    tab.drag("5S-12")
    tab.expect_note("It will come back soon")
    tab.click("Done")
    assert [mark["streak"] for mark in tab.stored("practice")["marks"].values()] == [0]

    tab.choose("Statistics")
    expect(tab.dialog.locator('[data-habit="dig"]')).to_contain_text("1")
    with tab.page.expect_download() as download:
        tab.dialog.locator("#export").click()
    download.value.save_as(tmp_path / "backup.json")

    other = visit()
    other.choose("Statistics")
    other.page.wait_for_selector("#statistics[open]")
    other.page.set_input_files("#import-file", tmp_path / "backup.json")
    expect(other.dialog).to_contain_text("Restored your progress in 1 exercise.")
    expect(other.dialog.locator('[data-habit="dig"]')).to_be_visible()
    other.press("Escape")
    other.choose("Practice")
    other.dialog.get_by_label("Your mistakes").click()
    expect(other.dialog).to_contain_text("1 will come back later.")


def test_the_game_in_progress_is_not_given_away(visit):
    tab = visit(LOST.upto(0))
    tab.drag(*LOST.moves[:LOSING_MOVE])
    tab.choose("Practice")
    tab.dialog.get_by_label("Your mistakes").click()
    expect(tab.dialog).to_contain_text("None yet.")


def test_the_first_format_of_progress_is_read(new_profile):
    profile = new_profile()
    profile.preload({"practice": json.dumps(json.loads(STORED.read_bytes()))})
    tab = profile.open(Spot())
    tab.choose("Practice")
    expect(tab.dialog.locator('[data-lesson="place"]')).to_contain_text("2 of 3")


def test_safe_moves_home_are_one_step(visit):
    tab = visit()
    tab.press("h")
    while tab.hinted.wait_for() or "can go home safely" not in tab.note.inner_text():
        tab.hinted.click()
    before = tab.move_count
    tab.hinted.click()
    assert tab.move_count > before + 1
    tab.click("Undo")
    assert tab.move_count == before
