import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { firstStars, KEY, newBrowser, win } from "./browser.js";

const FIRST_FORMAT = readFileSync(new URL("../fixtures/save-v1.json", import.meta.url), "utf8");
const edited = (changes) => JSON.stringify({ ...JSON.parse(FIRST_FORMAT), ...changes });
const withMath = (math) => edited({ modes: { math } });
const file = (text) => new Blob([text]);

test("a save of the first format opens whole", () => {
  const browser = newBrowser(FIRST_FORMAT);
  const save = browser.openTab();
  assert.deepEqual([...firstStars(save, "math"), ...firstStars(save, "word")], [3, 2, 1, 2, 0, 3]);
  assert.deepEqual([save.progress("gems", 12).score(1), save.flag("seen.math")], [520, true]);
  assert.deepEqual(browser.troubles, []);
});

const DAMAGED = {
  "cut short": ["{", [0, 0, 0]],
  empty: ["", [0, 0, 0]],
  null: ["null", [0, 0, 0]],
  "a list": ["[]", [0, 0, 0]],
  "with modes of the wrong type": [edited({ modes: 7, flags: [] }), [0, 0, 0]],
  "with stars of the wrong type": [withMath({ stars: [3, "3", 2], scores: {} }), [3, 0, 2]],
  "with stars out of range": [withMath({ stars: [9, 1, -1] }), [0, 1, 0]],
  "with too many stages": [withMath({ stars: Array(10_001).fill(1) }), [1, 1, 1]],
  "nested very deeply": [`{"modes":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, [0, 0, 0]],
  "of a newer version": [edited({ version: 2, badges: ["new"] }), [3, 2, 1]],
};

for (const [kind, [text, sound]] of Object.entries(DAMAGED)) {
  test(`a save that is ${kind} keeps what is sound, and is set aside once`, () => {
    const browser = newBrowser(text);
    assert.deepEqual(firstStars(browser.openTab(), "math"), sound);
    assert.deepEqual(firstStars(browser.openTab(), "math"), sound);
    assert.equal(browser.localStorage.get(`${KEY}_damaged`), text);
    assert.deepEqual(browser.troubles, ["damaged"]);
  });
}

test("a damaged save that cannot be set aside is not overwritten", () => {
  const browser = newBrowser("{");
  browser.localStorage.setItem = (key, text) => {
    if (key !== KEY) throw new DOMException("full", "QuotaExceededError");
    browser.localStorage.set(key, text);
  };
  win(browser.openTab(), "math", 1);
  assert.equal(browser.localStorage.get(KEY), "{");
});

test("an export moves progress to another browser, and lowers nothing there", async () => {
  const exported = newBrowser(FIRST_FORMAT).openTab().exportText();
  const browser = newBrowser();
  win(browser.openTab(), "math", 3);
  assert.equal(await browser.openTab().importFile(file(exported)), "imported");
  assert.deepEqual(firstStars(browser.openTab(), "math"), [3, 2, 3]);
});

test("an export from before a reset brings the progress back", async () => {
  const save = newBrowser(FIRST_FORMAT).openTab();
  const exported = save.exportText();
  save.reset();
  await save.importFile(file(exported));
  assert.deepEqual(firstStars(save, "math"), [3, 2, 1]);
});

test("a file that an editor has saved again imports the same", async () => {
  const save = newBrowser().openTab();
  const indented = JSON.stringify(JSON.parse(FIRST_FORMAT), null, 2).replaceAll("\n", "\r\n");
  assert.equal(await save.importFile(file(`\ufeff${indented}`)), "imported");
  assert.deepEqual(firstStars(save, "math"), [3, 2, 1]);
});

test("a file that is refused says why and changes nothing", async () => {
  const browser = newBrowser(FIRST_FORMAT);
  const refusals = [
    [" ".repeat(750_001), "too_large"],
    ["<html>", "not_a_save"],
    ['{"format": 1, "stages": []}', "not_a_save"],
    ['{"game": "numword_crunch"}', "not_a_save"],
    [edited({ game: "another" }), "other_game"],
  ];
  for (const [text, why] of refusals) {
    assert.equal(await browser.openTab().importFile(file(text)), why);
  }
  assert.equal(browser.localStorage.get(KEY), FIRST_FORMAT);
});

test("prototype keys in a file reach no prototype", async () => {
  const save = newBrowser().openTab();
  const mode = '{"stars": [3], "__proto__": {"stars": [3]}}';
  const modes = `{"__proto__": ${mode}, "constructor": ${mode}}`;
  await save.importFile(file(`{"version": 1, "game": "numword_crunch", "modes": ${modes}}`));
  assert.deepEqual([{}.stars, Object.stars], [undefined, undefined]);
  assert.ok(!save.exportText().includes("__proto__"));
  assert.equal(save.flag("toString"), undefined);
});

test("a file stuffed with modes and flags cannot crowd out the player's own", async () => {
  const browser = newBrowser();
  const stuffing = (value) =>
    Object.fromEntries([...Array(500).keys()].map((i) => [`a${i}`, value]));
  const text = edited({ modes: stuffing({ stars: [1] }), flags: stuffing(true) });
  await browser.openTab().importFile(file(text));
  win(browser.openTab(), "math", 1);
  assert.deepEqual([firstStars(browser.openTab(), "math"), browser.troubles], [[3, 0, 0], []]);
});
