/**
 * Math Sums: a chain makes the sum of its tiles.
 * @type {import("./rules.js").Rules}
 */
export const sumRules = {
  join: (faces) => faces.map(Number).reduce((sum, face) => sum + face, 0),
  // An equal sum still leads there, as a chain that is too short may go on over a 0.
  leadsTo: (value, target) => value <= target,
  minChain: () => 2,
  isBonus: () => false,
  forgivesRepeats: false,
  astray: "over",
};
