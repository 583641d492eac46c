// The ideas that a stage may bring, beyond making a target with touching tiles.

/** @typedef {import("./contract.js").Stage} Stage */
/** @typedef {"question" | "gaps" | "initial" | "jumble" | "clue"} PromptKind */
/** @typedef {PromptKind | "cover" | "listen" | "digits" | "hidden_total" | "tiles" | "via" | "minus" | "holes"} Idea */

export const GAP = "_";

/** @type {Idea[]} Those that a stage cannot be won without come first. */
const IN_ORDER = [
  "tiles",
  "via",
  "question",
  "initial",
  "jumble",
  "gaps",
  "clue",
  "digits",
  "cover",
  "listen",
  "minus",
  "hidden_total",
  "holes",
];

/** @param {string} sign */
const isLetterOrGap = (sign) => /[\p{L}_]/u.test(sign);

/**
 * How a target's prompt hides its value, if it has one.
 * @param {import("./contract.js").PackTarget} target
 * @param {Stage["ask"]} [ask] The stage's, which leaves nothing to guess.
 * @returns {PromptKind | undefined}
 */
export function promptKind({ value, prompt }, ask) {
  if (!prompt) return undefined;
  if (ask) return ask === "clue" ? ask : "gaps";
  if (typeof value === "number") return "question";
  const [letters, shown] = [[...value], [...prompt]];
  if (shown.includes(GAP) && shown.filter(isLetterOrGap).length === letters.length)
    return /^[^_]__+$/u.test(prompt) ? "initial" : "gaps";
  return String(shown.sort()) === String(letters.sort()) ? "jumble" : "clue";
}

/**
 * Whether a word is as good an answer to a target's gaps or jumble as the target itself.
 * @param {import("./contract.js").Value} word
 * @param {import("./contract.js").PackTarget} target
 */
export function fitsPrompt(word, target) {
  const [letters, shown] = [[...String(word)], [...(target.prompt ?? "")]];
  if (promptKind(target) === "jumble") return String(letters.sort()) === String(shown.sort());
  const fills = shown.every((sign, place) => sign === GAP || sign === letters[place]);
  return fills && letters.length === shown.length;
}

/**
 * @param {Stage} stage
 * @param {import("./contract.js").PackTarget} target
 */
function askedBy({ ask }, target) {
  if (ask === "clue" && /^\d+$/.test(String(target.value))) return "digits";
  return ask ?? promptKind(target);
}

/**
 * @param {Stage[]} stages
 * @param {(stage: Stage) => boolean} hidesTotal
 * @returns {Idea[]} those that any of the stages has
 */
export function ideasIn(stages, hidesTotal) {
  const found = new Set(
    stages.flatMap((stage) => [
      hidesTotal(stage) && "hidden_total",
      stage.holes?.length && "holes",
      stage.faces.some((faces) => faces.some((face) => Number(face) < 0)) && "minus",
      ...stage.targets.flatMap((target) => [
        target.tiles !== undefined && "tiles",
        target.via !== undefined && "via",
        askedBy(stage, target),
      ]),
    ]),
  );
  return IN_ORDER.filter((idea) => found.has(idea));
}

/**
 * The ideas of a stage that are in no earlier one that the player has cleared, as a link may skip
 * some. A stage from outside the mode has only new ones.
 * @param {Stage} stage
 * @param {Stage[]} stages The mode's.
 * @param {(stage: Stage) => boolean} hidesTotal
 * @param {(stage: number) => boolean} hasCleared
 */
export function newIdeas(stage, stages, hidesTotal, hasCleared) {
  // Each section of a teacher's list explains itself.
  const earlier = stages
    .slice(0, Math.max(stages.indexOf(stage), 0))
    .filter((each) => hasCleared(each.number) && (!stage.ask || each.tier === stage.tier));
  /** @param {Idea} idea */
  const wasMet = (idea) => earlier.some((each) => ideasIn([each], hidesTotal).includes(idea));
  return ideasIn([stage], hidesTotal).filter((idea) => !wasMet(idea));
}
