// The tests' own idea of a valid chain. It shares no code with the game, so one bug cannot be in both.

function touching(size, a, b) {
  const across = (a % size) - (b % size);
  const down = Math.trunc(a / size) - Math.trunc(b / size);
  return a !== b && across * across <= 1 && down * down <= 1;
}

const layouts = new Map();

function layout(size) {
  if (!layouts.has(size)) {
    const cells = [...Array(size * size).keys()];
    layouts.set(size, { cells, next: cells.map((a) => cells.filter((b) => touching(size, a, b))) });
  }
  return layouts.get(size);
}

const nothing = (value) => (typeof value === "number" ? 0 : "");

export function makes({ stage, tiles }, chain, value) {
  return (
    chain.length >= (stage.min_chain ?? 2) &&
    chain.length <= stage.max_chain &&
    new Set(chain).size === chain.length &&
    chain.every((cell, i) => i === 0 || touching(stage.size, chain[i - 1], cell)) &&
    chain.reduce((made, cell) => made + tiles[cell], nothing(value)) === value
  );
}

/** Offer each chain that makes `value` to `take`, until it returns true. */
function search({ stage, tiles }, value, order, take) {
  const { cells, next } = layout(stage.size);
  const largest = Math.max(...tiles);
  const hopeful =
    typeof value === "number"
      ? (sum, room) => sum <= value && sum + room * largest >= value
      : (word) => value.startsWith(word);
  const chain = [];
  const visit = (cell, before) => {
    const made = before + tiles[cell];
    const room = stage.max_chain - chain.length - 1;
    if (room < 0 || !hopeful(made, room) || chain.includes(cell)) return false;
    chain.push(cell);
    if (made === value && chain.length >= (stage.min_chain ?? 2) && take([...chain])) return true;
    if (room > 0 && order(next[cell]).some((other) => visit(other, made))) return true;
    chain.pop();
    return false;
  };
  order(cells).some((cell) => visit(cell, nothing(value)));
}

export function allChains(state, value) {
  const chains = [];
  const keep = (chain) => {
    chains.push(chain);
    return false;
  };
  search(state, value, (cells) => cells, keep);
  return chains;
}

/**
 * Any one of the valid chains, or null. A late Math target has tens of thousands, too many to list
 * at each move; a search in shuffled order can come upon every one of them first.
 */
export function anyChain(state, value, random) {
  let found = null;
  const keep = (chain) => {
    found = chain;
    return true;
  };
  search(state, value, (cells) => shuffled(cells, random), keep);
  return found;
}

function shuffled(items, random) {
  const result = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
