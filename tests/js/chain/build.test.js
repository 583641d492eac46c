import assert from "node:assert/strict";
import { test } from "node:test";
import { extend, tap } from "../../../templates/js/chain/build.js";
import { neighbours } from "../../../templates/js/chain/grid.js";

const STAGE = { size: 4, max_chain: 3 };

test("a cell has neighbours in eight directions, and none round the edge", () => {
  assert.deepEqual(neighbours(4, 5), [0, 1, 2, 4, 6, 8, 9, 10]);
  assert.deepEqual(neighbours(4, 3), [2, 6, 7]);
  assert.deepEqual(neighbours(3, 6), [3, 4, 7]);
});

test("a drag grows the chain over neighbours", () => {
  assert.deepEqual(extend(STAGE, [], 9), [9]);
  assert.deepEqual(extend(STAGE, [0], 5), [0, 5]);
});

test("a drag takes no far tile, no tile twice and none past the cap", () => {
  const chain = [0, 1, 5];
  assert.deepEqual(extend(STAGE, [3], 4), [3]);
  assert.equal(extend({ ...STAGE, max_chain: 9 }, chain, 0), chain);
  assert.equal(extend(STAGE, chain, 6), chain);
});

test("moving back onto the previous tile undoes a step, also at the cap", () => {
  assert.deepEqual(extend(STAGE, [0, 1, 5], 1), [0, 1]);
});

test("taps build, go back, start afresh and submit", () => {
  assert.deepEqual(tap(STAGE, [], 0), { chain: [0], submit: false });
  assert.deepEqual(tap(STAGE, [0], 5), { chain: [0, 5], submit: false });
  assert.deepEqual(tap(STAGE, [0, 1, 2], 3), { chain: [0, 1, 2], submit: false });
  assert.deepEqual(tap(STAGE, [0, 1, 2], 0), { chain: [0], submit: false });
  assert.deepEqual(tap(STAGE, [0, 1], 15), { chain: [15], submit: false });
  assert.deepEqual(tap(STAGE, [0, 1], 1), { chain: [0, 1], submit: true });
});
