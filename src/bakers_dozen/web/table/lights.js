// What is lit up on the table: the coach's pointers, and the targets of the card in hand.

import { RANKS, rankOf, topOf } from "../game/notation.js";
import { mark } from "../ui/dom.js";
import { marksElement } from "./pieces.js";

/** @import { Advice } from "../coach/advice.js" */
/** @import { Blockade } from "../engine/losses.js" */
/** @import { Card } from "../engine/types.js" */
/** @import { Slot } from "../game/notation.js" */
/** @import { TableView } from "./view.js" */

/**
 * @param {TableView} view
 * @param {Advice} advice
 */
export function lightAdvice(view, { card, target, blockade, marks = [] }) {
  clear(view, "data-hint");
  clear(view, "data-blockade");
  clear(view, "data-named");
  for (const old of view.element.querySelectorAll(".marks")) old.remove();

  if (card) mark(view.mover(card).element, { "data-hint": "card" });
  if (target) mark(faceOf(view, target), { "data-hint": "target" });
  mark(view.element, { "data-dimmed": Boolean(blockade) });
  if (blockade) lightBlockade(view, blockade);
  for (const marked of new Set(marks.map((one) => one.card))) {
    view.mover(marked).element.append(marksElement(marks.filter((one) => one.card === marked)));
  }
}

/**
 * Lights the cards that cannot move, and of those that they trap, the ones that the note speaks of.
 * @param {TableView} view
 * @param {Blockade} blockade
 */
function lightBlockade(view, { cards, trapped, card, waitsFor }) {
  const needed = RANKS.charAt(RANKS.indexOf(rankOf(card)) + 1);
  /** @type {(lit: Card[], role: string) => void} */
  const light = (lit, role) => {
    for (const one of lit) mark(view.mover(one).element, { "data-blockade": role });
  };
  light(needed ? trapped.filter((one) => rankOf(one) === needed) : [waitsFor], "trapped");
  light(cards, "stuck");
  mark(view.mover(card).element, { "data-named": true });
}

/**
 * @param {TableView} view
 * @param {Slot[]} targets
 * @param {Slot | null} [chosen] The one that letting go would play to.
 */
export function lightTargets(view, targets, chosen) {
  clear(view, "data-target");
  for (const slot of targets) {
    mark(faceOf(view, slot), { "data-target": slot === chosen ? "chosen" : "legal" });
  }
}

/**
 * @param {TableView} view
 * @param {Card | null} card The one picked up with the keyboard.
 */
export function lightPicked(view, card) {
  clear(view, "data-picked");
  if (card) mark(view.mover(card).element, { "data-picked": true });
}

/**
 * A slot's top card, or the slot itself if it is empty.
 * @param {TableView} view
 * @param {Slot} slot
 */
function faceOf(view, slot) {
  const top = topOf(view.position, slot);
  return top ? view.mover(top).element : /** @type {HTMLElement} */ (view.slots.get(slot));
}

/**
 * @param {TableView} view
 * @param {string} attribute
 */
function clear(view, attribute) {
  for (const lit of view.element.querySelectorAll(`[${attribute}]`)) lit.removeAttribute(attribute);
}
