// The rules that Math Sums and Word Search share. Every function is pure: `time` is the seconds of
// visible, unpaused play since the board appeared, measured by the caller.
import { starsFor } from "../stars.js";
import { isLegal } from "./build.js";
import { flip } from "./flip.js";

/** @typedef {readonly number[]} Chain cells, in the order chosen */
/** @typedef {number | string} Value a face, or what a chain of faces makes */

/**
 * @typedef {object} Stage a stage of the pack
 * @property {number} number
 * @property {number} tier
 * @property {number} size
 * @property {number} seconds
 * @property {number} max_chain
 * @property {number} [min_chain]
 * @property {string} [language]
 * @property {Value[][]} faces front and back of each cell
 * @property {{value: Value, path: number[], label?: string}[]} targets
 */

/**
 * @typedef {object} Rules what sets one chain mode apart
 * @property {(faces: Value[]) => Value} join what these faces make
 * @property {(value: Value, target: Value) => boolean} leadsTo whether more tiles could get there
 * @property {(stage: Stage) => number} minChain the shortest chain that counts as a submission
 * @property {(value: Value) => boolean} isBonus
 * @property {boolean} forgivesRepeats whether making a cleared target again is free
 * @property {"over" | "other"} astray the verdict on a chain that can reach no open target
 */

/**
 * @typedef {object} Scoring
 * @property {number} penalty_seconds
 * @property {number} combo_seconds
 * @property {number} combo_max
 * @property {number} tile_points
 * @property {number} bonus_points
 */

/** @typedef {{value: Value, label: string, witness: Chain, done: boolean}} Target */

/**
 * @typedef {object} State
 * @property {Stage} stage
 * @property {Rules} rules
 * @property {Scoring} scoring
 * @property {readonly number[]} thresholds
 * @property {boolean} relaxed
 * @property {number} minChain
 * @property {"playing" | "won" | "lost"} status
 * @property {readonly Value[]} tiles the face that each cell shows
 * @property {readonly Target[]} targets
 * @property {readonly Value[]} bonuses bonus words found so far
 * @property {number} score
 * @property {number} combo
 * @property {number | null} lastFind time of the last match or bonus of this combo
 * @property {number} penalty seconds lost to misses
 * @property {Chain} hint the cells that a hint now shows
 * @property {boolean} hinted
 * @property {number} stars 0 until won
 */

/**
 * @typedef {{type: "match", chain: Chain, value: Value, target: number, points: number,
 *     combo: number, flipped: Chain, held: Chain}
 *   | {type: "bonus", chain: Chain, value: Value, points: number, combo: number}
 *   | {type: "repeat", chain: Chain, value: Value}
 *   | {type: "miss", chain: Chain, value: Value, penalty: number}
 *   | {type: "hint", target: number, cells: Chain}
 *   | {type: "won", stars: number, score: number}
 *   | {type: "lost", missed: Target[]}} ChainEvent
 */

/** @typedef {{state: State, events: ChainEvent[]}} Outcome */

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {{scoring: Scoring, thresholds: readonly number[], relaxed?: boolean}} options
 *   `thresholds` are the tier's `stars`
 * @returns {State}
 */
export function start(stage, rules, { scoring, thresholds, relaxed = false }) {
  return {
    stage,
    rules,
    scoring,
    thresholds,
    relaxed,
    minChain: stage.min_chain ?? rules.minChain(stage),
    status: "playing",
    tiles: stage.faces.map(([front]) => front),
    targets: stage.targets.map(({ value, label, path }) => ({
      value,
      label: label ?? String(value),
      witness: path,
      done: false,
    })),
    bonuses: [],
    score: 0,
    combo: 1,
    lastFind: null,
    penalty: 0,
    hint: [],
    hinted: false,
    stars: 0,
  };
}

/**
 * Seconds on the clock: never below 0, and Infinity in relaxed play.
 * @param {State} state
 * @param {number} time
 */
export function timeLeft(state, time) {
  return state.relaxed ? Infinity : Math.max(0, state.stage.seconds - state.penalty - time);
}

/**
 * Let time pass: the stage is lost once the clock is out.
 * @param {State} state
 * @param {number} time
 * @returns {Outcome}
 */
export function tick(state, time) {
  if (state.status !== "playing" || timeLeft(state, time) > 0) return { state, events: [] };
  const missed = state.targets.filter((target) => !target.done);
  return { state: { ...state, status: "lost", hint: [] }, events: [{ type: "lost", missed }] };
}

