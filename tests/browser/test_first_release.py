"""The first release, still open in one tab, writes while this page is open in another.

`first-release-visit.json` was recorded from that release in Chromium: for each thing that was done,
what it wrote, and what it then showed.
"""

from playwright.sync_api import expect

from tests.browser.driver import BLANK
from tests.browser.files import everything_stored, sample
from tests.browser.lines import NINETEEN, PORTUGUESE_NINETEEN, spot

VISIT = sample("first-release-visit")
WRITE = """(wrote) => {
  for (const [key, text] of Object.entries(wrote)) localStorage[`bakers-dozen:${key}`] = text;
}"""
UNFINISHED = {
    "Baker's Dozen, deal 19": NINETEEN.then("JS-9", "8C-11"),
    "Baker's Dozen, daily deal of 1 March 2026": spot("bakers-dozen", 197900, "7D-4"),
    "Portuguese Solitaire, deal 19": PORTUGUESE_NINETEEN.then("JS-9", "3C-F"),
}


def old_tab(profile):
    page = profile.context.new_page()
    page.goto(profile.url + BLANK)
    return page


def test_all_that_it_writes_is_taken_up_and_nothing_of_either_is_lost(new_profile):
    profile = new_profile()
    own = spot("portuguese", 4, "JC-3")
    tab = profile.open(own.upto(0))
    tab.drag(*own.moves)
    tab.choose("Statistics")
    tab.page.select_option("#statistics-game", "bakers-dozen")
    old, written = old_tab(profile), {}
    for step in VISIT:
        old.evaluate(WRITE, step["wrote"])
        written |= step["wrote"]
        for name, figure in step["figures"].items() if "bakers-dozen" in step["showed"] else ():
            expect(tab.page.locator(f'[data-figure="{name}"]')).to_have_text(figure)
    tab.page.wait_for_function("() => localStorage['bakers-dozen:save:portuguese']")
    tab.reload()
    tab.assert_shows(own)
    assert tab.stored("settings")["fourColour"]
    for name, position in {**UNFINISHED, "Portuguese Solitaire, deal 4": own}.items():
        tab.choose("Unfinished games")
        tab.click(name)
        tab.assert_shows(position)

    # It would set aside all that it has, for one record that it cannot read.
    stored = everything_stored(tab)
    for key in written.keys() - {"settings"}:
        assert stored[f"bakers-dozen:{key}"] == written[key]
    assert tab.stored("settings")["version"] == 1


def test_its_moves_are_followed_in_the_same_game_and_kept_when_the_two_part(new_profile):
    profile = new_profile()
    two_moves, another = VISIT[1]["wrote"], VISIT[2]["wrote"]
    profile.preload(two_moves)
    tab, old = profile.open(), old_tab(profile)
    tab.assert_shows(NINETEEN.then("JS-9", "3C-F"))
    old.evaluate(WRITE, another)
    expect(tab.card("8C")).to_have_attribute("data-pile", "11")
    tab.press("u", "u")
    tab.drag("TH-4")
    old.evaluate(WRITE, two_moves)
    tab.reload()
    tab.assert_shows(NINETEEN.then("TH-4"))
    lines = sorted(line["moves"] for line in tab.saved()["others"])
    assert lines == [["JS-9", "3C-F"], ["JS-9", "8C-11"]]


def test_a_setting_that_it_does_not_know_survives_its_writes(new_profile):
    profile = new_profile(settings={"language": "en"})
    tab = profile.open(NINETEEN)
    old_tab(profile).evaluate(WRITE, VISIT[6]["wrote"])
    tab.page.wait_for_function("""() => {
      const { language, fourColour } = JSON.parse(localStorage["bakers-dozen:settings"]);
      return fourColour && language === "en";
    }""")
