// The table, for a screen reader: the names of its piles, and news of what happens there. A setting
// says how much to tell.

import { cardOf, coveredBy, slotsOf } from "../game/notation.js";
import { announce } from "../ui/announcer.js";
import { mark } from "../ui/dom.js";
import { moveText, slotName, slotReading, slotSummary, whereText } from "../words/moves.js";
import { titleOf } from "../words/results.js";
import { say } from "../words/say.js";

/** @import { Move } from "../engine/types.js" */
/** @import { Slot } from "../game/notation.js" */
/** @import { Change, Session } from "../game/session.js" */
/** @import { Values } from "../storage/settings.js" */
/** @import { Hand, Held } from "../table/hand.js" */
/** @import { TableView } from "../table/view.js" */
/** @import { App } from "./start.js" */

/** @typedef {Values["speech"]} Speech */

/**
 * @param {App} app
 * @param {TableView} view
 * @returns {(change: Change, parade: Move[]) => void} Tells of a change, and of what went home in it.
 */
export function startNarrator({ session, player, settings }, view) {
  const { hand } = player;
  let { position } = view;
  hand.changed.listen((before) => {
    const { speech } = settings.values;
    const { held, found, pointed } = hand.state;
    const nameOf = speech === "full" ? slotReading : slotSummary;
    for (const [slot, cards] of slotsOf(view.position)) {
      mark(/** @type {HTMLElement} */ (view.slots.get(slot)), {
        "aria-label": nameOf(slot, cards, session.game),
        "aria-description": roleOf(slot, hand, view),
      });
    }
    const moved = position !== view.position;
    position = view.position;
    if (moved) return;
    if (held !== before.held && !(held ?? before.held)?.dragged) {
      announce(held ? holdingText(held, speech) : say("table.putBack"));
    } else if (found !== before.found && found.length > 1) {
      announce(found.map((card) => whereText(card, position)).join(" "));
    } else if (pointed && pointed !== before.pointed) announce(whereText(pointed, position));
  });
  return (change, parade) => announce(changeText(change, parade, session, settings.values.speech));
}

/** What the lights say of a slot. @param {Slot} slot @param {Hand} hand @param {TableView} view */
function roleOf(slot, { state: { held }, hint }, view) {
  if (held?.ways.has(slot)) return say("table.role.takes", { card: held.card });
  if (held && view.place(held.card).slot === slot)
    return say("table.role.held", { card: held.card });
  if (hint.card && view.place(hint.card).slot === slot) return say("table.role.hinted");
  return null;
}

/** @param {Held} held @param {Speech} speech */
function holdingText({ card, cards, ways }, speech) {
  const holding = say("table.holding", { card, count: cards.length - 1 });
  if (speech === "brief") return holding;
  return `${holding} ${say("table.places", { places: [...ways.keys()].map(slotName) })} ${say("table.holdingKeys")}`;
}

/** @type {(change: Change, parade: Move[], session: Session, speech: Speech) => string} */
function changeText({ cause, moves, before }, parade, { attempt, line, position }, speech) {
  if (cause === "open") return titleOf(attempt);
  if (moves.length === 0) return say("table.nowAt", { count: line.cursor });
  const home = parade.map(cardOf);
  const own = moves.filter((move) => !parade.includes(move));
  const sentences = [own.length === 1 && say("table.moved", { move: moveText(own[0], before) })];
  // A run's cards move from the lowest up and back again, so its head is the highest that moved.
  const run = [...new Set(own.map(cardOf))];
  if (own.length > 1) {
    sentences.push(say("table.runMoved", { card: run.at(-1), count: own.length }));
  }
  if (home.length > 0 && (speech !== "brief" || moves.length > 1)) {
    const key = speech === "full" ? "table.wentHomeByName" : "table.wentHome";
    sentences.push(say(key, { count: home.length, cards: home }));
  }
  if (speech === "full" && position.state === "playing") {
    const tops = position.columns.map((cards) => cards.at(-1));
    const bared = [...moves, ...parade].map((move) => coveredBy(before, cardOf(move)));
    const cards = /** @type {string[]} */ (
      [...new Set(bared)].filter((card) => card && tops.includes(card))
    );
    if (cards.length > 0) sentences.push(say("table.uncovered", { cards, count: cards.length }));
    sentences.push(say("table.movesLeft", { count: position.legalMoves.length }));
  }
  return sentences.filter(Boolean).join(" ");
}
