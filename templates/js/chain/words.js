import { readDictionary } from "./dictionary.js";
import { findChain } from "./search.js";

const SHORTEST_WORD = 3;

/**
 * Word Search: a chain spells its tiles. This unpacks the dictionary, so call it once.
 * @param {string} frontCoded the accepted words
 * @returns {import("./rules.js").Rules}
 */
export function wordRules(frontCoded) {
  const accepted = readDictionary(frontCoded);
  return {
    join: (faces) => faces.join(""),
    leadsTo: (value, target) => String(target).startsWith(String(value)),
    minChain: ({ targets }) => Math.min(SHORTEST_WORD, ...targets.map(({ path }) => path.length)),
    isBonus: (value) => accepted.has(String(value)),
    forgivesRepeats: true,
    astray: "other",
  };
}

/**
 * A chain that spells what the player has typed, in either case; null if the board has none. Pass
 * all the letters each time, as one more letter may need another route.
 * @param {import("./rules.js").State} state
 * @param {string} typed
 * @returns {import("./rules.js").Chain | null}
 */
export function traceLetters({ stage, tiles, targets }, typed) {
  // Tiles are folded as well as keys, so that ß, which has no one-letter capital, finds itself.
  const fold = (/** @type {unknown} */ letter) =>
    String(letter).toLocaleUpperCase(stage.language ?? "en");
  const letters = [...typed.normalize("NFC")].map(fold);
  const shown = tiles.map(fold);
  const agrees = (/** @type {readonly number[]} */ chain) =>
    chain.every((cell, place) => shown[cell] === letters[place]);

  // A witness goes first: it is known to get to the end, whatever the search's budget.
  const begun = targets
    .filter(({ done, witness }) => !done && witness.length >= letters.length)
    .map(({ witness }) => witness.slice(0, letters.length))
    .find(agrees);
  if (begun) return begun;
  return findChain(stage, (chain) => {
    if (!agrees(chain)) return "dead";
    return chain.length === letters.length ? "found" : "onward";
  });
}
