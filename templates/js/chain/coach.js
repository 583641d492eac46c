// Teaching: a tip beside the board in the first three stages, a hand that shows the first drag,
// and the steps of "How to play".

import { lesson } from "../dialogs/help.js";
import { flourish, html, sprite, svg } from "../dom.js";
import { site, text } from "../site.js";
import { toneFor, trailPoints } from "./board-view.js";
import { targetLabel } from "./lettering.js";

/** @typedef {import("./rules.js").Chain} Chain */

const HAND_MS_A_TILE = 550;

/**
 * The tip that a stage rests on, or "".
 * @param {import("./rules.js").State} state
 * @param {import("./look.js").Look} look
 */
export function stageTip({ stage, targets }, look) {
  const begun = targets.some((target) => target.done);
  const opening = text(`${look.name}.tip`, { value: targetLabel(stage, 0) });
  const tips = [
    begun ? text("chain.tip_bend") : opening,
    text("chain.tip_cap", { cap: stage.max_chain }),
    text("chain.tip_flip"),
  ];
  return tips[stage.number - 1] ?? "";
}

/**
 * A hand that drags along the first target, over and over. Touches pass through it.
 * @param {import("./rules.js").Stage} stage
 */
export function demonstration({ size, targets: [{ path }] }) {
  const hand = html("div", { class: "hand" }, sprite("icon-hand", ""));
  const places = path.map(
    (cell) => `translate(${(cell % size) * 100}%, ${Math.floor(cell / size) * 100}%)`,
  );
  const transform = [places[0], ...places, places[places.length - 1]];
  const opacity = transform.map((_, i) => (i === 0 || i === transform.length - 1 ? 0 : 1));
  hand.style.setProperty("transform", places[0]);
  flourish(
    hand,
    { transform, opacity },
    { duration: transform.length * HAND_MS_A_TILE, iterations: Infinity },
  );
  return hand;
}

/**
 * A board of four tiles with a chain on it.
 * @param {import("./rules.js").Value[]} values
 * @param {Chain} chain
 */
export function miniBoard(values, chain) {
  const trail = svg("polyline", { class: "rope", points: trailPoints(chain, 2) });
  const tiles = values.map((value, cell) => {
    const face = html("span", { class: `face ${toneFor(value)}` }, String(value));
    return html("span", { class: chain.includes(cell) ? "tile chosen" : "tile" }, face);
  });
  return html(
    "span",
    { class: "mini-board" },
    svg("svg", { class: "trail", viewBox: "0 0 2 2" }, trail),
    ...tiles,
  );
}

/** What the chain modes have in common. */
export function chainLessons() {
  return [
    lesson("hand", "chain.help_tap"),
    lesson("flame", "chain.help_flip"),
    lesson("clock", "chain.help_miss", { seconds: site.scoring.penalty_seconds }),
    lesson("moves", "chain.help_keys"),
  ];
}
