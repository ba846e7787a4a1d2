// Boards as Solvitaire's JSON.

import { SUITS, suitOf } from "../../game/notation.js";
import { Problem, shortened } from "../../game/problem.js";
import { say } from "../../words/say.js";
import { Misfit } from "./arrangement.js";
import { byRank, isWholePile } from "./foundations.js";
import { cardNamed } from "./spelling.js";

/** @import { Card, Game } from "../../engine/types.js" */

const [PILES, HOME] = ["tableau piles", "foundations"];
const OTHER_PLACES = ["cells", "stock", "waste", "reserve", "hole", "sequences", "accordion"];

/** @param {string} text */
export const isJson = (text) => /^\s*\{\s*"[^"]*"\s*:|"tableau piles"\s*:/.test(text);

/** @param {string} text @param {Game} game */
export function readSolvitaire(text, game) {
  const board = parse(text);
  const [piles, home] = [board?.[PILES], board?.[HOME] ?? []];
  // JSON.parse would keep the last of two keys, and say nothing.
  const repeats = [PILES, HOME].some((key) => text.split(`"${key}"`).length > 2);
  if (repeats || !Array.isArray(piles) || ![home, ...piles].every(Array.isArray)) {
    throw new Problem(say("editor.text.jsonShape"));
  }
  const filled = OTHER_PLACES.find((key) => String(board[key] ?? ""));
  if (filled) throw new Problem(say("editor.text.jsonPlace", { key: filled }));
  if (piles.length !== game.columns) throw new Misfit(piles.length, game);
  return { tops: topsOf(cardsOf(home)), columns: piles.map(cardsOf) };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(say("editor.text.jsonBroken"));
  }
}

/** @param {unknown[]} pile */
const cardsOf = (pile) =>
  pile.map((item) => {
    const card = typeof item === "string" && cardNamed(item.trim());
    if (card) return card;
    throw new Problem(say("editor.text.jsonCard", { text: shortened(JSON.stringify(item)) }));
  });

/** @param {Card[]} home */
const topsOf = (home) =>
  [...SUITS].flatMap((suit) => {
    const pile = home.filter((card) => suitOf(card) === suit).sort(byRank);
    if (isWholePile(pile)) return pile.slice(-1);
    throw new Problem(say("editor.text.jsonHome", { suit }));
  });
