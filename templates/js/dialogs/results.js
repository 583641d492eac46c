// The end of a stage: a win, the celebrations that end a tier and a mode, or a loss.

import { button, html, sprite } from "../dom.js";
import { emit } from "../events.js";
import { throwConfetti } from "../feedback/effects.js";
import { ownFrame } from "../frames.js";
import { site, stageCount, text, tierOf } from "../site.js";
import { assemble, choices, medalSheet, openDialog, shield } from "./dialog.js";

/**
 * @typedef {import("../play/attempt.js").Win & {best: number, number: number,
 *   info: import("../site.js").ModeInfo}} Result `best` is the best score before this one
 */

/** When each star sets off, in milliseconds after the sheet, and how long it takes to land. */
const STAR_TIMES = [300, 650, 1000];
const STAR_FLIGHT = 150;
const CELEBRATION_TIME = 1450;
/** How long each sheet takes to arrive. A loss waits for the last move to be seen. */
const ARRIVAL_MS = { win: 450, loss: 800 };

/**
 * @param {Result} result
 * @param {Record<string, () => void>} actions
 * @param {AbortSignal} signal Aborts when the player leaves.
 */
export async function showWin(result, actions, signal) {
  const { name, medal, title, note } = occasionOf(result);
  const starsLabel = text("page.stars", { stars: result.stars, total: 3 });
  const about = html(
    "div",
    { id: "dialog-about", class: "honours" },
    starRow(result.stars, starsLabel),
  );
  if (note) about.append(html("p", { class: "small-print" }, note));
  const decisions = [
    winScores(result),
    choices(
      name === "mode"
        ? button("lobby", "home", text("page.home"), "large green")
        : button("next", "play", text("result.next"), "large green"),
      button("restart", "restart", text("result.replay"), "yellow"),
      button("stages", "stages", text("page.stages"), "cyan"),
    ),
  ];
  const look = "magenta";
  const sheet = medalSheet({ medal, title, look, rays: true, honours: [about], decisions });
  await ownFrame();
  if (signal.aborted) return;
  const options = { name, actions, onDismiss: actions.stages };
  await assemble(sheet, () => shield(openDialog(sheet, options), ARRIVAL_MS.win));
  if (signal.aborted) return;
  emit({ type: "result", say: `${title} ${starsLabel}.` });

  /** @type {(time: number, cue: import("../events.js").Cue) => unknown} */
  const cueAt = (time, cue) => setTimeout(() => signal.aborted || emit(cue), time);
  STAR_TIMES.slice(0, result.stars).forEach((time, index) => {
    cueAt(time + STAR_FLIGHT, { type: "star", star: index + 1 });
  });
  if (name !== "win") cueAt(CELEBRATION_TIME, { type: "celebrate" });
  if (name !== "win" || result.stars === 3) throwConfetti(sheet, name === "win" ? 1 : 3);
}

/** @param {Result} result */
function occasionOf({ info, number, stars, hinted, relaxed }) {
  const tier = tierOf(info, number);
  if (number === stageCount(info)) {
    const note = text("result.reached_end", { name: text(`${info.name}.name`) });
    return { name: "mode", medal: "crown", title: text("result.mode_won"), note };
  }
  if (number === tier.last) {
    const note = text("result.reached_end", { name: tier.name });
    return { name: "tier", medal: "trophy", title: text("result.tier_won"), note };
  }
  // Where a teacher chose relaxed play, the game does not talk children out of it.
  const nudge = site.play.relaxed ? "" : text("result.relaxed");
  const note = relaxed ? nudge : hinted ? text("result.hinted") : "";
  return { name: "win", medal: "medal-win", title: text(`result.won_${stars}`), note };
}

/**
 * @param {number} stars
 * @param {string} label
 */
function starRow(stars, label) {
  const places = STAR_TIMES.map((time, index) => {
    const place = html("span", {}, sprite("icon-star", "socket"));
    place.style.setProperty("--lands", `${time}ms`);
    if (index < stars) place.append(sprite("icon-star-gold", "earned"));
    return place;
  });
  return html("div", { class: "stars", role: "img", "aria-label": label }, ...places);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {boolean} [record]
 */
function scoreBox(label, value, record = false) {
  const parts = [html("dt", {}, label), html("dd", {}, String(value))];
  return html("div", { class: record && "record" }, ...parts);
}

/** @param {Result} result */
function winScores({ score, best }) {
  const record = best > 0 && score > best;
  return html(
    "dl",
    { class: "scores" },
    scoreBox(text("play.score"), score),
    scoreBox(text(record ? "result.new_best" : "result.best"), Math.max(score, best), record),
  );
}

/**
 * @param {{reason: string, score: number, offerRelaxed: boolean, canReview: boolean}} loss
 * @param {Record<string, () => void>} actions
 */
export function showLoss({ reason, score, offerRelaxed, canReview }, actions) {
  const honours = [
    html("p", { id: "dialog-about", class: "small-print" }, text("result.encourage")),
    html("dl", { class: "scores" }, scoreBox(text("play.score"), score)),
  ];
  const decisions = [
    choices(
      button("restart", "restart", text("result.retry"), "large green"),
      offerRelaxed && button("relaxed", "relaxed", text("result.go_relaxed"), "wide magenta"),
      canReview && button("missed", "eye", text("result.missed"), "yellow"),
      button("stages", "stages", text("page.stages"), "cyan"),
    ),
  ];
  const look = "cyan";
  const sheet = medalSheet({ medal: "medal-lose", title: reason, look, honours, decisions });
  shield(openDialog(sheet, { name: "lose", actions, onDismiss: actions.missed }), ARRIVAL_MS.loss);
  emit({ type: "result", say: reason });
}
