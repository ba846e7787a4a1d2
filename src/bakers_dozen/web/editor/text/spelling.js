// Cards as people write them: TH, 10♥, ♥10, "ten of hearts", or the card's own glyph.

import { RANKS, SUITS } from "../../game/notation.js";

/** @import { Card } from "../../engine/types.js" */

const RANK_WORDS = "ACE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|JACK|QUEEN|KING".split("|");
const SUIT_SIGNS = "♣♦♥♠";
const SUIT_WORD = "(?:CLUB|DIAMOND|HEART|SPADE)";

// Patterns, for regular expressions with the flags "iu".
export const RANK = "(?:10|[1-9ATJQK])";
export const SUIT = `[${SUITS}${SUIT_SIGNS}]`;
export const GLYPH = "[\\u{1f0a0}-\\u{1f0df}]";
export const IN_WORDS =
  `(?:${RANK_WORDS.join("|")}|${RANK})` +
  `(?:[ _-]OF[ _-](?:${SUIT_WORD}S?|[${SUIT_SIGNS}])|[ _-]${SUIT_WORD}S)`;
/** A question mark or a replacement character stands where a card or its suit was lost. */
export const LETTER = `(?:[\\p{L}\\p{N}${SUIT_SIGNS}?\\ufffd]|${GLYPH})`;

const whole = (/** @type {string} */ pattern) => new RegExp(`^(?:${pattern})$`, "iu");
const RANK_FIRST = whole(`(${RANK}) ?(${SUIT})`);
const SUIT_FIRST = whole(`(${SUIT})(10|[2-9ATJQK])`);
const SPELT = whole(IN_WORDS);
const DRAWN = whole(GLYPH);

/** @param {string} name @returns {number} 1 for an Ace, up to 13; or 0. */
export function rankNamed(name) {
  const upper = name.toUpperCase();
  const index = upper.length === 1 ? RANKS.indexOf(upper) : RANK_WORDS.indexOf(upper);
  return index + 1 || Number(name);
}

/** @param {string} name A letter, a sign or a word. */
export const suitNamed = (name) => SUITS[SUIT_SIGNS.indexOf(name)] ?? name.charAt(0).toUpperCase();

/** @param {string} word @returns {Card | null} */
export function cardNamed(word) {
  if (DRAWN.test(word)) return cardDrawn(Number(word.codePointAt(0)));
  const parts = SPELT.test(word)
    ? word.split(/[ _-]/)
    : (RANK_FIRST.exec(word)?.slice(1) ?? SUIT_FIRST.exec(word)?.slice(1).reverse());
  return parts ? RANKS[rankNamed(parts[0]) - 1] + suitNamed(parts[parts.length - 1]) : null;
}

/**
 * Unicode runs from spades to clubs, and has a Knight between each Jack and Queen.
 * @param {number} code
 */
function cardDrawn(code) {
  const rank = " A23456789TJ QK ".charAt(code % 16).trim();
  return rank ? rank + SUITS[(0x1f0df - code) >> 4] : null;
}

/** Whether a word is too much like language to be a mistyped card. @param {string} word */
export const isProse = (word) => (word.match(/\p{L}/gu) ?? []).length > 2;

const LOST_SUIT = new RegExp(
  `(?<!\\w)${RANK} ?(?:[?\\ufffd]|â™)|(?<!\\S)[?\\ufffd]+(?!\\w)`,
  "giu",
);

/** Whether a text was saved in a way that has no suit signs. @param {string} text */
export const hasLostSuits = (text) =>
  (text.match(LOST_SUIT) ?? []).length > 1 && ![...SUIT_SIGNS].some((sign) => text.includes(sign));

/** The text with one form of dash, space and suit, and nothing invisible. @param {string} text */
export const tidy = (text) =>
  text
    .replace(/[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g, "")
    .replace(/[♧♢♡♤❤]/g, (sign) => "♣♦♥♠♥".charAt("♧♢♡♤❤".indexOf(sign)))
    .replace(/[\u2010\u2013\u2014\u2212]/g, "-")
    .replace(/[\u00a0\u2009\u202f]/g, " ");
