"""An import merges, and says truly what it did."""

import json

import pytest

from tests.browser.files import (
    download,
    everything_stored,
    export_file,
    figures,
    import_file,
    sample,
)
from tests.browser.lines import ALMOST_WON, FIRST, NINETEEN, PORTUGUESE_NINETEEN, WON
from tests.browser.test_storage import SAMPLE_FIGURES

BACKUP = sample("backup-1")
EMPTY = {**BACKUP, "saves": [], "left": [], "results": []}
FILL = "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }"


def copy_with(backup, moves, seconds):
    """The file's present game, as another device might have it."""
    changes = {"moves": moves, "cursor": len(moves), "seconds": seconds}
    return {**backup, "saves": [backup["saves"][0] | changes]}


def test_an_exported_file_carries_games_results_and_settings_to_another_profile(visit):
    tab = visit(ALMOST_WON, settings={"cloth": "blue", "theme": "dark"})
    tab.drag(WON.moves[-1])
    tab.go(PORTUGUESE_NINETEEN).drag("JS-9")
    backup = export_file(tab)
    assert backup.keys() == sample("backup-2").keys()

    other = visit(NINETEEN, settings={"theme": "light"})
    other.drag("3C-F")
    other.go(PORTUGUESE_NINETEEN).drag("8C-11")
    kept = "Kept your own choice for 1 setting."
    assert import_file(other, backup) == f"Added 1 game. Added 1 result. Restored 1 setting. {kept}"
    assert other.page.get_attribute("html", "data-cloth") == "blue"
    assert import_file(other, backup).startswith("Nothing was changed.")
    other.assert_shows(PORTUGUESE_NINETEEN.then("8C-11"))
    other.choose("Unfinished games")
    other.click("Portuguese Solitaire, deal 19")
    other.assert_shows(PORTUGUESE_NINETEEN.then("JS-9"))
    other.go("?game=bakers-dozen").assert_shows(NINETEEN.then("3C-F"))
    assert figures(other, "won") == (1,)


def test_of_two_copies_of_a_game_neither_loses_a_move(visit):
    tab = visit(WON.upto(9))
    tab.drag(WON.moves[9])
    backup = export_file(tab)
    message = import_file(tab, copy_with(backup, WON.moves[:5], seconds=9000))
    assert message == "Nothing was changed. 1 game was already here."
    tab.assert_shows(WON.upto(10))

    assert "played further" in import_file(tab, copy_with(backup, WON.moves[:20], seconds=0))
    tab.assert_shows(WON.upto(20))

    assert "played differently" in import_file(tab, copy_with(backup, ["8S-11"], seconds=9000))
    tab.assert_shows(WON.upto(20))
    tab.choose("Unfinished games")
    tab.click("Another line of this game")
    tab.assert_shows(FIRST.then("8S-11"))


def test_an_old_file_brings_back_neither_a_won_game_nor_a_mistap(visit):
    tab = visit(WON.upto(-2))
    tab.drag(WON.moves[-2])
    tab.type_deal("5")
    backup = export_file(tab)
    tab.choose("Unfinished games")
    tab.click("deal 1")
    assert import_file(tab, backup).startswith("Nothing was changed.")
    assert figures(tab, "played") == (0,)
    tab.drag(WON.moves[-1])
    tab.type_deal("19")
    assert import_file(tab, backup).startswith("Nothing was changed.")
    tab.assert_shows(NINETEEN)
    tab.choose("Unfinished games")
    assert tab.dialog.locator(".item").count() == 0


def test_what_is_left_out_is_named(visit):
    tab = visit()
    left = [{**BACKUP["left"][0], "id": f"left{index}"} for index in range(23)]
    message = import_file(tab, {**EMPTY, "left": left})
    assert message == "Added 20 games. Left out 3 games: only 20 unfinished games are kept."
    tab.page.evaluate(FILL)
    assert import_file(tab, {**BACKUP, "left": []}) == (
        "Nothing was changed. Left out 1 game, because storage is full. "
        "Left out 5 results, because storage is full."
    )
    assert figures(tab, "played") == (0,)


def test_an_item_that_cannot_be_read_costs_only_itself_and_can_be_had_back(visit):
    tab = visit()
    strange = {**BACKUP["results"][0], "id": "strange", "game": "klondike"}
    illegal = {**BACKUP["saves"][0], "moves": ["KH-1"] * 3}
    backup = {**BACKUP, "saves": [illegal], "results": [strange, *BACKUP["results"]]}
    aside = "2 items are damaged or from a newer version, and were set aside."
    assert import_file(tab, backup) == f"Added 1 game. Added 5 results. {aside}"
    assert tab.statistics() == SAMPLE_FIGURES
    for texts in (download(tab, "Save what was set aside"), export_file(tab)["setAside"]):
        assert sorted(map(json.loads, texts.values()), key=len) == [strange, illegal]


def test_only_the_latest_results_keep_their_moves(visit):
    tab = visit()
    won = sample("result-2")
    results = [{**won, "id": f"win{index}", "at": index} for index in range(200)]
    assert import_file(tab, {**EMPTY, "results": results}) == "Added 200 results."
    tab.win_first_deal()
    stored = tab.results()
    assert ["line" in result for result in stored] == [False] + [True] * 200
    builds = sum(not move.endswith("F") for move in WON.moves)
    assert (stored[-1]["line"]["moves"], stored[-1]["builds"]) == (list(WON.moves), builds)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("backup-1", "Added 2 games. Added 5 results."),
        ("first-release-backup", "Added 3 games. Added 2 results."),
        ("backup-2", "Added 3 games. Added 2 results. Restored 1 setting."),
    ],
)
def test_each_frozen_file_is_imported_even_as_an_editor_saves_it(visit, name, message):
    text = json.dumps(sample(name), indent=2).replace("\n", "\r\n")
    assert import_file(visit(), text.encode("utf-8-sig")) == message


def test_a_wrong_or_oversized_import_changes_nothing(visit):
    tab = visit(NINETEEN)
    tab.drag("JS-9")
    tab.press("n")
    before = everything_stored(tab)
    for content, message in [
        (b"", "not a whole file"),
        (b"\x89PNG\r\n", "not a whole file"),
        (json.dumps(BACKUP).encode()[:-9], "not a whole file"),
        ({**BACKUP, "version": 3}, "newer version"),
        ({**BACKUP, "results": None}, "damaged"),
        (json.dumps(BACKUP).encode() + b" " * 5 * 2**20, "the limit is 5 MB"),
    ]:
        assert message in import_file(tab, content)
        assert everything_stored(tab) == before
