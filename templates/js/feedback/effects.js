// Particles, floating scores, shakes and confetti. They move by transform and opacity alone, which
// browsers animate off the main thread, so the game needs no frame loop.

import { find, flourish, html, prefersStillness } from "../dom.js";
import { onceDrawn, ownFrame } from "../frames.js";
import { toneAt } from "../screens/badges.js";

/** @typedef {{x: number, y: number}} Point */

const SHAKEN = ["miss", "swapback"];
/** A burst is two volleys, a frame apart. */
const PARTICLES_A_VOLLEY = 6;
/** The same for all, as each animation that ends by itself costs the page a frame. */
const PARTICLE_MS = 700;
/** A long cascade must not flood a slow phone. */
const MOST_PARTICLES = 30;
const CONFETTI = 36;
const CONFETTI_A_HANDFUL = 9;
const SHAPES = ["spark", "chip", "dot"];

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/** @param {number} index */
const particle = (index) =>
  html("i", { class: `particle ${SHAPES[index % SHAPES.length]} ${toneAt(index)}` });

/** @param {import("../events.js").Cue} cue */
export async function showEffects({ type, at = [], float }) {
  if (at.length === 0) return;
  const [boxes] = await Promise.all([onceDrawn(at), ownFrame()]);
  if (!at[0].isConnected) return;
  const layer = find(document, "#effects");
  const points = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  if (float) rise(layer, middleOf(points), float);
  if (SHAKEN.includes(type)) return at.forEach(shake);
  if (type === "time" || prefersStillness()) return;
  volley(layer, points, boxes[0].width);
  await ownFrame();
  volley(layer, points.reverse(), boxes[0].width);
}

/** @param {Point[]} points */
function middleOf(points) {
  const mean = (/** @type {"x" | "y"} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * The inside shakes, so that the place to touch stays where it is.
 * @param {Element} element
 */
function shake(element) {
  const transform = [0, -12, 12, -9, 9, -4, 0].map((x) => `translateX(${x}%) rotate(${x / 2}deg)`);
  flourish(element.firstElementChild ?? element, { transform }, { duration: 380 });
}

/**
 * @param {HTMLElement} layer
 * @param {HTMLElement} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} options
 */
function launch(layer, element, keyframes, options) {
  layer.append(element);
  element.animate(keyframes, options).onfinish = () => element.remove();
}

/**
 * @param {HTMLElement} layer
 * @param {Point[]} points
 * @param {number} reach
 */
function volley(layer, points, reach) {
  const count = Math.min(PARTICLES_A_VOLLEY, MOST_PARTICLES - layer.children.length);
  for (let i = 0; i < count; i++) {
    const { x, y } = points[i % points.length];
    const angle = between(0, 2 * Math.PI);
    const distance = reach * between(0.7, 1.6);
    const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const spin = between(-300, 300);
    /** @type {(along: number, fall: number, scale: number) => string} */
    const place = (along, fall, scale) =>
      `translate(${x + dx * along}px, ${y + dy * along + fall}px) rotate(${spin * along}deg) scale(${scale})`;
    const keyframes = [
      { transform: place(0, 0, 0.6), opacity: 1, easing: "ease-out" },
      { transform: place(0.85, 0, 1.3), opacity: 1, easing: "ease-in" },
      { transform: place(1, reach * 0.5, 0.3), opacity: 0 },
    ];
    launch(layer, particle(i), keyframes, { duration: PARTICLE_MS });
  }
}

/**
 * @param {HTMLElement} layer
 * @param {Point} point
 * @param {string} label
 */
function rise(layer, { x, y }, label) {
  const tone = /^[-−]/.test(label) ? "magenta" : "yellow";
  const floater = html("b", { class: `floater outlined ${tone}` }, label);
  const inside = Math.min(Math.max(x, 50), innerWidth - 50);
  // Near the top of the screen there is no room to rise, so it sinks.
  const way = y < 90 ? -1 : 1;
  /** @type {(lift: number, scale: number) => string} */
  const place = (lift, scale) =>
    `translate(${inside}px, ${y}px) translate(-50%, ${-50 - lift * way}%) scale(${scale})`;
  const keyframes = prefersStillness()
    ? [{ transform: place(50, 1) }, { transform: place(50, 1) }]
    : [
        { transform: place(0, 0.4), easing: "ease-out" },
        { transform: place(40, 1.2), offset: 0.18 },
        { transform: place(100, 1), opacity: 1, offset: 0.75 },
        { transform: place(130, 0.9), opacity: 0 },
      ];
  launch(layer, floater, keyframes, { duration: 950 });
}

/**
 * Throws paper behind a sheet, a handful to a frame.
 * @param {HTMLElement} sheet
 * @param {number} showers
 */
export async function throwConfetti(sheet, showers) {
  if (prefersStillness()) return;
  const layer = html("div", { class: "confetti" });
  sheet.before(layer);
  for (let i = 0; i < CONFETTI; i++) {
    if (i % CONFETTI_A_HANDFUL === 0) await ownFrame();
    const x = between(0, 100);
    const tumble = `rotate3d(1, ${between(-1, 1)}, 0.6,`;
    const keyframes = [
      { transform: `translate(${x}vw, -5vh) ${tumble} 0deg) scale(1.3)`, opacity: 1 },
      {
        transform: `translate(${x + between(-15, 15)}vw, 105vh) ${tumble} 900deg) scale(1.3)`,
        opacity: 1,
      },
    ];
    const timing = {
      duration: between(1900, 3200),
      delay: between(0, 1450),
      iterations: showers,
    };
    launch(layer, particle(i), keyframes, timing);
  }
}
