import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { ownFrame } from "../../templates/js/frames.js";

/** Stands in for a page, and gives a function that draws one frame of it. */
function fakePage() {
  const watching = new Map();
  globalThis.document = { body: {} };
  globalThis.IntersectionObserver = class {
    constructor(report) {
      this.observe = () => watching.set(this, report);
      this.disconnect = () => watching.delete(this);
    }
  };
  return async () => {
    await settle();
    for (const report of [...watching.values()]) report([]);
    await settle();
  };
}

test("each frame lets one caller go on, and a long job takes turns with the others", async () => {
  const draw = fakePage();
  const done = [];
  const job = async (...parts) => {
    for (const part of parts) {
      await ownFrame();
      done.push(part);
    }
  };
  job("tile 1", "tile 2");
  job("sparks");
  const frames = [];
  for (let frame = 0; frame < 4; frame++) {
    await draw();
    frames.push(done.splice(0));
  }
  assert.deepEqual(frames, [["tile 1"], ["sparks"], ["tile 2"], []]);
});
