// The share dialog.

import { linkTo, MOST_LINK_MOVES } from "../game/links.js";
import { resultLine } from "../words/results.js";
import { say } from "../words/say.js";
import { openDialog } from "./dialogs.js";
import { find, findAll } from "./dom.js";

/** @import { Session } from "../game/session.js" */
/** @import { Settings } from "../storage/settings.js" */

export function startSharing() {
  for (const button of findAll("[data-copy]")) {
    button.addEventListener("click", async () => {
      const field = find(`#${button.dataset.copy}`, HTMLTextAreaElement);
      const status = find("#share .status");
      try {
        await navigator.clipboard.writeText(field.value);
        status.textContent = say("share.copied");
      } catch {
        // The clipboard needs https, and the browser's consent.
        field.select();
        status.textContent = say("share.selected");
      }
    });
  }
}

/**
 * @param {Session} session
 * @param {Settings} settings
 */
export function openShare({ spot, attempt, looking, position }, settings) {
  const deal = linkTo(location.href, { ...spot, moves: [] }, looking?.elsewhere ? {} : attempt);
  const won = position.state === "won" && !looking;
  const fits = spot.moves.length <= MOST_LINK_MOVES;
  const texts = {
    result: won ? `${resultLine(attempt, settings.values.clock)} ${deal}` : "",
    deal,
    position: spot.moves.length > 0 && fits ? linkTo(location.href, spot) : "",
  };
  for (const [name, text] of Object.entries(texts)) {
    const field = find(`#share-${name}`, HTMLTextAreaElement);
    field.value = text;
    /** @type {HTMLElement} */ (field.parentElement).hidden = !text;
  }
  openDialog("share");
  if (!fits) find("#share .status").textContent = say("share.tooLong");
}
