/**
 * A stream of the Mulberry32 generator, which the stage's maker drew from in the same way.
 * @typedef {{state: number}} Chance
 */

/**
 * Draws a whole number from 0 to `limit - 1`, and moves the stream on.
 * @param {Chance} chance
 * @param {number} limit
 */
export function below(chance, limit) {
  chance.state = (chance.state + 0x6d2b79f5) >>> 0;
  let mix = Math.imul(chance.state ^ (chance.state >>> 15), chance.state | 1);
  mix ^= mix + Math.imul(mix ^ (mix >>> 7), mix | 61);
  return Math.floor((((mix ^ (mix >>> 14)) >>> 0) * limit) / 2 ** 32);
}
