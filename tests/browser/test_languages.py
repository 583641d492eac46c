"""A game in another language, and one that runs from right to left."""

import pytest
from playwright.sync_api import expect

from tests.samples import REPOSITORY

HEBREW = str(REPOSITORY / "tests/languages/hebrew/tiers.yaml")
WORLD_NAMES = """label => JSON.parse(document.querySelector("#site-data").textContent)
    .modes[0].tiers.map(({name}) => {
        label.textContent = name;
        return {name, cut: label.scrollWidth > label.clientWidth};
    })"""


def test_a_french_word_is_shown_and_typed_with_its_accents(open_still, build_site):
    tier = "{name: Sprout, stages: 1, grid: 4, lengths: [5], cap: 5, topics: true}"
    site = build_site(f"language: fr\nmodes: [word]\nword: {{add: [élève], tiers: [{tier}]}}")
    game = open_still(site)
    game.open_stage("word", 1)
    expect(game.page.locator("[data-target] .label")).to_have_text("ÉLÈVE")
    for key in "élève":
        game.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})
    game.page.keyboard.press("Enter")
    game.expect_state("won")


def test_a_hebrew_page_mirrors_but_its_boards_and_sums_do_not(open_still, build_site):
    game = open_still(build_site("", "--config", HEBREW), "#/math")
    first, second = (game.stage_button(number) for number in (1, 2))
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
    first.focus()
    game.page.keyboard.press("ArrowLeft")
    expect(second).to_be_focused()

    game.open_stage("math", 30)  # its total is hidden, so a miss is written out
    assert game.tile(0).bounding_box()["x"] < game.tile(1).bounding_box()["x"]
    game.drag(game.stage()["targets"][0]["path"][:2])
    expect(game.page.locator(".tip")).to_contain_text("\u2066")


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_every_world_is_named_in_full_on_a_small_phone(open_still, build_site, language):
    site = build_site(f"language: {language}\nmodes: [math]\nstages_per_tier: 1")
    game = open_still(site, viewport={"width": 320, "height": 568})
    game.open_stage("math", 1)
    worlds = game.page.locator(".play-title small").evaluate(WORLD_NAMES)
    assert len(worlds) == 12
    assert [world["name"] for world in worlds if world["cut"]] == []
