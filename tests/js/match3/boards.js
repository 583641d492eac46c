import { start } from "../../../templates/js/match3/engine.js";

/** No line, and no swap that makes one. */
export const QUIET = "01234 23401 40123 12340 34012";

/** A game from rows of digits with spaces between them. `marks` gives a mark to a cell. */
export function gameOf(rules, drawing, { marks = {}, ...keys } = {}) {
  const board = drawing.split(" ");
  const stage = { size: board.length, kinds: 6, seed: 1, goal: 10000, board, ...keys };
  const state = start(rules, stage);
  for (const [cell, mark] of Object.entries(marks)) {
    state.cells[cell] = { kind: mark === "colour-bomb" ? null : state.cells[cell].kind, mark };
  }
  return state;
}

export const firstWave = ({ steps }) => steps.find((step) => step.type === "clear");
export const touched = (wave) => [...wave.changes.keys()].sort((a, b) => a - b);
export const types = ({ steps }) => steps.map((step) => step.type);
