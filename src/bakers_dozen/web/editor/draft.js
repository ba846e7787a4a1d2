// A board that is being entered, and the place where the next card goes. It is immutable.

import { DECK, SUITS, suitOf } from "../game/notation.js";

/** @import { Board, Card, Game } from "../engine/types.js" */

/** @typedef {{tops: Card[], columns: Card[][]}} Cards The foundations' tops, and the columns. */

/** @typedef {{column: number, depth: number}} Caret Under `depth` cards of a column, or at HOME. */

/** @typedef {Cards & {caret: Caret}} Draft */

export const HOME = -1;

/** @param {Game} game @returns {Draft} */
export function emptyDraft({ heights, acesHome }) {
  // If all of the Aces start home, there is no need to ask which.
  const tops = acesHome === SUITS.length ? DECK.slice(0, acesHome) : [];
  const caret = { column: tops.length < acesHome ? HOME : 0, depth: 0 };
  return { tops, columns: heights.map(() => []), caret };
}

/** @param {Cards} cards @returns {Draft} */
export const draftOf = (cards) => atEndOf(cards, 0);

/** @param {Board} board @returns {Cards} */
export const cardsOf = ({ foundations, columns }) => ({
  tops: foundations.flatMap((cards) => cards.slice(-1)),
  columns,
});

/** Whether the columns are. @param {Cards} cards */
export const isEmpty = ({ columns }) => columns.flat().length === 0;

/** @param {Cards} cards @param {number} column @returns {Draft} */
export const atEndOf = (cards, column) => ({
  ...cards,
  caret: { column, depth: cards.columns[column]?.length ?? 0 },
});

/** @param {Draft} draft @param {number} step Columns to the right; home comes before the first. */
export function stepped(draft, step) {
  const places = draft.columns.length + 1;
  return atEndOf(draft, ((draft.caret.column + 1 + step + places) % places) - 1);
}

/**
 * Puts a card at the caret, taking it from wherever it was. At home, it becomes its suit's top.
 * @param {Draft} draft @param {Card} card @returns {Draft}
 */
export function withCard(draft, card) {
  const { tops, columns, caret } = without(draft, card);
  if (caret.column === HOME) {
    return { columns, caret, tops: [...tops.filter((top) => suitOf(top) !== suitOf(card)), card] };
  }
  const { column, depth } = caret;
  return {
    tops,
    columns: columns.map((cards, index) =>
      index === column ? [...cards.slice(0, depth), card, ...cards.slice(depth)] : cards,
    ),
    caret: { column, depth: depth + 1 },
  };
}

/** @param {Draft} draft @param {Card} card @returns {Draft} */
function without({ tops, columns, caret }, card) {
  const others = (/** @type {Card[]} */ cards) => cards.filter((one) => one !== card);
  const depth = others(columns[caret.column]?.slice(0, caret.depth) ?? []).length;
  return { tops: others(tops), columns: columns.map(others), caret: { ...caret, depth } };
}

/**
 * Takes back the card before the caret, as Backspace does a letter.
 * @param {Draft} draft @returns {Draft}
 */
export function withoutLast(draft) {
  const { column, depth } = draft.caret;
  const card = column === HOME ? draft.tops.at(-1) : draft.columns[column][depth - 1];
  if (card) return without(draft, card);
  if (column === HOME || (column === 0 && draft.tops.length === 0)) return draft;
  const before = atEndOf(draft, column - 1);
  return column > 0 && before.caret.depth === 0 ? before : withoutLast(before);
}

/**
 * Once the caret's pile holds what the game deals to it, moves on to the next that holds less.
 * @param {Draft} draft @param {Game} game
 */
export function advanced(draft, { heights, acesHome }) {
  const { tops, columns, caret } = draft;
  const isShort = (/** @type {number} */ column) =>
    column === HOME ? tops.length < acesHome : columns[column].length < heights[column];
  const order = [HOME, ...columns.keys()];
  const start = order.indexOf(caret.column);
  const next = [...order.slice(start), ...order.slice(0, start)].find(isShort);
  return next === undefined || next === caret.column ? draft : atEndOf(draft, next);
}

/**
 * The same cards on another game's columns. Those that no longer have one go back to the deck.
 * @param {Draft} draft @param {Game} game
 */
export function refitted(draft, game) {
  if (isEmpty(draft)) return emptyDraft(game);
  const columns = game.heights.map((_, index) => draft.columns[index] ?? []);
  return atEndOf({ ...draft, columns }, Math.min(draft.caret.column, columns.length - 1));
}

/** As a setup holds it. @param {Cards} cards */
export const asBoard = ({ tops, columns }) => ({ foundations: tops.map((top) => [top]), columns });
