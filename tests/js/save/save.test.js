import assert from "node:assert/strict";
import { test } from "node:test";
import { firstStars, KEY, newBrowser, win } from "./browser.js";

test("a win opens the next stage of its own mode, and outlives the tab", () => {
  const browser = newBrowser();
  win(browser.openTab(), "math", 1, 2, 240);
  const save = browser.openTab();
  const math = save.progress("math", 300);
  assert.deepEqual([1, 2, 3].map(math.isOpen), [true, true, false]);
  assert.deepEqual([math.cleared, math.totalStars, math.current, math.score(1)], [1, 2, 2, 240]);
  assert.deepEqual([1, 2].map(save.progress("word", 300).isOpen), [true, false]);
  assert.deepEqual(browser.troubles, []);
});

test("a replay never lowers the stars or the score", () => {
  const save = newBrowser().openTab();
  win(save, "math", 1, 3, 100);
  win(save, "math", 1, 1, 200);
  win(save, "math", 1, 2, 150);
  assert.deepEqual([firstStars(save, "math")[0], save.progress("math", 9).score(1)], [3, 200]);
});

test("unlock_all opens every stage that exists", () => {
  const { isOpen } = newBrowser().openTab({ unlock_all: true }).progress("math", 5);
  assert.deepEqual([0, 1, 1.5, 5, 6, NaN].map(isOpen), [false, true, false, true, false, false]);
});

test("stages and modes that a deploy lacks count for nothing, and are there when they return", () => {
  const browser = newBrowser();
  for (const stage of [1, 2, 3, 9999]) win(browser.openTab(), "math", stage);
  win(browser.openTab(), "gems", 1);
  const smaller = browser.openTab();
  win(smaller, "word", 1);
  const two = smaller.progress("math", 2);
  assert.deepEqual([two.cleared, two.totalStars, two.current, two.isOpen(3)], [2, 6, 2, false]);
  assert.deepEqual([two.stars(9999), two.isOpen(9999)], [0, false]);
  assert.equal(browser.openTab().progress("math", 10_000).cleared, 4);
  assert.equal(browser.openTab().progress("gems", 12).cleared, 1);
});

test("a save with all 624 stages cleared is at most 8 KB", () => {
  const browser = newBrowser();
  const save = browser.openTab();
  for (const [mode, count] of Object.entries({ math: 300, word: 300, gems: 12, sweets: 12 })) {
    for (let stage = 1; stage <= count; stage++) {
      save.recordWin(mode, stage, { stars: 3, score: 99_999, targets: [`EIGHT${stage}`] });
    }
    save.setFlag(`seen.${mode}`, true);
  }
  assert.equal(browser.openTab().progress("word", 300).cleared, 300);
  assert.ok(browser.localStorage.get(KEY).length <= 8000);
});

test("two tabs keep the best of both", () => {
  const browser = newBrowser();
  const [a, b] = [browser.openTab(), browser.openTab()];
  win(a, "math", 1, 3);
  win(b, "math", 1, 1);
  win(b, "math", 2, 2);
  win(a, "word", 1, 1);
  for (const save of [a, b, browser.openTab()]) {
    assert.deepEqual([...firstStars(save, "math"), firstStars(save, "word")[0]], [3, 2, 0, 1]);
  }
});

test("a reset sticks although another tab goes on playing", () => {
  const browser = newBrowser();
  const [a, b] = [browser.openTab(), browser.openTab()];
  win(b, "math", 1);
  a.reset();
  win(b, "word", 1);
  assert.deepEqual(firstStars(browser.openTab(), "math"), [0, 0, 0]);
  assert.deepEqual(firstStars(a, "word"), [3, 0, 0]);
});

test("two games on one origin keep apart", () => {
  const browser = newBrowser();
  win(browser.openTab({ id: "week_1" }), "word", 1);
  assert.deepEqual([...browser.localStorage.keys()], ["week_1_save_v1"]);
  assert.equal(browser.openTab({ id: "week_2" }).progress("word", 3).cleared, 0);
});

test("flags and the sound toggle are remembered, and can be turned off again", () => {
  const browser = newBrowser();
  const save = browser.openTab();
  assert.deepEqual([save.flag("relaxed"), save.soundEnabled], [undefined, true]);
  save.setFlag("relaxed", true);
  browser.openTab().setFlag("relaxed", false);
  save.soundEnabled = false;
  assert.deepEqual([save.flag("relaxed"), browser.openTab().soundEnabled], [false, false]);
});

test("saves for the visit neither read nor write what lasts", () => {
  const browser = newBrowser();
  win(browser.openTab(), "math", 1);
  const lasting = [...browser.localStorage];
  const visit = () => browser.openTab({ play: { saves: "visit" } });
  win(visit(), "word", 1);
  visit().soundEnabled = false;
  assert.deepEqual([firstStars(visit(), "math")[0], firstStars(visit(), "word")[0]], [0, 3]);
  assert.deepEqual([...browser.localStorage], lasting);
});

test("where storage is forbidden, play goes on in memory and the player is told once", () => {
  const browser = newBrowser();
  Object.defineProperty(browser, "localStorage", {
    get() {
      throw new DOMException("sandboxed", "SecurityError");
    },
  });
  const save = browser.openTab();
  win(save, "math", 1);
  win(save, "math", 2);
  assert.deepEqual([firstStars(save, "math"), browser.troubles], [[3, 3, 0], ["unavailable"]]);
});

test("progress made while storage was full is written once there is room", () => {
  const browser = newBrowser();
  const save = browser.openTab();
  win(save, "math", 1);
  browser.localStorage.full = true;
  win(save, "math", 2);
  browser.localStorage.full = false;
  win(save, "math", 3);
  assert.deepEqual(firstStars(browser.openTab(), "math"), [3, 3, 3]);
  assert.deepEqual(browser.troubles, ["unavailable"]);
});