/**
 * What a chain makes so far, and how that stands to the open targets.
 * @param {State} state
 * @param {Chain} chain
 * @returns {{value: Value, verdict: "under" | "right" | "over" | "other", ready: boolean}}
 *   `ready` says that the chain is long enough to submit
 */
export function read({ rules, tiles, targets, minChain }, chain) {
  const value = rules.join(chain.map((cell) => tiles[cell]));
  const open = targets.filter((target) => !target.done);
  const ready = chain.length >= minChain;
  if (ready && open.some((target) => target.value === value)) {
    return { value, verdict: "right", ready };
  }
  const onward = open.some((target) => rules.leadsTo(value, target.value));
  return { value, verdict: onward ? "under" : rules.astray, ready };
}

/**
 * Submit a chain. One that is too short is no submission, and gives no events.
 * @param {State} state
 * @param {Chain} chain
 * @param {number} time
 * @returns {Outcome}
 */
export function play(state, chain, time) {
  const unplayed = tick(state, time);
  if (unplayed.state.status !== "playing" || !isLegal(state.stage, chain)) return unplayed;
  const { value, verdict, ready } = read(state, chain);
  if (!ready) return unplayed;
  if (verdict === "right") return match(state, chain, value, time);
  if (isRepeat(state, value)) return { state, events: [{ type: "repeat", chain, value }] };
  if (state.rules.isBonus(value)) return bonus(state, chain, value, time);
  return miss(state, chain, value, time);
}

/** @typedef {(state: State, chain: Chain, value: Value, time: number) => Outcome} Move */

/** @type {Move} */
function match(before, chain, value, time) {
  const target = closestTarget(before, chain, value);
  const targets = before.targets.map((each, i) => (i === target ? { ...each, done: true } : each));
  const { state: turned, flipped, held } = flip({ ...before, targets, hint: [] }, chain);
  const combo = raisedCombo(before, time);
  const points = chain.length * before.scoring.tile_points * combo;
  const state = { ...turned, combo, lastFind: time, score: before.score + points };
  /** @type {ChainEvent} */
  const event = { type: "match", chain, value, target, points, combo, flipped, held };
  if (!targets.every((each) => each.done)) return { state, events: [event] };

  const stars = starsFor({ ...state, left: timeLeft(state, time), total: state.stage.seconds });
  return {
    state: { ...state, status: "won", stars },
    events: [event, { type: "won", stars, score: state.score }],
  };
}

/** @type {Move} */
function bonus(state, chain, value, time) {
  const combo = raisedCombo(state, time);
  const points = state.scoring.bonus_points * combo;
  const bonuses = [...state.bonuses, value];
  return {
    state: { ...state, bonuses, combo, lastFind: time, score: state.score + points },
    events: [{ type: "bonus", chain, value, points, combo }],
  };
}

/** @type {Move} */
function miss(before, chain, value, time) {
  const penalty = before.relaxed ? 0 : before.scoring.penalty_seconds;
  const charged = { ...before, combo: 1, lastFind: null, penalty: before.penalty + penalty };
  const { state, events } = tick(charged, time);
  return { state, events: [{ type: "miss", chain, value, penalty }, ...events] };
}

/**
 * Of the open targets with this value, the one whose witness the chain uses most: clearing that one
 * disturbs the others least.
 * @param {State} state
 * @param {Chain} chain
 * @param {Value} value
 */
function closestTarget({ targets }, chain, value) {
  const overlaps = targets.map((target) =>
    target.done || target.value !== value
      ? -1
      : target.witness.filter((cell) => chain.includes(cell)).length,
  );
  return overlaps.indexOf(Math.max(...overlaps));
}

/**
 * @param {State} state
 * @param {Value} value no open target's
 */
function isRepeat({ rules, targets, bonuses }, value) {
  const cleared = targets.some((target) => target.value === value);
  return bonuses.includes(value) || (cleared && rules.forgivesRepeats);
}

/**
 * @param {State} state
 * @param {number} time
 */
function raisedCombo({ combo, lastFind, scoring }, time) {
  const quick = lastFind !== null && time - lastFind <= scoring.combo_seconds;
  return Math.min(scoring.combo_max, combo + (quick ? 2 : 1));
}
