import { find } from "../dom.js";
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
  const fades = [root, effects].map((part) =>
    part.animate({ opacity: 0 }, { delay: LAST_LOOK_MS, duration: FADE_MS, fill: "forwards" }),
  );
  await fades[0].finished;
  root.toggleAttribute("data-gone", true);
  effects.replaceChildren();
  for (const fade of fades) fade.cancel();
  await ownFrame();
}
