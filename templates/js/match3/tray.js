import { svg } from "../dom.js";
import { offset } from "./board.js";

/**
 * The tray under the pieces. It is drawn as the middles of the cells, bridged to their
 * neighbours: wide, round strokes then give a board of any shape a rim with soft corners.
 * @param {number[]} places
 * @param {number} size
 */
export function tray(places, size) {
  /** @type {(cell: number, right: number, down: number) => string} */
  const bar = (cell, right, down) => {
    const [x, y] = [(cell % size) + 0.25, Math.floor(cell / size) + 0.25];
    const reaches = places.includes(offset(size, cell, right, down) ?? -1);
    return reaches ? `M${x} ${y}h${right + 0.5}v${down + 0.5}H${x}z` : "";
  };
  const middles = places.map((cell) => bar(cell, 0, 0)).join("");
  const d = middles + places.map((cell) => bar(cell, 1, 0) + bar(cell, 0, 1)).join("");
  return svg(
    "svg",
    { class: "tray", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    ...["shadow", "rim", "floor"].map((name) => svg("path", { class: `tray-${name}`, d })),
    svg("path", { class: "tray-wells", d: middles }),
  );
}
