// Spreading a move's work over frames, so that a slow phone keeps up with the finger.

/**
 * Waits for the next frame, and gives the boxes that it drew. Asking for them at once would make
 * the browser lay the page out in the middle of a move, and again after it.
 * @param {Element[]} elements
 * @returns {Promise<DOMRectReadOnly[]>}
 */
export function onceDrawn(elements) {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      resolve(entries.map((entry) => entry.boundingClientRect));
    });
    for (const element of elements) observer.observe(element);
  });
}

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/** Waits in line. Each frame lets one caller go on, so no frame has two callers' work to draw. */
export function ownFrame() {
  lastInLine = lastInLine.then(() => onceDrawn([document.body]));
  return lastInLine;
}
