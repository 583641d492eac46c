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
 * The attributes that choose the type. Our fonts hold Western European letters only, so a stage
 * with any other is set wholly in the device's own, and no letter stands out from the rest.
 * @param {import("./rules.js").Stage} stage
 */
export function typeFor({ faces }) {
  const plain = /[^ -ÿŒŸ]/.test(faces.join(""));
  return { "data-type": plain ? "plain" : site.play.lowercase && "lowercase" };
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
