// Cards, counts and times, as people read them.

import { RANKS, rankOf, SUITS } from "../game/notation.js";
import { show } from "./say.js";

/** @import { Card } from "../engine/types.js" */

const SUIT_SIGNS = "♣♦♥♠";

/** Splits a sentence so that every second piece is a card, as `written` gives it. */
export const WRITTEN_CARD = /((?:10|[2-9AJQK])[♣♦♥♠])/;

/** @param {Card} card */
export const written = (card) => show(card);

/** @param {string} text As `written` gives it. */
export const unwritten = (text) =>
  text.slice(0, -1).replace("10", "T") + SUITS.charAt(SUIT_SIGNS.indexOf(text.slice(-1)));

/** @param {string} suit */
export const suitName = (suit) => show(suit, "suit");

/**
 * @param {Card} card
 * @param {number} [above] How many ranks above the card's own.
 * @returns {string | undefined} Undefined past the King.
 */
export function rankName(card, above = 0) {
  const rank = RANKS[RANKS.indexOf(rankOf(card)) + above];
  return rank && show(rank, "rank");
}

/** @param {Card} card */
export const spoken = (card) => show(card, "name");

/** @param {string} sentence One with written cards in it. */
export const aloud = (sentence) =>
  sentence
    .split(WRITTEN_CARD)
    .map((piece, index) => (index % 2 ? spoken(unwritten(piece)) : piece))
    .join("");

/** @param {string} noun */
export const withArticle = (noun) => `${/^[AE]/.test(noun) ? "an" : "a"} ${noun}`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ part) => String(Math.floor(part % 60)).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}

/** @param {string} date Such as "2026-12-25". */
export const longDate = (date) => show(date, "date");
