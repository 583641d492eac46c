"""Measure the default site against its budget of bytes, task length and idle frames.

Run it with the project's Python, after tests/setup.sh. It exits 1 if a figure is over.
"""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

SLOWDOWNS = (1, 4)
RUNS = 5
PAGE_PARTS = {".html", ".js", ".css", ".woff2"}
STAGES = [("math", 300), ("word", 300), ("gems", 1), ("gems", 12), ("sweets", 1), ("sweets", 12)]
MISS = [0, 1, 2]
YARDSTICK_FRAMES = 200
SAME_WORK = """async frames => {
    const sum = () => { let s = 0; for (let i = 0; i < 5e5; i++) s += Math.sqrt(i); return s; };
    while (frames--) {
        await new Promise(requestAnimationFrame);
        document.body.textContent = sum() + frames;
    }
}"""

Point = tuple[float, float]
Move = list[Point]
Trace = list[dict[str, Any]]


class Figure(NamedTuple):
    name: str
    value: float
    limit: float
    unit: str
    remark: str = ""


def build(folder: Path, modes: str, more: str = "") -> Path:
    folder.mkdir()
    # The long clock lets a busy machine finish its stage.
    settings = f"modes: [{modes}]\nseconds: 3600\nsite: {{unlock_all: true}}\n{more}"
    (folder / "tiers.yaml").write_text(settings, encoding="utf-8")
    command = [sys.executable, "-m", "numword", "build"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "dist"


def gzipped_kb(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1000


def whole_site_kb(site: Path) -> float:
    return gzipped_kb(file for file in site.rglob("*") if file.suffix in PAGE_PARTS)


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    with browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True) as page:
        yield page


def open_stage(page: Page, site: Path, mode: str, number: int) -> None:
    page.goto(f"{(site / 'index.html').as_uri()}#/{mode}/{number}")
    page.locator('#board[data-state="playing"]').wait_for()
    page.wait_for_timeout(1500)


def first_stage_kb(browser: Browser, site: Path) -> float:
    """Everything that is asked for on the way through the lobby to Math stage 1, pictures too."""
    asked = set()
    with phone(browser) as page:
        page.on("request", lambda request: asked.add(request.url))
        page.goto((site / "index.html").as_uri())
        page.locator('body[data-screen="lobby"]').wait_for()
        open_stage(page, site, "math", 1)
    return gzipped_kb(file for file in site.rglob("*") if file.as_uri() in asked)


@contextmanager
def tracing(browser: Browser, page: Page) -> Iterator[Trace]:
    events: Trace = []
    timeline = "disabled-by-default-devtools.timeline"
    browser.start_tracing(page=page, categories=["-*", timeline, f"{timeline}.frame"])
    yield events
    events += json.loads(browser.stop_tracing())["traceEvents"]


def tasks_ms(events: Trace) -> list[float]:
    """By the thread's own clock, which counts the slowdown but not other programs' turns."""
    threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in threads]
    return [task.get("tdur", 0) / 1000 for task in tasks]


def longest_task_ms(events: Trace) -> float:
    return max(tasks_ms(events))


def slow_down(page: Page, rate: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def yardstick(browser: Browser) -> str:
    """How fast and how steady this machine is, by a page that does the same sums in each frame."""
    with phone(browser) as page:
        page.evaluate(SAME_WORK, 30)  # until the compiler has settled
        slow_down(page, max(SLOWDOWNS))
        with tracing(browser, page) as events:
            page.evaluate(SAME_WORK, YARDSTICK_FRAMES)
    frames = sorted(tasks_ms(events))[-YARDSTICK_FRAMES:]
    return f"Yardstick, CPU slowed: {median(frames):.1f} ms a frame, {frames[-1]:.1f} at worst"


def centre(page: Page, cell: int) -> Point:
    box = page.locator(f'[data-cell="{cell}"]').bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page: Page, move: Move) -> None:
    """With a finger, as on a phone."""
    screen = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(move):
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(800)
    page.locator('#board:not([data-state="busy"])').wait_for()


