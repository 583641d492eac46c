import { neighbours } from "./grid.js";

/** Keeps a search well inside one frame on a slow phone. */
const NODE_BUDGET = 5000;

/**
 * The first chain, in a fixed order, that `judge` accepts; null if the budget holds none.
 * @param {import("./build.js").Limits} stage
 * @param {(chain: readonly number[]) => "found" | "onward" | "dead"} judge
 * @returns {number[] | null}
 */
export function findChain({ size, max_chain }, judge) {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const around = cells.map((cell) => neighbours(size, cell));
  /** @type {number[]} */
  const chain = [];
  let budget = NODE_BUDGET;

  /** @type {(cell: number) => boolean} */
  const visit = (cell) => {
    if (budget === 0 || chain.includes(cell)) return false;
    budget -= 1;
    chain.push(cell);
    const verdict = judge(chain);
    if (verdict === "found") return true;
    if (verdict === "onward" && chain.length < max_chain && around[cell].some(visit)) return true;
    chain.pop();
    return false;
  };

  return cells.some(visit) ? chain : null;
}
