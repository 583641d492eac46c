import assert from "node:assert/strict";
import { test } from "node:test";
import { findChain } from "../../../templates/js/chain/search.js";

test("a hopeless search on the largest board stops after 5,000 nodes", () => {
  let nodes = 0;
  const found = findChain({ size: 8, max_chain: 16 }, () => {
    nodes += 1;
    return "onward";
  });
  assert.deepEqual([found, nodes], [null, 5000]);
});

test("a search keeps to the cap and to a fixed order", () => {
  const ofLength = (length) => (chain) => (chain.length === length ? "found" : "onward");
  assert.deepEqual(findChain({ size: 3, max_chain: 4 }, ofLength(4)), [0, 1, 2, 4]);
  assert.equal(findChain({ size: 3, max_chain: 3 }, ofLength(4)), null);
});
