import { find, prefersStillness } from "../dom.js";
import { ownFrame } from "../frames.js";

/** How long the winning move has the screen to itself. */
const LAST_LOOK_MS = 500;
const FADE_MS = 150;

/**
 * Clears a won stage away for its dialog. Opening one restyles all that is on show behind it, and
 * a whole board would make a slow phone stutter.
 * @param {HTMLElement} root
 */
export async function bowOut(root) {
  root.toggleAttribute("data-won", true);
  await ownFrame();
  const effects = find(document, "#effects");
  const duration = prefersStillness() ? 0 : FADE_MS;
  const [stageFade, effectsFade] = [root, effects].map((part) =>
    part.animate({ opacity: 0 }, { delay: LAST_LOOK_MS, duration, fill: "forwards" }),
  );
  await stageFade.finished;
  root.toggleAttribute("data-gone", true);
  effects.replaceChildren();
  effectsFade.cancel();
  await ownFrame();
}
