"""The maker's page, on the real runtime. Python is slow to start, so most tests share one page."""

import gzip
import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import wordfreq
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import numword
from numword.maker.page import compose_page
from numword.maker.text import LANGUAGES, texts
from tests.browser.server import serving
from tests.browser.test_accessibility import AXE, VIOLATIONS

PYTHON_MS = 120_000
LISTS = Path(__file__).parents[1] / "js" / "fixtures" / "lists-v1.json"
WORDS = "because\nfriend\npeople\nschool\nwater\nwould\nlaugh\nthought\nenough\nisland"
TEXT = texts("page")["en"]
MARKUP = "<img src=x onerror=alert(1)>"
RUNTIME = "**/python-*.bin"


class Maker:
    """The page, as a teacher uses it."""

    def __init__(self, browser, url, **options):
        self.context = browser.new_context(
            viewport={"width": 1366, "height": 768},
            permissions=["clipboard-read", "clipboard-write"],
            service_workers="block",
            reduced_motion="reduce",
            **options,
        )
        self.url, self.page, self.errors = url, self.context.new_page(), []
        self.page.set_default_timeout(PYTHON_MS)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.box = self.page.locator("textarea[name=list]")
        self.links = self.page.locator("a[data-link]")
        self.game = self.page.frame_locator("iframe").locator("body")

    def press(self, action):
        self.page.locator(f"[data-action={action}]").first.click()

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.box.click()
        self.page.keyboard.press("Control+V")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def settle(self, phase="ready"):
        self.page.locator(f"body[data-phase={phase}]").wait_for()

    def link(self):
        return self.links.get_attribute("href")

    def cells(self):
        self.settle()
        return self.page.locator("[data-part=text]").evaluate_all("all => all.map(x => x.value)")

    def choose_file(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("#file").set_input_files(file)

    def violations(self):
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        return self.page.evaluate(VIOLATIONS.replace("preload", "iframes: false, preload"))


@pytest.fixture(scope="module")
def maker_url(maker_site):
    with serving(maker_site) as url:
        yield url


@pytest.fixture(scope="module")
def running(whole_chromium, maker_url):
    maker = Maker(whole_chromium, maker_url)
    maker.page.goto(maker_url)
    yield maker
    maker.context.close()


@pytest.fixture
def maker(running):
    """The shared page, with a new list."""
    running.page.keyboard.press("Escape")
    running.page.evaluate("localStorage.clear()")
    running.press("new")
    yield running
    assert running.errors == []


@pytest.fixture
def open_without_python(chromium, maker_url):
    """open_without_python(**options) gives a new page, whose requests for Python are held."""
    makers = []

    def open_(**options):
        makers.append(maker := Maker(chromium, maker_url, **options))
        maker.context.route(RUNTIME, lambda _: None)
        maker.page.goto(maker_url)
        return maker

    yield open_
    for maker in makers:
        maker.context.close()
        assert maker.errors == []


def test_each_text_has_the_same_placeholders_in_every_language():
    for key in TEXT:
        found = {frozenset(re.findall(r"\{\w+\}", texts("page")[code][key])) for code in LANGUAGES}
        assert len(found) == 1, key


def test_she_can_type_after_100_kb_even_with_every_font():
    files = compose_page({})
    needed = (content for name, content in files.items() if "reader" not in name)
    assert sum(len(gzip.compress(content)) for content in needed) <= 100 * 1024


def test_the_example_plays_in_her_language_before_python_has_loaded(open_without_python):
    maker = open_without_python(locale="fr-CA")
    assert "château" in maker.cells()
    expect(maker.game).to_have_attribute("data-screen", "play")
    assert maker.violations() == []
    french = maker.link()
    maker.page.locator("#interface").select_option("de")
    assert "Schloss" in maker.cells()
    assert maker.link() != french
    expect(maker.page.get_by_role("button", name="Link kopieren")).to_be_visible()
    maker.page.locator("[data-numbers=sums] [data-number='10']").click()
    expect(maker.box).to_be_empty()
    expect(maker.page.locator("[data-offer='options.ask']")).to_be_hidden()
    maker.page.set_viewport_size({"width": 320, "height": 600})
    assert maker.page.evaluate("document.documentElement.scrollWidth") == 320
    assert maker.violations() == []


def test_her_text_outlasts_a_failed_load_and_copy_waits_for_the_link(open_without_python):
    maker = open_without_python()
    maker.paste(WORDS)
    expect(maker.box).to_have_value(WORDS)
    expect(maker.links).to_have_count(0)
    maker.context.route(RUNTIME, lambda route: route.abort())
    maker.page.reload()
    maker.settle("failed")
    expect(maker.page.locator("[data-notice=failed]")).to_contain_text(TEXT["failed"])
    expect(maker.box).to_have_value(WORDS)

    maker.context.unroute_all(behavior="ignoreErrors")
    maker.press("retry")
    maker.press("copy")
    expect(maker.page.locator("#shared")).to_have_text(TEXT["copy_soon"])
    maker.page.locator("[data-outcome=copied]").wait_for()
    assert maker.clipboard() == maker.link()
    assert maker.cells() == WORDS.split()


def test_a_link_decodes_from_its_qr_code_and_opens_again_as_it_was(maker):
    maker.paste(WORDS)
    maker.page.get_by_label("Missing letters").check()
    maker.page.locator("[data-numbers=times] [data-number='7']").click()
    maker.page.get_by_label("Title").fill("Week 5")
    link = maker.link()
    maker.press("qr")
    maker.page.locator("#qr img").evaluate("picture => picture.decode()")
    codes = zxingcpp.read_barcodes(Image.open(io.BytesIO(maker.page.screenshot())))
    assert [code.text for code in codes] == [link]
    assert maker.violations() == []
    maker.page.keyboard.press("Escape")

    maker.press("new")
    maker.paste(link[:-9])
    expect(maker.page.locator("#told")).to_have_text(TEXT["link_cut"])
    maker.paste(link)
    assert maker.link() == link
    assert maker.cells() == WORDS.split()
    expect(maker.page.get_by_label("Missing letters")).to_be_checked()


def test_a_french_list_in_an_english_game_opens_again_in_english(maker, maker_url, tmp_path):
    (tmp_path / "list.txt").write_text("chien\nchat\nécole\n", encoding="utf-8")
    (tmp_path / "game.yaml").write_text("language: en\npractice: {words: list.txt, language: fr}")
    (link,) = numword.link(numword.load(tmp_path / "game.yaml"), maker_url)
    maker.paste(link.url)
    assert maker.link() == link.url
    maker.page.reload()
    assert maker.link() == link.url
    expect(maker.page.get_by_label(TEXT["instructions"])).to_have_value('"en"')


def test_a_row_is_corrected_in_place_and_the_caret_stays(maker):
    maker.paste("apple\nx\npear\nplum")
    first = maker.link()
    maker.press("copy")
    expect(maker.page.locator("[data-row='1'] [data-remark=skipped]")).to_be_visible()
    assert maker.violations() == []
    cell = maker.page.locator("[data-row='1'] [data-part=text]")
    cell.press("Home")
    maker.page.keyboard.type("f")
    assert maker.link() != first
    expect(maker.page.locator("#shared")).to_have_text(TEXT["copy_outdated"])
    expect(maker.game).to_have_attribute("data-screen", "play")
    expect(cell).to_be_focused()
    maker.page.keyboard.type("o")
    assert maker.cells() == ["apple", "fox", "pear", "plum"]
    expect(maker.page.locator("[data-remark=skipped]")).to_have_count(0)
    maker.page.get_by_label("Remove row 1").click()
    maker.press("add-word")
    maker.page.keyboard.type("lime")
    maker.settle()
    assert maker.box.input_value().split() == ["fox", "pear", "plum", "lime"]


def test_a_heading_is_shown_whole_and_a_note_is_no_part_of_a_lists_name(maker):
    maker.paste("// No., Word\nYear 3 spellings, week 4:\napple\npear")
    maker.settle()
    heading = maker.page.locator("[data-kind=heading] [data-part=text]")
    assert heading.evaluate("cell => cell.scrollWidth <= cell.clientWidth")
    maker.press("lists")
    expect(maker.page.locator("dialog[open]")).to_contain_text("Year 3 spellings")
    expect(maker.page.locator("dialog[open]")).not_to_contain_text("No., Word")


def test_a_spreadsheet_that_could_be_read_two_ways_is_a_question(maker):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [("cat", "red"), ("dog", "blue"), ("hen", "green"), ("pig", "pink")]:
        book.active.append(row)
    book.save(content)
    maker.choose_file("week.xlsx", content.getvalue())
    answers = maker.page.locator("[data-notice=question] button")
    answers.first.wait_for()
    expect(maker.links).to_have_count(0)
    assert maker.violations() == []
    answers.first.click()
    assert "cat" in maker.cells()
    assert "cat" in maker.box.input_value()
    expect(maker.links).to_have_count(1)


def test_markup_stays_text_on_the_page_the_sheet_and_in_a_download(maker):
    maker.paste(f"apple = {MARKUP}\npear = a fruit\n{MARKUP}")
    maker.page.get_by_label("From a clue").check()
    maker.page.get_by_label("Title").fill(MARKUP)
    maker.press("show-sheet")
    maker.page.locator("#pages img").first.evaluate("picture => picture.decode()")
    maker.press("show-game")
    maker.press("downloads")
    assert maker.violations() == []
    with maker.page.expect_download() as scorm:
        maker.page.locator("[data-kind=scorm]").click()
    assert "imsmanifest.xml" in zipfile.ZipFile(scorm.value.path()).namelist()
    maker.page.keyboard.press("Escape")
    maker.press("lists")
    expect(maker.page.locator("#lists li")).to_contain_text(MARKUP)
    expect(maker.page.locator("img[src=x]")).to_have_count(0)


def test_a_list_that_is_too_long_for_a_link_can_still_be_downloaded(maker):
    maker.page.locator("#more summary").click()
    maker.page.get_by_label("Times to go through").select_option("5")
    maker.paste("\n".join(wordfreq.top_n_list("en", 1500)[1100:]))
    maker.settle()
    expect(maker.links).to_have_count(0)
    expect(maker.page.locator("[data-action=copy]")).to_be_disabled()
    expect(maker.page.locator("[data-action=downloads]")).to_be_enabled()
    expect(maker.page.locator("#read tbody")).to_have_count(100)
    maker.press("more-rows")
    expect(maker.page.locator("[data-row='100'] [data-part=text]")).to_be_focused()


def test_last_weeks_list_is_kept_and_lists_move_by_file(maker):
    maker.paste(WORDS)
    maker.page.get_by_label("Title").fill("Week 1")
    link = maker.link()
    maker.press("copy")
    maker.page.locator("[data-outcome=copied]").wait_for()
    maker.box.clear()
    maker.paste("red\nblue\ngreen")
    maker.choose_file("lists.json", LISTS.read_bytes())
    expect(maker.page.locator("#told")).to_have_text("Lists added: 1")
    maker.press("lists")
    maker.page.get_by_label("Delete “Week 1”").click()
    expect(maker.page.locator("#lists li")).to_have_count(2)
    assert maker.violations() == []
    maker.press("undo")
    with maker.page.expect_download() as exported:
        maker.press("export")
    assert len(json.loads(exported.value.path().read_bytes())["lists"]) == 3
    maker.page.locator("[data-action=open-list]", has_text="Week 1").click()
    assert maker.link() == link
