"""Gem Swap and Sweets in Firefox and WebKit."""

import pytest

from tests.browser.engines import firefox, webkit
from tests.browser.match3 import one_level
from tests.browser.test_engines import NOTE_ERRORS, drag, find

LEVELS = {
    "gems": one_level("gems", goal=120, kinds=5, shape="octagon", seconds=3600, turns=True),
    "sweets": one_level("sweets", goal=200, moves=9),
}


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_dragging_the_stored_swaps_wins_in_both_games(browser, build_site):
    with browser() as driver:
        driver.set_window_size(700, 600)
        for mode, settings in LEVELS.items():
            driver.get(f"{(build_site(settings) / 'index.html').as_uri()}#/{mode}/1")
            driver.execute_script(NOTE_ERRORS)
            find(driver, '#board[data-state="playing"]')
            solution = driver.execute_script(f"return numwordParts.data.{mode}[0].solution")
            for swap in solution:
                find(driver, '#board[data-state="playing"]')
                drag(driver, swap)
            find(driver, '#board[data-state="won"]')
            assert driver.execute_script("return errors") == []
