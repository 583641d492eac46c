import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";

const eslint = new ESLint({ cwd: fileURLToPath(new URL("../..", import.meta.url)) });

async function complaints(filePath, source) {
  const [{ messages }] = await eslint.lintText(source, { filePath });
  assert.ok(!messages.some((message) => message.fatal), "the sample must parse");
  return messages.map((message) => message.message);
}

const TOO_NEW = {
  "templates/js/sample.js": [
    "export const f = (list) => list.toSorted();",
    "export const f = (list) => list.with(0, 1);",
    "export const f = (list) => Object.groupBy(list, String);",
    "export const f = (a, b) => a.union(b);",
    "Promise.withResolvers();",
    "export const pattern = /(?<=a)b/;",
    "new Intl.Segmenter();",
    "requestIdleCallback(() => {});",
    "new DecompressionStream('gzip');",
    "export const f = (event) => event.getCoalescedEvents();",
    "document.body.inert = true;",
  ],
  "templates/css/sample.css": [
    "a { & b { color: red; } }",
    "a { b { color: red; } }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { color: oklch(70% 0.1 200); }",
    "a { height: 100dvh; }",
    "a { width: 10cqw; }",
    "a { overscroll-behavior: none; }",
    "a { user-select: none; }",
    "@container (min-width: 1px) { a { color: red; } }",
    "@media (width >= 600px) { a { color: red; } }",
    "@property --a { syntax: '*'; inherits: false; }",
  ],
};

for (const [path, sources] of Object.entries(TOO_NEW)) {
  for (const source of sources) {
    test(`the floor check refuses ${source}`, async () => {
      assert.notDeepEqual(await complaints(path, source), []);
    });
  }
}

test("the floor check passes what the oldest browsers have", async () => {
  const script = "export const f = (list) => structuredClone(list.map(String).at(-1));";
  const sheet = "a:has(b) { aspect-ratio: 1; -webkit-user-select: none; user-select: none; }";
  assert.deepEqual(await complaints("templates/js/sample.js", script), []);
  assert.deepEqual(await complaints("templates/css/sample.css", sheet), []);
});
