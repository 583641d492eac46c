// The bus between the game and everything that reacts to it: sound, effects, voice and hooks.

/**
 * Something that happened. Each listener takes the fields that it has a use for.
 * @typedef {object} Cue
 * @property {string} type Names the sound, if there is one. "match", "bonus" and "blast" also
 *   throw particles from `at`, and "miss" shakes it.
 * @property {number} [level] How far along: a chain's length, a combo, the depth of a cascade.
 * @property {Element[]} [at] Where on the screen it happened.
 * @property {string} [float] A few characters that rise from there, such as "+30".
 * @property {string} [say] A sentence for a screen reader.
 * @property {Record<string, string | number>} [detail] What a host page is told.
 */

/** @type {((cue: Cue) => void)[]} */
const listeners = [];

/** @param {(cue: Cue) => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

/** @param {Cue} cue */
export function emit(cue) {
  for (const listener of listeners) listener(cue);
}
