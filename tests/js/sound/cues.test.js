import assert from "node:assert/strict";
import { test } from "node:test";
import { CUES } from "../../../templates/js/sound/cues.js";

const rises = (type, figure, upTo) =>
  Array.from({ length: upTo }, (_, i) => CUES[type]({ [figure]: i + 1 })[0].pitch).every(
    (pitch, i, all) => i === 0 || pitch > all[i - 1],
  );

test("the pitch climbs with the chain, the combo, the stars and a cascade", () => {
  assert.ok(rises("select", "length", 16));
  assert.ok(rises("match", "combo", 5));
  assert.ok(rises("star", "star", 3));
  assert.ok(rises("cascade", "depth", 10));
});

test("no cue turns shrill, however far a combo or a cascade goes", () => {
  for (const [type, cue] of Object.entries(CUES)) {
    const notes = cue({ length: 16, combo: 99, depth: 99, star: 3, seconds: 1 });
    const tones = notes.filter((note) => note.voice !== "air");
    assert.ok(notes.length > 0 && tones.every(({ pitch }) => pitch <= 48), type);
  }
});
