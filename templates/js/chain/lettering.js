// Faces and targets as the player sees them.

import { site } from "../site.js";

/**
 * @param {import("./rules.js").Stage} stage
 * @param {import("./rules.js").Value} value
 */
export function written(stage, value) {
  return site.play.lowercase
    ? String(value).toLocaleLowerCase(stage.language ?? "en")
    : String(value);
}

/**
 * A word's own spelling, where the pack has it.
 * @param {import("./rules.js").Stage} stage
 * @param {number} index
 */
export function targetLabel(stage, index) {
  const { label, value } = stage.targets[index];
  return label ?? written(stage, value);
}
