// A board as text. This reads what formats/board.py reads, which the engine's compiler cannot
// translate: tests/browser/test_board_text.py holds the two alike. It knows spellings and no rules.

import { rankOf, SUITS, suitOf } from "../../game/notation.js";
import { Problem } from "../../game/problem.js";
import { say } from "../../words/say.js";
import { arrange } from "./arrangement.js";
import { readLines } from "./lines.js";
import { isJson, readSolvitaire } from "./solvitaire.js";
import { hasLostSuits, tidy } from "./spelling.js";

/** @import { Card, Game } from "../../engine/types.js" */
/** @import { Cards } from "../draft.js" */

export const LONGEST_TEXT = 8000;

/**
 * Whether the cards make a whole deck is left to the engine.
 * @param {string} text
 * @param {Game} game
 * @returns {{cards: Cards, linesOf: (card: Card) => number[]}} And the lines that name a card.
 * @throws {Problem}
 */
export function readBoard(text, game) {
  if (text.length > LONGEST_TEXT)
    throw new Problem(say("editor.text.tooLong", { most: LONGEST_TEXT }));
  const plain = tidy(text);
  if (isJson(plain)) return { cards: readSolvitaire(plain, game), linesOf: () => [] };
  try {
    return readTyped(plain, game);
  } catch (error) {
    throw error instanceof Problem && hasLostSuits(plain)
      ? new Problem(say("editor.text.lostSuits"))
      : error;
  }
}

/** @param {string} plain @param {Game} game @returns {ReturnType<typeof readBoard>} */
function readTyped(plain, game) {
  const sheet = readLines(plain);
  if (sheet.table.every(({ blank }) => blank)) throw new Problem(say("editor.text.noBoard"));
  const lines = [...sheet.table, { number: sheet.home?.line ?? 0, cards: sheet.home?.tops ?? [] }];
  return {
    cards: { tops: sheet.home?.tops ?? [], columns: arrange(sheet, game) },
    linesOf: (card) =>
      lines
        .flatMap(({ number, cards }) => (cards.includes(card) ? number : []))
        .sort((a, b) => a - b),
  };
}

/** Freecell Solver's text. @param {Cards} cards */
export function writeBoard({ tops, columns }) {
  const home = [...SUITS].map(
    (suit) => `${suit}-${rankOf(tops.find((top) => suitOf(top) === suit) ?? "0")}`,
  );
  return [["Foundations:", ...home], ...columns.map((cards) => [":", ...cards])]
    .map((words) => words.join(" "))
    .join("\n");
}
