// What a screen reader says.

import { find, html } from "../dom.js";
import { ownFrame } from "../frames.js";

const OLD_LINES_KEPT = 2;
/** @type {string[]} */
const unsaid = [];

/**
 * Each sentence is a new node: a live region stays silent when given the same text twice.
 * @param {import("../events.js").Cue} cue
 */
export async function speak({ say }) {
  if (!say || unsaid.push(say) > 1) return;
  await ownFrame();
  const voice = find(document, "#voice");
  for (const old of [...voice.children].slice(0, -OLD_LINES_KEPT)) old.remove();
  voice.append(...unsaid.splice(0).map((sentence) => html("p", {}, sentence)));
}
