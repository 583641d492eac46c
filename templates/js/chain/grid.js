// Cells are numbered row by row from 0, on a square board.

/**
 * Whether two cells touch, by a side or a corner.
 * @param {number} size
 * @param {number} a
 * @param {number} b
 */
export function areNeighbours(size, a, b) {
  const rows = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const columns = Math.abs((a % size) - (b % size));
  return Math.max(rows, columns) === 1;
}

/**
 * The cells that touch `cell`, in rising order.
 * @param {number} size
 * @param {number} cell
 */
export function neighbours(size, cell) {
  return [-size, 0, size]
    .flatMap((row) => [cell + row - 1, cell + row, cell + row + 1])
    .filter((other) => other >= 0 && other < size * size && areNeighbours(size, cell, other));
}
