// What all the dialogs share.

import { Signal } from "../game/signal.js";
import { find, findAll, within } from "./dom.js";

/** @type {Signal<HTMLDialogElement | null>} Sends the dialog that is now open, if any. */
export const dialogToggled = new Signal();

const openOne = () => document.querySelector(/** @type {"dialog"} */ ("dialog[open]"));

export function startDialogs() {
  // A dialog has no padding, so an event on the element itself is on its backdrop. A press that
  // began inside, such as one that selects text, does not close it by ending outside.
  let beganInside = false;
  document.addEventListener("pointerdown", (event) => {
    beganInside = Boolean(within(event, "dialog > *"));
  });
  document.addEventListener("click", (event) => {
    const onBackdrop = event.target === openOne() && !beganInside;
    if (onBackdrop || within(event, "[data-close]")) closeDialog();
  });
  new MutationObserver(() => dialogToggled.send(openOne())).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
}

export const dialogIsOpen = () => openOne() !== null;

export function closeDialog() {
  openOne()?.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialog();
  for (const status of findAll("dialog .status")) status.textContent = "";
  find(`#${id}`, HTMLDialogElement).showModal();
  // Not by `autofocus`, which browsers refuse in another site's frame.
  find(`#${id}-title`).focus();
}
