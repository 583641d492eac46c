// Loads a mode's scripts on first use, so that no mode waits for another's code or data.

import { html } from "./dom.js";

/** @typedef {{mode: import("./mode.js").Mode, stages: unknown[]}} LoadedMode */

/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();
/** @type {Map<string, LoadedMode>} */
const ready = new Map();

/** @returns {{modules: Record<string, any>, data: Record<string, any>}} what scripts have left */
export function parts() {
  return Reflect.get(window, "numwordParts");
}

/** @param {string} src */
function loadScript(src) {
  const loading =
    scripts.get(src) ??
    new Promise((onload, onerror) => {
      // With async off they download side by side, but run in order.
      document.head.append(
        Object.assign(html("script", { src }), { async: false, onload, onerror }),
      );
    });
  scripts.set(src, loading);
  return loading;
}

/**
 * The mode, if `loadMode` has finished with it.
 * @param {import("./site.js").ModeInfo} info
 */
export function loadedMode(info) {
  return ready.get(info.name);
}

/**
 * @param {import("./site.js").ModeInfo} info
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<LoadedMode | undefined>} nothing if it failed; another call tries again
 */
export async function loadMode(info, onProgress) {
  let done = 0;
  const step = () => {
    done += 1;
    onProgress?.(done / info.scripts.length);
  };
  await Promise.allSettled(info.scripts.map((src) => loadScript(src).then(step)));

  const mode = parts().modules[`modes/${info.name}.js`]?.mode;
  const stages = parts().data[info.name];
  if (done < info.scripts.length || !mode || !stages) {
    // A script that arrived may have needed one that did not, so all of them must run again.
    for (const src of info.scripts) scripts.delete(src);
  } else if (!ready.has(info.name)) {
    mode.prepare?.();
    ready.set(info.name, { mode, stages });
  }
  return ready.get(info.name);
}
