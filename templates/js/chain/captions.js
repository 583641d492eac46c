// What is written and said about the marks that a hint, or "Show me", puts on the board.

import { text } from "../site.js";
import { aloud } from "./lettering.js";
import { present } from "./present.js";

/** @typedef {{tip: string, said: string}} Caption */

/**
 * A prompt is not what the marks make, so the tip leaves it to the banner, which lights it up.
 * The last hint for a question also answers it.
 * @param {import("./contract.js").Stage} stage
 * @param {number} index
 * @param {boolean} whole Whether the marks show all of the chain.
 * @returns {Caption}
 */
export function hintCaption(stage, index, whole) {
  const { kind, label, spoken, answer } = present(stage, index);
  const key = whole ? "chain.hint_whole" : "chain.hint";
  if (whole && kind === "question") {
    const tip = text(key, { value: `${label} = ${answer}` });
    return { tip, said: aloud(tip) };
  }
  if (!kind) return { tip: text(key, { value: label }), said: text(key, { value: spoken }) };
  const tip = text(`${key}_answer`);
  return { tip, said: `${spoken}: ${tip}` };
}

/**
 * The attempt is over, so the answer is no secret.
 * @param {import("./contract.js").Stage} stage
 * @param {number} index
 * @returns {Caption}
 */
export function missedCaption(stage, index) {
  const { kind, answer, spoken } = present(stage, index);
  const [tip, said] = [answer, kind ? aloud(answer) : spoken].map((value) =>
    text("chain.missed", { value }),
  );
  return { tip, said };
}
