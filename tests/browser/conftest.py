"""Fixtures that build a site with the real command, serve it, and open it in Chromium."""

import functools
import hashlib
import shutil
from contextlib import ExitStack, chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from numword.cli import main
from tests.browser.game import PATIENCE_MS, Game
from tests.browser.server import serving

# Each profile would load two pages for its address bar, which cost more than most tests. The last
# flag replaces Playwright's own, so those of its features that bear on a game are named again.
LEAN = [
    "--disable-gpu",  # with no graphics card, drawing directly costs less than imitating one
    "--in-process-gpu",
    "--js-flags=--liftoff-only",  # optimising Pyodide's WebAssembly costs more than a test gains
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "ThirdPartyStoragePartitioning",
]
# With no room for pixels, Chromium still styles, lays out and animates a page, but fills none in.
UNSEEN = "--force-gpu-mem-available-mb=1"
SHORT_GAME = "modes: [math, word]\nstages_per_tier: 1\n"


@pytest.fixture(scope="session")
def launch():
    """launch(program, *flags) starts the Chromium at that path, or for None Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, ExitStack() as browsers:
        yield lambda program, *flags, **options: browsers.enter_context(
            playwright.chromium.launch(executable_path=program, args=[*LEAN, *flags], **options)
        )


@pytest.fixture(scope="session")
def chromium(launch):
    """The headless shell runs pages as Chromium does, and builds no window around each."""
    return launch(shutil.which("chromium-headless-shell") or shutil.which("chromium"), UNSEEN)


@pytest.fixture(scope="session")
def whole_chromium(launch):
    """For what the shell leaves out, such as screenshots, icons, installing and the swipe back."""
    return launch(shutil.which("chromium"), channel="chromium")


@pytest.fixture(scope="session")
def build_site(made_once):
    """build_site(settings, *flags) gives the built folder. It is shared: do not change it."""

    def build(settings="", *flags):
        def fill(folder):
            if settings:
                (folder / "tiers.yaml").write_text(settings, encoding="utf-8")
            with chdir(folder):
                command = ["build", "--jobs", "1", *flags]
                result = CliRunner().invoke(main, command, catch_exceptions=False)
            assert result.exit_code == 0, result.stderr

        key = hashlib.sha256(repr((settings.strip(), flags)).encode()).hexdigest()[:16]
        return made_once(f"site-{key}", fill) / "dist"

    return build


@pytest.fixture
def serve():
    """serve(folder) gives the URL of a sub-path on loopback that holds the folder."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder))


@pytest.fixture
def open_game(request):
    """open_game(site, route) gives a Game in a new browser profile, once it has loaded.

    `site` is a built folder (opened from disk) or a URL. `script` runs before the page's own,
    `fake_clock` installs Playwright's clock, `audible` lets the audio run, and `beside` opens a
    second tab of another Game's profile. Other keywords go to `new_context`. Console output, an
    uncaught error or a request that leaves the site fails the test; a test that expects some
    empties `game.faults`.
    """
    is_whole = request.node.get_closest_marker("whole_chromium")
    chromium = request.getfixturevalue("whole_chromium" if is_whole else "chromium")
    games = []

    def open_(
        site, route="", *, script=None, fake_clock=False, audible=False, beside=None, **options
    ):
        options.setdefault("viewport", {"width": 900, "height": 700})
        context = beside.page.context if beside else chromium.new_context(**options)
        url = (site / "index.html").as_uri() if isinstance(site, Path) else site
        game = Game(context.new_page(), url, audible=audible)
        games.append(game)
        if fake_clock:
            context.clock.install()
        if script:
            game.page.add_init_script(script)
        game.load(route)
        return game

    yield open_
    for context in {game.page.context for game in games}:
        context.close()
    assert [fault for game in games for fault in game.faults] == []


@pytest.fixture(scope="session")
def short_site(build_site):
    """One stage of each tier, all open, with a clock that no slow machine can run out."""
    return build_site(f"{SHORT_GAME}seconds: 3600\nsite: {{unlock_all: true}}\n")


@pytest.fixture(scope="session")
def timed_site(build_site):
    """One stage of each tier, with the usual locks and clock."""
    return build_site(f"{SHORT_GAME}stars: [30, 60]\n")


@pytest.fixture
def open_still(open_game):
    """Like open_game, with reduced motion: animations are slow to draw without a GPU."""
    return functools.partial(open_game, reduced_motion="reduce")


@pytest.fixture
def open_stopped(open_still, timed_site):
    """Like open_still, for the lobby of `timed_site`, where time moves only by `pass_time`."""

    def open_(**options):
        game = open_still(timed_site, fake_clock=True, **options)
        game.stop_time()
        return game

    return open_
