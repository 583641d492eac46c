// Chromium lets a new page's garbage pile up for half a minute, and then collects it in one long
// task in the middle of a stage. Once it has collected, it does so little and often.

/** What V8 lets a page allocate before its first collection. */
const ALLOWANCE_BYTES = 64 * 2 ** 20;

/** Spends the allowance before play. The buffer is never written, so it takes no real memory. */
export function collectGarbageEarly() {
  const isChromium = "memory" in performance;
  if (isChromium) new ArrayBuffer(ALLOWANCE_BYTES);
}
