// Building a chain, one tile at a time.
import { areNeighbours } from "./grid.js";

/** @typedef {import("./rules.js").Chain} Chain */
/** @typedef {{size: number, max_chain: number}} Limits */

/**
 * The chain after a drag enters `cell`: one longer, one shorter (back onto the previous tile), or
 * the very same array when the cell cannot join.
 * @param {Limits} stage
 * @param {Chain} chain
 * @param {number} cell
 * @returns {Chain}
 */
export function extend(stage, chain, cell) {
  const last = chain.at(-1);
  if (last === undefined) return [cell];
  if (cell === chain.at(-2)) return chain.slice(0, -1);
  const joins =
    chain.length < stage.max_chain &&
    !chain.includes(cell) &&
    areNeighbours(stage.size, last, cell);
  return joins ? [...chain, cell] : chain;
}

/**
 * The chain after a tap on `cell`. A second tap on the last tile asks to submit, a tap on an
 * earlier tile goes back to it, and a tap on a tile that is no neighbour starts afresh.
 * @param {Limits} stage
 * @param {Chain} chain
 * @param {number} cell
 * @returns {{chain: Chain, submit: boolean}}
 */
export function tap(stage, chain, cell) {
  const last = chain.at(-1);
  if (cell === last) return { chain, submit: true };
  if (chain.includes(cell))
    return { chain: chain.slice(0, chain.indexOf(cell) + 1), submit: false };
  const continues = last !== undefined && areNeighbours(stage.size, last, cell);
  return { chain: continues ? extend(stage, chain, cell) : [cell], submit: false };
}

/**
 * Whether a player could have built this chain.
 * @param {Limits} stage
 * @param {Chain} chain
 */
export function isLegal({ size, max_chain }, chain) {
  return (
    chain.length <= max_chain &&
    new Set(chain).size === chain.length &&
    chain.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < size * size) &&
    chain.slice(1).every((cell, step) => areNeighbours(size, chain[step], cell))
  );
}
