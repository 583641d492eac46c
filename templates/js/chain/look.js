// What a chain mode tells the shared view. This file holds types only.

/**
 * @typedef {object} Look
 * @property {string} name The mode's section of the text.
 * @property {boolean} totals Whether a chain makes something that its tiles do not already show.
 * @property {(state: import("./rules.js").State, typed: string) => import("./rules.js").Chain | null} [trace]
 *   Finds the chain for what a player types.
 */

export {};
