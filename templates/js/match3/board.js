// A board is a square of cells, numbered row by row. A hole or a gap holds null.

/**
 * @typedef {"plain" | "iced" | "cracked" | "poison" | "row" | "column" | "colour-bomb"} Mark
 * @typedef {{readonly kind: number | null, readonly mark: Mark}} Piece A colour bomb has no kind.
 * @typedef {(Piece | null)[]} Cells
 * @typedef {[from: number, to: number]} Swap
 */

/** @param {Cells} cells */
export const sizeOf = (cells) => Math.sqrt(cells.length);

/** @type {(cells: Cells, cell: number) => number | null} */
export const kindAt = (cells, cell) => cells[cell]?.kind ?? null;

/** @type {(size: number, cell: number) => number[]} */
export const rowOf = (size, cell) =>
  Array.from({ length: size }, (_, at) => cell - (cell % size) + at);

/** @type {(size: number, cell: number) => number[]} */
export const columnOf = (size, cell) =>
  Array.from({ length: size }, (_, at) => (cell % size) + at * size);

/** @param {Cells} cells */
export const filledCells = (cells) => [...cells.keys()].filter((cell) => cells[cell]);

/** @param {Piece | null | undefined} piece */
export const isLoose = (piece) => !!piece && piece.mark !== "iced" && piece.mark !== "cracked";

/**
 * The cell so many columns and rows away, or null beyond the edge.
 * @type {(size: number, cell: number, right: number, down: number) => number | null}
 */
export const offset = (size, cell, right, down) => {
  const column = (cell % size) + right;
  const row = Math.floor(cell / size) + down;
  return Math.min(column, row) < 0 || Math.max(column, row) >= size ? null : row * size + column;
};

/** @type {(size: number, a: number, b: number) => boolean} */
export const areNeighbours = (size, a, b) =>
  [offset(size, Math.min(a, b), 1, 0), offset(size, Math.min(a, b), 0, 1)].includes(Math.max(a, b));

/** @type {(cells: Cells, swap: Swap) => boolean} */
export const canSwap = (cells, [from, to]) =>
  areNeighbours(sizeOf(cells), from, to) && isLoose(cells[from]) && isLoose(cells[to]);

/** @type {(cells: Cells, swap: Swap) => Cells} */
export const exchanged = (cells, [from, to]) => {
  const next = [...cells];
  next[from] = cells[to] ?? null;
  next[to] = cells[from] ?? null;
  return next;
};

/**
 * Every run of three or more of a kind: those in rows, then those in columns.
 * @param {Cells} cells
 * @returns {number[][]}
 */
export function findLines(cells) {
  const size = sizeOf(cells);
  const lines = [];
  for (const step of [1, size]) {
    for (let first = 0; first < cells.length; first++) {
      const kind = kindAt(cells, first);
      const place = step === 1 ? first % size : Math.floor(first / size);
      if (kind === null || (place > 0 && kindAt(cells, first - step) === kind)) continue;
      let length = 1;
      while (place + length < size && kindAt(cells, first + length * step) === kind) length++;
      if (length >= 3) lines.push(Array.from({ length }, (_, at) => first + at * step));
    }
  }
  return lines;
}

/**
 * Which way pieces fall on a board turned clockwise by `angle` degrees: the grid direction
 * nearest the screen's down.
 * @param {number} angle
 */
export function gravity(angle) {
  const quarter = Math.floor((angle + 45) / 90) & 3;
  const sign = quarter < 2 ? 1 : -1;
  return quarter % 2 ? { right: sign, down: 0 } : { right: 0, down: sign };
}

/**
 * The tracks that pieces fall along, each from its lowest cell up.
 * @type {(size: number, angle: number) => number[][]}
 */
export const lanes = (size, angle) => {
  const { right, down } = gravity(angle);
  return Array.from({ length: size }, (_, at) => {
    const track = right ? rowOf(size, at * size) : columnOf(size, at);
    return right + down > 0 ? track.reverse() : track;
  });
};
