// Addresses: #/ is the lobby, #/math a stage select, #/math/37 a stage.

/** @type {(path: string[]) => void} */
let show = () => {};
/** @type {string | null} */
let shown = null;

/** @param {(string | number)[]} path */
export function addressOf(...path) {
  return `#/${path.join("/")}`;
}

function follow() {
  if (location.hash === shown) return;
  shown = location.hash;
  show(shown.slice(1).split("/").filter(Boolean));
}

/**
 * Shows the screen for the current address, now and whenever it changes.
 * @param {(path: string[]) => void} showPath
 */
export function followRoutes(showPath) {
  show = showPath;
  window.addEventListener("hashchange", follow);
  follow();
}

/** @param {(string | number)[]} path */
export function go(...path) {
  location.hash = addressOf(...path);
  follow();
}

/**
 * Like `go`, but Back skips the address that led here.
 * @param {(string | number)[]} path
 */
export function redirect(...path) {
  location.replace(addressOf(...path));
  follow();
}
