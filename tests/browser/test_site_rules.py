"""The rules pages."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe

from bakers_dozen.site.addresses import rules_page
from bakers_dozen.site.words import languages

SCHEME = "getComputedStyle(document.documentElement).colorScheme"
BROKEN_WORDS = """() => [...document.querySelectorAll("td, th")].filter((cell) => {
  cell.style.overflowWrap = "normal";
  return cell.scrollWidth > cell.clientWidth + 1;
}).map((cell) => cell.textContent)"""


@pytest.fixture
def page(browser):
    viewport = {"width": 320, "height": 640}
    with browser.new_context(service_workers="block", viewport=viewport) as context:
        yield context.new_page()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_page_is_accessible_and_fits_a_small_phone(page, site_url, theme):
    page.emulate_media(color_scheme=theme)
    for game in ("bakers-dozen", "somerset"):
        page.goto(f"{site_url}rules/{game}.html")
        assert page.evaluate(SCHEME) == theme
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize(
    ("stored", "system", "shown"),
    [
        (json.dumps({"version": 1, "theme": "dark"}), "light", "dark"),
        (json.dumps({"version": 1, "theme": "light"}), "dark", "light"),
        ("{damaged", "dark", "dark"),
    ],
)
def test_a_page_takes_the_players_theme(page, site_url, stored, system, shown):
    page.emulate_media(color_scheme=system)
    page.add_init_script(f"localStorage.setItem('bakers-dozen:settings', {json.dumps(stored)})")
    page.goto(f"{site_url}rules/bakers-dozen.html")
    assert page.evaluate(SCHEME) == shown


def test_play_leads_to_that_game(page, site_url):
    page.goto(f"{site_url}rules/good-measure.html")
    page.get_by_role("link", name="Play Good Measure").click()
    page.wait_for_selector("[data-state]", state="attached")
    piles = page.eval_on_selector_all("[data-card]", "(all) => all.map((c) => c.dataset.pile)")
    assert set(piles) == {"F", *map(str, range(1, 11))}


def test_back_to_the_table_resumes_the_game_in_progress_from_any_games_rules(visit):
    tab = visit("?game=portuguese&deal=3")
    before = tab.cards()
    tab.click("Menu")
    tab.page.get_by_role("link", name="Rules and tips").click()
    tab.page.get_by_role("link", name="Good Measure").click()
    tab.page.get_by_role("link", name="Back to the table").click()
    tab.page.wait_for_selector("[data-state]")
    assert tab.deal == 3
    assert [card["pile"] for card in tab.cards()] == [card["pile"] for card in before]


@pytest.mark.parametrize("language", languages())
def test_the_comparison_reads_whole_on_a_phone(page, site_url, language):
    page.goto(site_url + rules_page(language, "bakers-dozen"))
    for width in (360, 390, 768):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(BROKEN_WORDS) == []
