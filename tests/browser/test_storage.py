"""Saves and statistics: nothing is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.files import SAMPLES, everything_stored, export_file, sample
from tests.browser.lines import FIRST, NINETEEN, PORTUGUESE_NINETEEN

SAVE = sample("save-1")
SAMPLE_FIGURES = {
    "played": "4",
    "won": "3",
    "rate": "75%",
    "streak": "1",
    "bestStreak": "2",
    "bestTime": "3:20",
    "fewestMoves": "48",
    "atPar": "0",
    "unaided": "1",
    "dailyStreak": "0",
    "bestDailyStreak": "2",
}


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


def test_what_was_played_while_storage_was_full_is_stored_once_there_is_room(visit):
    tab = visit(NINETEEN)
    tab.page.evaluate("""() => {
      // One value grows to the last character: a new key would leave room for a move.
      for (let size = 2 ** 22, length = 0; size >= 1; size /= 2) {
        try { localStorage.filler = "x".repeat(length + size); length += size; } catch {}
      }
    }""")
    tab.drag("JS-9")
    tab.expect_note("Storage is full")
    tab.press("n")
    tab.page.evaluate("delete localStorage.filler")
    tab.reload()
    assert [(result["deal"], result["won"]) for result in tab.results()] == [(19, False)]


@pytest.mark.parametrize("key", ["statistics", "set-aside:statistics:1767614400000"])
def test_one_result_that_cannot_be_read_costs_only_itself(new_profile, key):
    won = sample("statistics-1")["results"][0]
    results = [{**won, "id": f"win{index}", "at": index} for index in range(500)]
    results[250]["game"] = "klondike"
    profile = new_profile()
    profile.preload({key: json.dumps({"version": 1, "results": results})})
    tab = profile.open(FIRST)
    tab.expect_note("One of your results could not be read")
    tab.win_first_deal()
    expect(tab.note).not_to_contain_text("could not be read")
    assert tab.statistics()["won"] == "500"
    assert list(map(json.loads, export_file(tab)["setAside"].values())) == [results[250]]


def test_fields_that_are_not_known_survive_play(new_profile):
    later = {"later": {"than": ["this"]}}
    statistics = {"version": 1, "results": [sample("statistics-1")["results"][0] | later]}
    profile = new_profile(settings={"theme": "sepia", **later})
    profile.preload(
        {"save:portuguese": json.dumps(SAVE | later), "statistics": json.dumps(statistics)}
    )
    tab = profile.open("?game=portuguese")
    tab.drag("8C-11")
    tab.win_first_deal()
    backup = export_file(tab)
    save = next(save for save in backup["saves"] if save["id"] == SAVE["id"])
    assert save["moves"][-1] == "8C-11"
    for record in (save, backup["results"][0], backup["settings"]):
        assert record["later"] == later["later"]
    assert tab.stored("settings")["theme"] == "sepia"


def test_the_frozen_records_of_version_2_are_read_and_still_written_so(new_profile):
    kept, result = sample("attempt-2"), sample("result-2")
    profile = new_profile()
    profile.preload(
        {
            f"attempt:{kept['attempt']['id']}": json.dumps(kept),
            f"result:{result['id']}:{result['at']}:won": json.dumps(result),
        }
    )
    tab = profile.open("?game=bakers-dozen&fill=any")
    assert (tab.pile("8C"), tab.move_count) == ("4", 2)
    tab.win_first_deal()
    assert tab.statistics()["won"] == "2"
    assert tab.results()[-1].keys() - {"par"} == result.keys()
    assert tab.saved().keys() == kept["attempt"].keys() - {"rules"}


def test_storage_is_asked_to_persist_once_there_is_something_to_keep(new_profile):
    profile = new_profile()
    profile.context.add_init_script(
        "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked;"
    )
    tab = profile.open(NINETEEN)
    assert tab.page.evaluate("asked") == 0
    tab.drag("JS-9", "3C-F")
    assert tab.page.evaluate("asked") == 1
    tab.choose("Statistics")
    expect(tab.dialog).to_contain_text("Safari clears a site")
