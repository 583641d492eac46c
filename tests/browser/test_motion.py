"""A move counts at once, though it takes some frames to show."""

import pytest
from playwright.sync_api import expect

from tests.browser.chains import witnesses

# Read in the task that submits the chain, before any frame.
AT_RELEASE = """board => addEventListener("pointerup", () => {
    window.atRelease = {
        tiles: [...board.querySelectorAll("[data-cell]")].map(tile => tile.dataset.value),
        done: document.querySelectorAll("[data-target][data-done]").length,
        combo: document.querySelector("[data-hud=combo]").dataset.value,
    };
})"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_match_counts_at_once_and_the_faces_follow(open_game, short_site, motion):
    game = open_game(short_site, reduced_motion=motion)
    stage = game.open_stage("math", 12)
    chain = witnesses(stage)[0]
    flipped = [str(faces[cell in chain]) for cell, faces in enumerate(stage["faces"])]
    assert game.tiles() != flipped
    game.board.evaluate(AT_RELEASE)
    game.drag(chain)
    assert game.page.evaluate("atRelease") == {"tiles": flipped, "done": 1, "combo": "2"}
    expect(game.board.locator("[data-cell]")).to_have_text(flipped)
    expect(game.board.locator(".chosen, [data-was]")).to_have_count(0)


def test_leaving_in_the_middle_of_a_win_opens_no_dialog_and_keeps_the_stars(open_game, short_site):
    game = open_game(short_site)
    game.open_stage("math", 1)
    game.page.evaluate("addEventListener('numword:win', () => { location.hash = '#/math'; })")
    for chain in witnesses(game.stage()):
        game.drag(chain)
    expect(game.stage_button(1)).to_have_attribute("data-stars", "3")
    game.page.evaluate(
        "async () => { for (let i = 30; i--; ) await new Promise(requestAnimationFrame); }"
    )
    assert game.page.locator("dialog").count() == 0
