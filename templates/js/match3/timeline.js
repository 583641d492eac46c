import { ownFrame } from "../frames.js";

/**
 * An animation to run: the element, its keyframes and its timing.
 * @typedef {[Element, Keyframe[] | PropertyIndexedKeyframes, KeyframeAnimationOptions]} Motion
 */

/** Runs the animations that a move waits for. Holding it holds the move, wherever it has got to. */
export class Timeline {
  /** @type {Animation[]} */
  #running = [];
  #held = false;

  /**
   * Sets motions off. Each keeps its last frame until all have ended.
   * @param {Motion[]} motions
   */
  start(motions) {
    for (const [element, keyframes, timing] of motions) {
      this.#running.push(element.animate(keyframes, { fill: "both", ...timing }));
    }
    if (this.#held) this.hold();
  }

  /** Waits for all that was started, and leaves it on its last frame. */
  finished() {
    return Promise.all(this.#running.map((animation) => animation.finished));
  }

  /** Waits for all that was started, and takes it off. */
  async end() {
    await this.finished();
    // They end in the middle of a frame, which has no time for the next step as well.
    await ownFrame();
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  hold() {
    this.#held = true;
    for (const animation of this.#running) {
      if (animation.playState === "running") animation.pause();
    }
  }

  release() {
    this.#held = false;
    for (const animation of this.#running) {
      if (animation.playState === "paused") animation.play();
    }
  }
}
