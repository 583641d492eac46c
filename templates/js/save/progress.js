/**
 * @typedef {object} Progress a player's standing in one mode; stages count from 1
 * @property {number} cleared how many stages are cleared
 * @property {number} totalStars
 * @property {number} current the first stage not cleared, or the last one when all are
 * @property {(stage: number) => number} stars 0 if not cleared
 * @property {(stage: number) => number} score
 * @property {(stage: number) => boolean} isOpen false for a stage that does not exist
 */

/**
 * Stages beyond `count` stay in the record, since a later deploy may bring them back, but they
 * count for nothing here.
 * @param {import("./record.js").ModeRecord} mode
 * @param {number} count how many stages the mode has
 * @param {boolean} unlockAll
 * @returns {Progress}
 */
export function progressOf(mode, count, unlockAll) {
  const best = Array.from({ length: count }, (_, index) => mode.stars[index] ?? 0);
  const stars = (/** @type {number} */ stage) => best[stage - 1] ?? 0;
  return {
    cleared: best.filter((each) => each > 0).length,
    totalStars: best.reduce((sum, each) => sum + each, 0),
    current: best.includes(0) ? best.indexOf(0) + 1 : count,
    stars,
    score: (stage) => (stars(stage) > 0 ? (mode.scores[stage - 1] ?? 0) : 0),
    isOpen: (stage) =>
      best[stage - 1] !== undefined &&
      (unlockAll || stage === 1 || stars(stage - 1) > 0 || stars(stage) > 0),
  };
}
