"""What players kept under a release opens in every later version."""

import json

from playwright.sync_api import expect

from tests.browser.game import KEY, Game, before_first_read, planting
from tests.browser.test_daily import expect_streak, set_time
from tests.samples import RELEASED

SAVE = (RELEASED / "save.json").read_text(encoding="utf-8")


def test_a_save_shows_its_stars_and_keeps_its_form_on_a_released_pack(open_still, build_site):
    site = build_site("", "--pack", str(RELEASED / "pack.json"))
    game = open_still(site, "#/math", script=planting(SAVE))
    old = json.loads(SAVE)
    for number, stars in enumerate(old["modes"]["math"]["stars"], 1):
        expect(game.stage_button(number)).to_have_attribute("data-stars", str(stars))

    game.open_stage("math", 3)
    game.win()
    new = json.loads(game.page.evaluate(f"localStorage.{KEY}"))
    assert (new.keys(), new["version"]) == (old.keys(), 1)
    assert new["modes"]["word"] == old["modes"]["word"]
    assert new["modes"]["math"]["scores"][:2] == old["modes"]["math"]["scores"]
    assert len(new["modes"]["math"]["stars"]) == 3


def test_a_named_player_keeps_their_stars_their_streak_and_their_answers(
    open_still, build_site, monkeypatch
):
    stored = (RELEASED.with_name("1.1.0") / "storage.json").read_text(encoding="utf-8")
    script = before_first_read(f"Object.assign(localStorage, {stored})")
    monkeypatch.setattr(Game, "expect_loaded", lambda game: game.expect_screen("players"))
    site = build_site("stages_per_tier: 1\ndaily: {weeks: 1}\nplay: {players: true}\n")
    game = open_still(site, script=script)
    set_time(game, "2027-03-13 12:00")
    game.page.locator('[data-player="1"]', has_text="Zoë").click()
    expect_streak(game, 1)
    game.page.locator('[data-mode="math"]').click()
    expect(game.stage_button(1)).to_have_attribute("data-stars", "2")
    game.press("card")
    expect(game.page.locator(".result-card")).to_contain_text("Right first time1 of 3")