def rehearse(browser: Browser, site: Path, mode: str, number: int) -> list[Move]:
    """Where the finger goes to win. Boards turn, and asking in a measured play would add tasks."""
    moves = []
    with phone(browser) as page:
        open_stage(page, site, mode, number)
        stage = page.evaluate(f"numwordParts.data.{mode}[{number - 1}]")
        for chain in stage.get("solution") or [MISS, *(t["path"] for t in stage["targets"])]:
            moves.append([centre(page, cell) for cell in chain])
            drag(page, moves[-1])
    return moves


def play_ms(browser: Browser, page: Page, moves: list[Move], slowdown: int) -> tuple[float, float]:
    """The longest task of a stage's moves, and that of the winning move with its dialog."""
    page.locator("h1").tap(force=True)  # audio starts with a visit's first tap, in the lobby
    slow_down(page, slowdown)
    with tracing(browser, page) as playing:
        for move in moves[:-1]:
            drag(page, move)
    with tracing(browser, page) as winning:
        drag(page, moves[-1])
        page.locator("dialog[open]").wait_for()
        page.wait_for_timeout(2000)  # until the sheet is whole and its stars have landed
    return longest_task_ms(playing), longest_task_ms(winning)


def stage_figures(browser: Browser, site: Path, mode: str, number: int) -> Iterator[Figure]:
    moves = rehearse(browser, site, mode, number)
    for slowdown in SLOWDOWNS:
        runs = []
        for _ in range(RUNS):
            with phone(browser) as page:
                open_stage(page, site, mode, number)
                runs.append(play_ms(browser, page, moves, slowdown))
        names = f"{mode} {number}, longest task, CPU slowed {slowdown}x", "  at the win"
        for name, plays in zip(names, zip(*runs, strict=True), strict=True):
            yield Figure(name, median(plays), 50, "ms", f" (worst play {max(plays):.1f})")


def scroll_ms(browser: Browser, site: Path) -> float:
    """The longest task while the stage select is scrolled by twenty screens."""
    with phone(browser) as page:
        page.goto(f"{(site / 'index.html').as_uri()}#/math")
        page.locator('[data-stage="1"]').hover()
        page.wait_for_timeout(1500)
        with tracing(browser, page) as events:
            for _ in range(40):
                page.mouse.wheel(0, 420)
                page.wait_for_timeout(50)
    return longest_task_ms(events)


def paused_frames(browser: Browser, site: Path) -> int:
    """Frames drawn in two seconds, once the pause dialog has come to rest."""
    with phone(browser) as page:
        open_stage(page, site, "math", 1)
        page.locator('[data-action="pause"]').click()
        page.wait_for_timeout(3000)
        with tracing(browser, page) as events:
            page.wait_for_timeout(2000)
    return sum(event["name"] in {"DrawFrame", "BeginMainThreadFrame"} for event in events)


def measure(browser: Browser, folder: Path) -> Iterator[Figure]:
    chains = build(folder / "chains", "math, word")
    site = build(folder / "all", "math, word, gems, sweets")
    added = whole_site_kb(site) - whole_site_kb(chains)
    yield Figure("gzipped, until Math is playable", first_stage_kb(browser, site), 150, "KB")
    yield Figure("gzipped pages, scripts, styles, fonts", whole_site_kb(site), 250, "KB")
    yield Figure("of those, Gem Swap and Sweets", added, 40, "KB")
    for mode, number in STAGES:
        yield from stage_figures(browser, site, mode, number)
    long = build(folder / "long", "math", "stages_per_tier: 250")
    yield Figure("longest task scrolling 3,000 stages", scroll_ms(browser, long), 50, "ms")
    yield Figure("frames while paused", paused_frames(browser, site), 0, "")


def main() -> int:
    over = False
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"Chromium {browser.version}")
        print(yardstick(browser), flush=True)
        for name, value, limit, unit, remark in measure(browser, Path(folder)):
            verdict = "over" if value > limit else "within"
            print(f"{name:<42}{value:7.1f} {unit:<3}{verdict} {limit}{remark}", flush=True)
            over |= value > limit
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
