import pytest
from playwright.sync_api import expect


def test_the_lobby_leads_to_a_stage_and_back_retraces_the_way(open_still, timed_site):
    game = open_still(timed_site)
    game.expect_screen("lobby")
    game.page.locator('[data-mode="word"]').click()
    game.stage_button(1).click()
    game.expect_state("playing")
    assert game.route() == "#/word/1"
    game.page.go_back()
    game.expect_screen("stages")
    assert game.route() == "#/word"
    game.page.go_back()
    game.expect_screen("lobby")
    game.page.go_forward()
    game.expect_screen("stages")


@pytest.mark.parametrize(
    ("route", "screen"), [("#/", "lobby"), ("#/math", "stages"), ("#/word/1", "play")]
)
def test_a_link_and_a_reload_lead_to_the_same_screen(open_still, timed_site, route, screen):
    game = open_still(timed_site, route)
    game.expect_screen(screen)
    game.reload()
    game.expect_screen(screen)
    assert game.route() == route


def test_a_locked_or_unknown_stage_leads_to_the_stage_select(open_still, timed_site):
    game = open_still(timed_site)
    for stage in ("2", "0", "13", "9999", "-1", "1.5", "one", "%E0%A4%A"):
        game.load("#/")
        game.expect_screen("lobby")
        game.load(f"#/math/{stage}")
        game.expect_screen("stages")
        assert game.route() == "#/math"


def test_back_does_not_get_stuck_on_a_locked_stage(open_still, timed_site):
    game = open_still(timed_site, "#/")
    game.load("#/math/5")
    game.expect_screen("stages")
    game.page.go_back()
    game.expect_screen("lobby")


@pytest.mark.parametrize("route", ["#/gems/1", "#/constructor", "#nonsense"])
def test_an_unknown_mode_leads_to_the_lobby(open_still, timed_site, route):
    open_still(timed_site, route).expect_screen("lobby")


def test_next_opens_the_stage_after_a_win(open_still, short_site):
    game = open_still(short_site, "#/math/1")
    game.win()
    game.press("next")
    game.expect_state("playing")
    assert game.route() == "#/math/2"


def test_leaving_a_stage_closes_its_dialog_and_stops_its_clock(open_stopped):
    game = open_stopped()
    game.open_stage("math", 1)
    game.press("pause")
    game.page.go_back()
    game.open_stage("math", 1)
    game.page.go_back()
    game.expect_screen("stages")
    game.pass_time(120)
    expect(game.page.locator("dialog[open]")).to_have_count(0)
