import { svg } from "../dom.js";
import { offset } from "./board.js";

/**
 * The tray under the pieces. It is drawn as the middles of the cells, bridged to their
 * neighbours: wide, round strokes then give a board of any shape a rim with soft corners.
 * @param {number[]} places
 * @param {number} size
 */
export function tray(places, size) {
  const floor = [...places, ...enclosed(places, size)];
  /** @type {(cell: number, right: number, down: number) => string} */
  const bar = (cell, right, down) => {
    const [x, y] = [(cell % size) + 0.25, Math.floor(cell / size) + 0.25];
    const reaches = floor.includes(offset(size, cell, right, down) ?? -1);
    return reaches ? `M${x} ${y}h${right + 0.5}v${down + 0.5}H${x}z` : "";
  };
  const middles = places.map((cell) => bar(cell, 0, 0)).join("");
  const d = floor.map((cell) => bar(cell, 0, 0) + bar(cell, 1, 0) + bar(cell, 0, 1)).join("");
  return svg(
    "svg",
    { class: "tray", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    ...["shadow", "rim", "floor"].map((name) => svg("path", { class: `tray-${name}`, d })),
    svg("path", { class: "tray-wells", d: middles }),
  );
}

/**
 * The holes that have pieces on both sides in their row. Strokes cannot round an inner corner, so
 * the tray runs on under these.
 * @param {number[]} places
 * @param {number} size
 */
function enclosed(places, size) {
  return Array.from({ length: size * size }, (_, cell) => cell).filter((cell) => {
    const row = places.filter((place) => Math.floor(place / size) === Math.floor(cell / size));
    return !row.includes(cell) && Math.min(...row) < cell && cell < Math.max(...row);
  });
}
