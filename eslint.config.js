// ESLint has one job here: to hold the game to the browsers in .browserslistrc. Biome does the rest.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

const afterEs2022 = {
  ...esx.configs["flat/restrict-to-es2022"].rules,
  ...esx.configs["flat/no-new-in-esnext"].rules,
};

// Without types, `array.map` looks like an iterator helper. tsc, held to ES2022, tells them apart.
const iteratorHelpers = Object.keys(afterEs2022).filter((rule) => /iterator-prototype/.test(rule));

// eslint-plugin-compat sees globals only, so members of DOM objects are listed by name.
const newerMembers = [
  "cancelAndHoldAtTime",
  "checkVisibility",
  "getCoalescedEvents",
  "hidePopover",
  "inert",
  "roundRect",
  "showPopover",
  "startViewTransition",
  "togglePopover",
];

const scripts = {
  files: ["templates/**/*.js"],
  plugins: { compat, "es-x": esx },
  settings: { "es-x": { aggressive: true }, lintAllEsApis: true },
  rules: {
    ...afterEs2022,
    ...Object.fromEntries(iteratorHelpers.map((rule) => [rule, "off"])),
    "compat/compat": "error",
    // Part of ES2022, but only in Safari 16.4.
    "es-x/no-class-static-block": "error",
    "es-x/no-regexp-lookbehind-assertions": "error",
    "no-restricted-properties": [
      "error",
      ...newerMembers.map((property) => ({ property, message: "It is above the browser floor." })),
    ],
  },
};

// The floor has these only as -webkit-NAME.
const prefixed = ["backdrop-filter", "mask-image", "user-select"];
const unprefixed = prefixed.map((name) => ({
  selector: `Block:not(:has(Declaration[property="-webkit-${name}"])) > [property="${name}"]`,
  message: `The browser floor needs -webkit-${name} too.`,
}));

// Newer than Baseline 2021, yet in every browser of the floor.
const supported = [
  "appearance",
  "color-scheme",
  "contain",
  "outline",
  "rotate",
  "scale",
  "translate",
];

// A browser that lacks one of these skips it, and the game looks and plays the same.
const harmless = [
  "accent-color",
  "content-visibility",
  "forced-color-adjust",
  "print-color-adjust",
  "scroll-behavior",
  "text-size-adjust",
];

// All that was Baseline by 2021 is in every browser of the floor.
const styles = {
  files: ["templates/**/*.css"],
  plugins: { css },
  language: "css/css",
  rules: {
    "no-restricted-syntax": [
      "error",
      ...unprefixed,
      { selector: "Rule Rule, Rule Atrule", message: "Nesting is above the browser floor." },
      { selector: "FeatureRange", message: "Range syntax is above the browser floor." },
    ],
    "css/use-baseline": [
      "error",
      {
        available: 2021,
        allowAtRules: ["layer", "page"], // without @page, a worksheet gets the printer's margins
        allowSelectors: ["has", "focus-visible", "backdrop", "file-selector-button"],
        allowMediaConditions: ["forced-colors", "prefers-contrast"],
        allowProperties: [...supported, ...harmless, ...prefixed],
        allowPropertyValues: {
          "align-content": ["start", "end"],
          "background-clip": ["text"],
          "overflow-wrap": ["anywhere"],
        },
      },
    ],
  },
};

export default [scripts, styles];
