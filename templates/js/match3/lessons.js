import { html } from "../dom.js";
import { text } from "../site.js";
import { picture } from "./pictures.js";

/**
 * A step of "How to play", with a little board as its picture.
 * @param {import("./round.js").Game} game
 * @param {string} key Its text, in the game's section.
 * @param {(Element | number | [number | null, import("./board.js").Mark])[]} items One, four or
 *   nine of them: kinds, kinds with marks, or other pictures.
 * @returns {import("../mode.js").Lesson}
 */
export function lesson(game, key, ...items) {
  const pictures = items.map((item) => {
    if (item instanceof Element) return item;
    const [kind, mark] = Array.isArray(item) ? item : [item];
    return picture(game, { kind, mark: mark ?? "plain" });
  });
  const board = html("div", { class: "sampler" }, ...pictures);
  board.style.setProperty("--size", String(Math.sqrt(items.length)));
  return { picture: board, text: text(`${game.name}.${key}`) };
}
