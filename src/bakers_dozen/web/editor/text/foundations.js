// The foundations of a typed board.

import { RANKS, rankOf, SUITS, suitOf } from "../../game/notation.js";
import { Problem, shortened } from "../../game/problem.js";
import { say } from "../../words/say.js";
import {
  cardNamed,
  GLYPH,
  IN_WORDS,
  isProse,
  LETTER,
  RANK,
  rankNamed,
  SUIT,
  suitNamed,
} from "./spelling.js";

/** @import { Card } from "../../engine/types.js" */
/** @import { Line } from "./lines.js" */

const HEADING = /^\W*(?:(free ?cells?|fc)|foundations?|founds?|decks?|home)\b(\s*:)?/i;
const UNHEADED = new RegExp(`^(?:\\s*${SUIT}-(?:0|${RANK})\\b){1,4}\\s*$`, "iu");
const TOP = new RegExp(
  `(?<!${LETTER})(?:(${SUIT}) ?[-:=]? ?(1[123]|0|${RANK})|${IN_WORDS}|${RANK}${SUIT}|${GLYPH})(?!${LETTER})`,
  "giu",
);
const WORD = new RegExp(`${LETTER}+`, "giu");
export const NOTHING = /\b(?:empty|none)\b/gi;

/**
 * Reads a line of foundations or of free cells.
 * @param {string} text
 * @param {number} line
 * @returns {Card[] | "bare" | "cells" | null} The cards that are named as home; "bare" for a
 *   heading that names nothing; null for any other line.
 */
export function readHeading(text, line) {
  const heading = UNHEADED.test(text) ? [""] : HEADING.exec(text);
  if (!heading) return null;
  const [start, cells, colon] = heading;
  const rest = text.slice(start.length).replace(NOTHING, "");
  const tops = [...rest.matchAll(TOP)];
  const others = rest.replace(TOP, "").match(WORD) ?? [];
  if (others.some(isProse) && !(tops.length > 0 && colon)) return null; // "Deck: the blue one"
  if (cells) {
    if (tops.length === 0 && others.every((word) => word === "0")) return "cells";
    throw new Problem(say("editor.text.freeCell", { line }));
  }
  const stray = others[0] ?? tops.find(([word, suit]) => !suit && !cardNamed(word))?.[0];
  if (stray) throw new Problem(say("editor.text.notAFoundation", { text: shortened(stray), line }));
  if (tops.length === 0 && text.search(NOTHING) < 0) return "bare";
  const named = tops.map(([word, suit, rank]) =>
    suit ? (RANKS[rankNamed(rank) - 1] ?? "0") + suitNamed(suit) : String(cardNamed(word)),
  );
  return topsOf(named, line);
}

/**
 * A suit is given by its top card, or by all of its cards.
 * @param {Card[]} named An empty foundation has the rank 0.
 * @param {number} line
 */
export function topsOf(named, line) {
  return [...SUITS].flatMap((suit) => {
    const given = named.filter((card) => suitOf(card) === suit).sort(byRank);
    if (given.length > 1 && !isWholePile(given)) {
      throw new Problem(say("editor.text.suitTwice", { suit, line }));
    }
    return given.slice(-1).filter((card) => rankOf(card) !== "0");
  });
}

/** @type {(a: Card, b: Card) => number} */
export const byRank = (a, b) => RANKS.indexOf(rankOf(a)) - RANKS.indexOf(rankOf(b));

/** @param {Card[]} cards Of one suit, in order. */
export const isWholePile = (cards) => RANKS.startsWith(cards.map(rankOf).join(""));

/**
 * Whether a line could have been meant as foundations: nothing says that it is a column, and no
 * other line has a card that would lie under one of its own.
 * @param {Line} line
 * @param {Line[]} lines
 */
export function couldBeHome(line, lines) {
  const { cards, label, marked } = line;
  const others = lines.flatMap((other) => (other === line ? [] : other.cards));
  const isOverOther = (/** @type {Card} */ card) =>
    others.some((one) => suitOf(one) === suitOf(card) && byRank(one, card) <= 0);
  return cards.length > 0 && label === null && !marked && !cards.some(isOverOther);
}
