// What each event sounds like. The tunes keep to C major and the runs to its pentatonic scale, so
// cues that overlap make a chord and not a clash.

/** @typedef {import("./synth.js").Note} Note */

/**
 * @typedef {object} SoundEvent any event of the game; a cue reads the figure that it needs
 * @property {string} type
 * @property {number} [length] select, deselect: tiles now in the chain
 * @property {number} [combo] match, bonus
 * @property {number} [seconds] countdown: whole seconds left
 * @property {number} [star] star: 1 to 3
 * @property {number} [depth] cascade: 1 for the swap's own lines
 */

const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch of a step on the pentatonic scale. @param {number} step */
const scale = (step) => 12 * Math.floor(step / 5) + PENTATONIC[step % 5];

/**
 * Pitches one after another, `gap` seconds apart.
 * @param {Note["voice"]} voice
 * @param {number[]} pitches
 * @param {{at?: number, gap?: number, length?: number, level?: number, slide?: number}} [shape]
 * @returns {Note[]}
 */
function run(voice, pitches, { at = 0, gap = 0.07, length = 0.35, level = 0.4, slide = 0 } = {}) {
  return pitches.map((pitch, i) => ({ voice, pitch, at: at + i * gap, length, level, slide }));
}

/** A glitter that lengthens as the combo heats up. @param {number} combo */
function glitter(combo) {
  const pitches = [24, 28, 31, 33, 36].slice(0, combo > 2 ? combo : 0);
  return run("bell", pitches, { at: 0.24, gap: 0.045, level: 0.14 });
}

/** @type {Record<string, (event: SoundEvent) => Note[]>} */
export const CUES = {
  click: () => run("marimba", [12], { length: 0.08, level: 0.25, slide: 3 }),
  select: ({ length = 1 }) => run("marimba", [scale(length + 1)], { length: 0.3 }),
  deselect: ({ length = 0 }) =>
    run("marimba", [scale(length + 1)], { length: 0.14, level: 0.25, slide: -2 }),
  full: () => run("marimba", [0, 0], { length: 0.08, level: 0.25 }),
  match: ({ combo = 1 }) => {
    const root = 4 + Math.min(combo, 6);
    return [
      ...run("bell", [root, root + 2, root + 4].map(scale), { length: 0.6 }),
      ...run("marimba", [scale(root) - 12], { length: 0.45 }),
      ...glitter(combo),
    ];
  },
  bonus: ({ combo = 1 }) => [
    ...run("bell", [19, 24], { gap: 0.09, length: 0.5, level: 0.35 }),
    ...glitter(combo),
  ],
  repeat: () => run("marimba", [7, 7], { gap: 0.11, length: 0.15, level: 0.3 }),
  miss: () => run("reed", [2, -3], { gap: 0.12, length: 0.28, slide: -1 }),
  hint: () => run("bell", [16, 21, 26], { gap: 0.09, length: 0.6, level: 0.2 }),
  countdown: ({ seconds = 10 }) =>
    run("marimba", seconds > 3 ? [seconds % 2 ? 14 : 19] : [24, 24], { gap: 0.12, length: 0.1 }),
  star: ({ star = 1 }) =>
    run("bell", [scale(7 + star * 2), scale(12 + star * 2)], {
      gap: 0.04,
      length: 0.8,
      level: 0.3,
    }),
  // The fanfare waits for the winning match to ring.
  won: () => [
    ...run("reed", [7, 12, 16, 19], { at: 0.25, gap: 0.1, level: 0.35 }),
    ...run("bell", [12, 16, 19, 24], { at: 0.68, gap: 0.012, length: 1.3, level: 0.22 }),
    ...run("marimba", [-5, 0], { at: 0.25, gap: 0.43, length: 0.7 }),
  ],
  lost: () => [
    ...run("reed", [12, 9, 5], { gap: 0.2, length: 0.5, level: 0.35 }),
    ...run("marimba", [-3, 0, 4], { at: 0.62, gap: 0.03, length: 1.2, level: 0.25 }),
  ],
  celebrate: () => [
    ...run("reed", [12, 16, 19, 17, 21, 24, 19, 23, 26], { gap: 0.11, level: 0.3 }),
    ...run("marimba", [0, 5, 7, 0], { gap: 0.33, length: 0.7 }),
    ...run("bell", [16, 19, 24, 28, 31, 36], { at: 1, gap: 0.05, length: 1.4, level: 0.18 }),
  ],
  swap: () => run("marimba", [7], { length: 0.16, level: 0.3, slide: 5 }),
  swapback: () => run("marimba", [9, 4], { gap: 0.1, length: 0.18, level: 0.3, slide: -2 }),
  cascade: ({ depth = 1 }) => {
    const root = 4 + Math.min(depth, 10);
    return run("bell", [root, root + 2].map(scale), { gap: 0.06, length: 0.45 });
  },
  special: () => run("bell", [12, 16, 19, 24, 28, 31], { gap: 0.04, level: 0.22 }),
  explosion: () => [
    ...run("air", [18], { length: 0.7, level: 1, slide: -36 }),
    ...run("reed", [-7], { length: 0.45, level: 0.6, slide: -20 }),
  ],
  crack: () => [
    ...run("air", [44, 48], { gap: 0.04, length: 0.07, level: 0.35 }),
    ...run("bell", [36], { length: 0.25, level: 0.15 }),
  ],
  quake: () => [
    ...run("air", [-12, -8, -14], { gap: 0.12, length: 0.6, level: 1 }),
    ...run("reed", [-17, -19, -17], { gap: 0.12, level: 0.35, slide: -3 }),
  ],
  poison: () => run("reed", [4, 3, 2], { gap: 0.08, length: 0.2, level: 0.3, slide: -3 }),
  whoosh: () => run("air", [6], { length: 0.5, level: 0.7, slide: 24 }),
};
