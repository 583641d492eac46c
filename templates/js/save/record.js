// The saved record, and pure functions that combine records.

/**
 * @typedef {object} ModeRecord stage N is at index N - 1
 * @property {number[]} stars best stars; 0 where the stage is not cleared
 * @property {number[]} scores best scores
 * @property {(number | string)[]} recent the targets matched last, oldest first
 */

/**
 * @typedef {object} SaveRecord
 * @property {number} resets how often progress was reset
 * @property {Map<string, ModeRecord>} modes
 * @property {Map<string, boolean>} flags
 */

export const RECENT_TARGETS = 25;

/**
 * @param {number} [resets]
 * @returns {SaveRecord}
 */
export function emptyRecord(resets = 0) {
  return { resets, modes: new Map(), flags: new Map() };
}

/** @returns {ModeRecord} */
export function emptyMode() {
  return { stars: [], scores: [], recent: [] };
}

/**
 * The best of two records; `later` settles flags. A record from before the other's last reset
 * counts for nothing, or a tab left open would bring the erased progress back.
 * @param {SaveRecord} earlier
 * @param {SaveRecord} later
 * @returns {SaveRecord}
 */
export function mergeRecords(earlier, later) {
  if (earlier.resets !== later.resets) return earlier.resets > later.resets ? earlier : later;
  const modes = new Map(earlier.modes);
  for (const [name, mode] of later.modes) {
    modes.set(name, mergeModes(modes.get(name) ?? emptyMode(), mode));
  }
  return { resets: later.resets, modes, flags: new Map([...earlier.flags, ...later.flags]) };
}

/**
 * @param {ModeRecord} earlier
 * @param {ModeRecord} later
 * @returns {ModeRecord}
 */
function mergeModes(earlier, later) {
  const older = earlier.recent.filter((target) => !later.recent.includes(target));
  return {
    stars: bestOfEach(earlier.stars, later.stars),
    scores: bestOfEach(earlier.scores, later.scores),
    recent: [...new Set([...older, ...later.recent])].slice(-RECENT_TARGETS),
  };
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function bestOfEach(a, b) {
  const length = Math.max(a.length, b.length);
  return Array.from({ length }, (_, index) => Math.max(a[index] ?? 0, b[index] ?? 0));
}
