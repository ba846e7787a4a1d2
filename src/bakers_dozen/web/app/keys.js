// The keyboard.

import { slotHolding } from "../game/notation.js";
import { Cursor } from "../table/cursor.js";
import { dialogIsOpen } from "../ui/dialogs.js";
import { within } from "../ui/dom.js";
import { slotReading } from "../words/moves.js";

/** @import { TableView } from "../table/view.js" */
/** @import { App } from "./start.js" */

/** @type {Record<string, string>} */
const COMMANDS = { u: "undo", r: "redo", h: "hint", n: "new", m: "marks", w: "watch", "?": "keys" };
const REPEATING = ["u", "r", "arrowleft", "arrowright", "arrowup", "arrowdown"];
const TEXT_FIELDS = 'input:not([type="range"]), textarea';

/**
 * @param {App} app
 * @param {TableView} view
 * @param {(command: string) => void} run
 */
export function startKeys({ session, coach, player, note }, view, run) {
  const cursor = new Cursor(view, player);
  /** @type {Partial<Record<string, () => void>>} */
  const moving = {
    arrowleft: () => cursor.step(-1, 0),
    arrowright: () => cursor.step(1, 0),
    arrowup: () => cursor.step(0, -1),
    arrowdown: () => cursor.step(0, 1),
    home: () => cursor.jump(0),
    end: () => cursor.jump(-1),
  };
  /** @type {Partial<Record<string, () => void>>} */
  const pressing = { enter: () => cursor.play(), " ": () => cursor.pickUpOrPlay() };
  /** @type {Partial<Record<string, () => void>>} */
  const anywhere = {
    c: () => note.tell(slotReading(cursor.slot, cursor.cards, session.game)),
    escape() {
      if (cursor.cancel()) return;
      if (coach.mode) run("endReview");
    },
  };

  /** @param {KeyboardEvent} event */
  const actionFor = (event) => {
    const key = event.key.toLowerCase();
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return key === "z" && !event.altKey ? () => run(event.shiftKey ? "redo" : "undo") : null;
    }
    const action =
      (key in COMMANDS ? () => run(COMMANDS[key]) : anywhere[key]) ??
      (within(event, "select, input") ? null : moving[key]) ??
      (within(event, "select, input, a, button:not([data-slot])") ? null : pressing[key]);
    // A key held down must not deal, or play, again and again.
    return action && event.repeat && !REPEATING.includes(key) ? () => {} : action;
  };

  // A hint asked for by key brings the cursor to its card, so that Enter plays it.
  let byKey = false;
  addEventListener("pointerdown", () => {
    byKey = false;
  });
  coach.advised.listen(({ card }) => {
    const busy = coach.mode || dialogIsOpen() || document.activeElement?.matches(TEXT_FIELDS);
    if (card && byKey && !busy) cursor.goTo(slotHolding(session.position, card));
  });

  addEventListener("keydown", (event) => {
    if (dialogIsOpen() || within(event, TEXT_FIELDS)) return;
    byKey = true;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
    const { card } = coach.advice;
    if (card && event.key.toLowerCase() === "h") cursor.goTo(slotHolding(session.position, card));
  });
  // Firefox clicks a button when Space comes up, even if its going down was handled.
  view.element.addEventListener("keyup", (event) => event.preventDefault());
}
