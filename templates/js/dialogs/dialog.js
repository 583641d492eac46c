// One modal dialog at a time, made when it opens and removed when it closes.

import { button, find, html, onAction, prefersStillness, sprite } from "../dom.js";
import { ownFrame } from "../frames.js";
import { text } from "../site.js";

const FADE_MS = 250;

/** @type {HTMLDialogElement | null} */
let current = null;
/** @type {Element | null} what had the focus before the first of a run of dialogs */
let opener = null;

/**
 * @param {HTMLElement} sheet The card. Its h2 names the dialog.
 * @param {object} options
 * @param {string} options.name Its `data-dialog`.
 * @param {Record<string, (control: HTMLElement) => void>} options.actions
 * @param {() => void} [options.onDismiss] What Escape and the close button do.
 */
export function openDialog(sheet, { name, actions, onDismiss = closeDialog }) {
  if (!current) opener = document.activeElement;
  current?.remove();
  const attributes = {
    "data-dialog": name,
    "aria-labelledby": "dialog-title",
    "aria-describedby": sheet.querySelector("#dialog-about") && "dialog-about",
  };
  const dialog = html("dialog", attributes, sheet);
  current = dialog;
  onAction(dialog, { ...actions, close: onDismiss });
  dialog.addEventListener("close", () => {
    if (current === dialog) onDismiss();
  });
  document.body.prepend(dialog);
  dialog.showModal();

  return dialog;
}

/**
 * Fills a dialog's sheet a part to a frame, while its entrance waits. A slow phone cannot draw it
 * all at once without a stutter.
 * @param {HTMLElement} sheet
 * @param {() => HTMLDialogElement} open Puts it in the page.
 */
export async function assemble(sheet, open) {
  // With no entrance to hide it, a sheet that came in parts would jump. It fades in whole.
  const still = prefersStillness();
  const inner = still ? [] : sheet.querySelectorAll("#dialog-about, .decisions > *");
  const parts = [sheet, ...inner];
  for (const part of parts) part.classList.add("to-come");
  sheet.style.animationPlayState = "paused";
  const dialog = open();
  if (still) dialog.animate({ opacity: [0, 1] }, FADE_MS);
  for (const part of parts) {
    await ownFrame();
    part.classList.remove("to-come");
  }
  await ownFrame();
  sheet.style.animationPlayState = "";
  find(sheet, "button").focus();
}

/**
 * Takes the taps that were meant for the board, until a dialog's sheet has arrived.
 * @param {HTMLDialogElement} dialog
 * @param {number} delay Milliseconds.
 */
export function shield(dialog, delay) {
  const cover = dialog.appendChild(html("div", { class: "shield" }));
  cover.animate(null, { delay }).onfinish = () => cover.remove();
  return dialog;
}

export function closeDialog() {
  if (!current) return;
  current.remove();
  current = null;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/**
 * A card with a title, a close button and a body that scrolls.
 * @param {string} title
 * @param {string} tone
 * @param {HTMLElement[]} parts
 */
export function scrollingSheet(title, tone, ...parts) {
  const bar = html(
    "div",
    { class: "sheet-bar" },
    html("h2", { id: "dialog-title", class: "outlined" }, title),
    button("close", "close", text("page.close"), "round"),
  );
  return html("div", { class: `sheet card scrolling ${tone}` }, bar, ...parts);
}

/**
 * A card under a medal: what happened, then what to do about it.
 * @param {object} parts
 * @param {string} parts.medal An icon's name.
 * @param {string} parts.title
 * @param {string} parts.look Classes for the card.
 * @param {boolean} [parts.rays]
 * @param {HTMLElement[]} [parts.honours]
 * @param {HTMLElement[]} parts.decisions
 */
export function medalSheet({ medal, title, look, rays = false, honours = [], decisions }) {
  const picture = html("div", { class: "medal" }, sprite(`icon-${medal}`, ""));
  if (rays) picture.prepend(html("div", { class: "rays" }));
  return html(
    "div",
    { class: `sheet card medalled ${look}` },
    html(
      "div",
      { class: "honours" },
      picture,
      html(
        "h2",
        { id: "dialog-title", class: "ribbon" },
        html("span", { class: "outlined" }, title),
      ),
      ...honours,
    ),
    html("div", { class: "decisions" }, ...decisions),
  );
}

/** @param {(HTMLElement | false)[]} buttons */
export function choices(...buttons) {
  return html("div", { class: "choices" }, ...buttons.filter((each) => each !== false));
}

/**
 * An on-off switch.
 * @param {string} action
 * @param {boolean} on
 * @param {string} label
 * @param {string} [about]
 */
export function toggle(action, on, label, about) {
  return html(
    "button",
    { type: "button", class: "switch", "data-action": action, "aria-pressed": String(on) },
    html("span", {}, label, ...(about ? [" ", html("small", {}, about)] : [])),
    html("i", {}, sprite("icon-check")),
  );
}
