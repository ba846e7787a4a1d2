"""Saves, statistics and their file: nothing is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lines import ALMOST_WON, FIRST, NINETEEN, PORTUGUESE_NINETEEN, WON

SAMPLES = Path(__file__).parent.parent / "data" / "stored"
SAVE = json.loads((SAMPLES / "save-1.json").read_text())
BACKUP = json.loads((SAMPLES / "backup-1.json").read_text())
SAMPLE_FIGURES = {
    "played": "4",
    "won": "3",
    "rate": "75%",
    "streak": "1",
    "bestStreak": "2",
    "bestTime": "3:20",
    "fewestMoves": "48",
    "unaided": "1",
    "dailyStreak": "0",
    "bestDailyStreak": "2",
}


def everything_stored(tab):
    return tab.page.evaluate("({ ...localStorage })")


def import_file(tab, content):
    tab.choose("Statistics")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    tab.page.set_input_files("#import-file", file)
    status = tab.dialog.get_by_role("status")
    expect(status).not_to_be_empty()
    message = status.text_content()
    tab.press("Escape")
    return message


def set_hidden(tab, hidden):
    tab.page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_each_frozen_sample_is_read(new_profile):
    profile = new_profile()
    names = ["settings", "statistics", "left"]
    profile.preload({name: (SAMPLES / f"{name}-1.json").read_text() for name in names})
    tab = profile.open()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Portuguese Solitaire")
    expect(tab.page.locator("html")).to_have_attribute("data-cloth", "blue")
    tab.choose("Unfinished games")
    tab.click("Baker's Dozen, deal 1")
    tab.assert_shows(FIRST.then("7D-3"))
    assert tab.statistics() == SAMPLE_FIGURES


@pytest.mark.parametrize("leave", ["key", "button", "replay", "typed", "link"])
def test_leaving_a_game_can_be_taken_back(visit, leave):
    tab = visit(NINETEEN)
    tab.drag("JS-9", "3C-F")
    {
        "key": lambda: tab.press("n", "n", "n"),
        "button": lambda: tab.click("New deal"),
        "replay": lambda: tab.click("Replay deal"),
        "typed": lambda: tab.type_deal("5"),
        "link": lambda: tab.go(FIRST.then("7D-3")),
    }[leave]()
    assert [result["won"] for result in tab.results()] == [False]
    tab.click("Restore that game")
    tab.assert_shows(NINETEEN.then("JS-9", "3C-F"))
    assert tab.statistics()["played"] == ("1" if leave == "link" else "0")


def test_two_tabs_keep_each_others_games_and_statistics(new_profile):
    profile = new_profile()
    one = profile.open(NINETEEN)
    one.drag("JS-9")
    other = profile.open()
    other.win_first_deal()
    one.drag("3C-F")
    other.go(PORTUGUESE_NINETEEN).drag("8C-11")
    other.go(FIRST).drag("7D-3")
    one.reload()
    one.assert_shows(NINETEEN.then("JS-9", "3C-F"))
    other.reload()
    other.assert_shows(FIRST.then("7D-3"))
    one.go("?game=portuguese").assert_shows(PORTUGUESE_NINETEEN.then("8C-11"))
    figures = other.statistics()
    assert (figures["played"], figures["won"]) == ("1", "1")


def test_two_tabs_on_one_game_follow_each_other(new_profile):
    profile = new_profile()
    one = profile.open(NINETEEN)
    other = profile.open()
    one.drag("JS-9")
    expect(other.card("JS")).to_have_attribute("data-pile", "9")
    other.drag("3C-F")
    expect(one.card("3C")).to_have_attribute("data-pile", "F")
    one.page.close()
    other.reload()
    other.assert_shows(NINETEEN.then("JS-9", "3C-F"))


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ('{"version": 1, "game": "portu', "could not be read"),
        ("null", "could not be read"),
        (json.dumps({**SAVE, "moves": ["JS-9", "KH-4", "KH-1"]}), "could not be read"),
        (json.dumps({**SAVE, "cursor": 4}), "could not be read"),
        (json.dumps({**SAVE, "version": 2}), "came from a newer version"),
    ],
    ids=["cut short", "null", "illegal move", "bad cursor", "newer"],
)
def test_a_save_that_cannot_be_read_is_set_aside(new_profile, text, notice):
    profile = new_profile()
    profile.preload({"save:portuguese": text})
    tab = profile.open(PORTUGUESE_NINETEEN)
    tab.expect_note(f"Your saved game {notice}")
    tab.drag("JS-9")
    assert tab.saved()["moves"] == ["JS-9"]
    assert text in everything_stored(tab).values()


def test_what_there_is_no_room_to_set_aside_is_not_overwritten(new_profile):
    profile = new_profile()
    damaged = "x" * 3_000_000
    profile.preload({"statistics": damaged})
    tab = profile.open()
    tab.win_first_deal()
    assert tab.statistics()["won"] == "1"
    assert tab.page.evaluate("localStorage['bakers-dozen:statistics'].length") == len(damaged)


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["unavailable", "full"],
)
def test_play_goes_on_without_storage_and_the_player_is_told_once(new_profile, script):
    profile = new_profile()
    profile.context.add_init_script(script)
    tab = profile.open(NINETEEN)
    tab.expect_note("Storage is full or unavailable")
    tab.drag("JS-9", "3C-F")
    expect(tab.note).not_to_contain_text("Storage")
    tab.press("n")
    tab.click("Restore that game")
    tab.assert_shows(NINETEEN.then("JS-9", "3C-F"))


def test_the_clock_starts_with_the_first_move_and_stops_while_hidden(new_profile):
    profile = new_profile()
    profile.context.clock.install()
    tab = profile.open(NINETEEN)
    clock, timer = profile.context.clock, tab.page.get_by_role("timer")
    clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 60"))
    tab.drag("JS-9")
    clock.fast_forward(65_000)
    expect(timer).to_have_text("1:05")
    set_hidden(tab, True)
    clock.fast_forward(600_000)
    set_hidden(tab, False)
    clock.fast_forward(5_000)
    expect(timer).to_have_text("1:10")
    tab.reload()
    expect(timer).to_have_text("1:10")


def test_an_exported_file_carries_games_and_statistics_to_another_profile(visit):
    tab = visit(ALMOST_WON)
    tab.drag(WON.moves[-1])
    tab.go(PORTUGUESE_NINETEEN).drag("JS-9")
    tab.choose("Statistics")
    with tab.page.expect_download() as download:
        tab.click("Export")
    content = download.value.path().read_bytes()
    assert json.loads(content).keys() == {*BACKUP, "settings"}

    other = visit(NINETEEN)
    other.drag("3C-F")
    other.go(PORTUGUESE_NINETEEN).drag("8C-11")
    assert import_file(other, content) == "Added 1 game. Added 1 result."
    assert import_file(other, content).startswith("Nothing was changed.")
    other.assert_shows(PORTUGUESE_NINETEEN.then("8C-11"))
    other.choose("Unfinished games")
    other.click("Portuguese Solitaire, deal 19")
    other.assert_shows(PORTUGUESE_NINETEEN.then("JS-9"))
    other.go("?game=bakers-dozen").assert_shows(NINETEEN.then("3C-F"))
    assert other.statistics()["won"] == "1"


def test_the_frozen_file_is_imported_even_as_an_editor_saves_it(visit):
    tab = visit()
    text = json.dumps(BACKUP, indent=2).replace("\n", "\r\n")
    assert import_file(tab, text.encode("utf-8-sig")) == "Added 2 games. Added 5 results."
    assert tab.statistics() == SAMPLE_FIGURES


def test_a_wrong_or_oversized_import_changes_nothing(visit):
    tab = visit(ALMOST_WON)
    tab.drag(WON.moves[-1])
    before = everything_stored(tab)
    for content, message in [
        (b"", "not a whole file"),
        (b"\x89PNG\r\n", "not a whole file"),
        (json.dumps(BACKUP).encode()[:-9], "not a whole file"),
        (json.dumps({**BACKUP, "version": 3}).encode(), "newer version"),
        (json.dumps({**BACKUP, "results": None}).encode(), "damaged"),
        (json.dumps(BACKUP).encode() + b" " * 5 * 2**20, "the limit is 5 MB"),
    ]:
        assert message in import_file(tab, content)
        assert everything_stored(tab) == before
