// Cards and times, as people read them.

import { SUITS } from "../game/notation.js";
import { show } from "./say.js";

/** @import { Card } from "../engine/types.js" */

const SUIT_SIGNS = "♣♦♥♠";

/** Splits a sentence so that every second piece is a card, such as 7♥. */
export const WRITTEN_CARD = /((?:10|[2-9AJQK])[♣♦♥♠])/;

/** @param {string} text A card as a sentence shows it. */
export const unwritten = (text) =>
  text.slice(0, -1).replace("10", "T") + SUITS.charAt(SUIT_SIGNS.indexOf(text.slice(-1)));

/** @param {Card} card */
export const spoken = (card) => show(card, "name");

/** @param {string} sentence One with written cards in it. */
export const aloud = (sentence) =>
  sentence
    .split(WRITTEN_CARD)
    .map((piece, index) => (index % 2 ? spoken(unwritten(piece)) : piece))
    .join("");

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ part) => String(Math.floor(part % 60)).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}
