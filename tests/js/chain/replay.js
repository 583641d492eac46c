// Plays the games on standard input by the browser's rules, and prints the tiles after each chain.
// tests/difficulty/test_players.py compares them with the modelled player's.

import { json } from "node:stream/consumers";
import { play } from "../../../templates/js/chain/rules.js";
import { startSums, startWords } from "./stages.js";

const START = { math: startSums, word: startWords };

function replay({ stage, chains }) {
  let state = START[stage.mode](stage);
  const tiles = chains.map((chain) => {
    state = play(state, chain, 0).state;
    return state.tiles;
  });
  return { tiles, status: state.status };
}

console.log(JSON.stringify((await json(process.stdin)).map(replay)));
