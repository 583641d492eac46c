// The strip that shows the chain so far: a slot for each tile up to the cap, and how it stands.

import { button, html, setAttributes } from "../dom.js";
import { site, text } from "../site.js";
import { typeFor, written } from "./lettering.js";
import { read } from "./rules.js";

export class ReadoutView {
  #look;
  #slots;
  #figure = html("b");
  #caption = html("small");
  #spoken = html("span", { class: "unseen" });
  #card;
  #frame = 0;

  /**
   * @param {HTMLElement} status
   * @param {import("./rules.js").State} state
   * @param {import("./look.js").Look} look
   */
  constructor(status, state, look) {
    const cap = state.stage.max_chain;
    this.#look = look;
    this.#slots = Array.from({ length: cap }, () => html("span"));
    this.button = button("submit", "check", text("chain.submit"), "round green");
    const kind = { "data-plus": look.totals && cap <= 5, ...typeFor(state.stage) };
    const slots = html("div", { ...kind, class: "slots", "aria-hidden": "true" }, ...this.#slots);
    const verdict = html("p", { class: "verdict" }, this.#figure, " ", this.#caption);
    const attributes = { class: "readout", "data-reading": true };
    this.#card = html("div", attributes, slots, this.#spoken, verdict, this.button);
    this.#card.style.setProperty("--cap", String(cap));
    status.append(this.#card);
    this.show(state, []);
  }

  /**
   * @param {import("./rules.js").State} state
   * @param {import("./rules.js").Chain} chain
   * @param {boolean} [revealing] Shows the total even where the site hides it.
   * @returns {string} the same in words
   */
  show(state, chain, revealing = false) {
    const { name, totals } = this.#look;
    const live = chain.length > 0;
    const judged = live && (site.play.running_sum || revealing);
    const { value, verdict } = read(state, chain);
    const faces = chain.map((cell) => written(state.stage, state.tiles[cell]));
    const count = { count: chain.length, cap: state.stage.max_chain };
    const remark = judged ? this.#remark(verdict) : "";

    // Beside "Match!", 5/7 would read as a match in part.
    const counted = live && !remark ? text("chain.count", count) : "";
    const rule = state.minChain === count.cap ? "chain.cap_exact" : "chain.cap";

    this.#afterTiles(() => {
      this.#slots.forEach((slot, index) => {
        const face = faces[index] ?? "";
        if (slot.textContent !== face) slot.textContent = face;
      });
      this.#figure.textContent = judged && totals ? String(value) : counted;
      setAttributes(this.#figure, { "data-count": !(judged && totals) });
      this.#caption.textContent = live ? remark : text(rule, count);
      this.#spoken.textContent = faces.join(totals ? " + " : "");
    });
    setAttributes(this.#card, {
      "data-live": live,
      "data-value": live && (judged || !totals) && value,
      "data-verdict": judged && verdict,
    });
    const tiles = faces.join(totals ? " + " : " ");
    return judged ? `${text(`${name}.reading`, { tiles, value })} ${remark}` : tiles;
  }

  /**
   * The tiles answer the finger first. The text follows in the next frame that they leave free.
   * @param {() => void} write
   */
  #afterTiles(write) {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(write);
    });
  }

  /** @param {string} verdict */
  #remark(verdict) {
    if (verdict === "right") return text("chain.right");
    return this.#look.totals ? text(`${this.#look.name}.${verdict}`) : "";
  }
}
