// An attempt is one go at one game. It is immutable, and it is exactly what a save holds.

import { setupOf, variantOf } from "../engine/setup.js";
import { today } from "./calendar.js";
import { covers, lineOf, sharedLength } from "./line.js";

/** @import { Move, Setup, Spot } from "../engine/types.js" */
/** @import { Line } from "./line.js" */

/** Only a `deal` counts in win rates. A `task` is a position that has been set to be won. */
export const KINDS = /** @type {const} */ (["deal", "board", "puzzle", "task"]);
export const MOST_OTHER_LINES = 20;

/**
 * @typedef {object} Details
 * @property {string} id Ties the attempt to its result, in any tab or on any device.
 * @property {typeof KINDS[number]} kind
 * @property {number} [puzzle] Its number.
 * @property {readonly Line[]} others Lines that were replaced, or played in another copy.
 * @property {number} given How many moves had been made when it was opened.
 * @property {number} seconds
 * @property {string | null} daily The date whose daily deal this is.
 * @property {boolean} [late] That day was over when it was opened, so it adds to no daily streak.
 * @property {boolean} begun A move has been made here, and not just read from a link.
 * @property {boolean} linked It began in mid-game.
 * @property {boolean} hinted The solver has helped.
 * @property {boolean} undone
 * @property {boolean} watched The player has taken over moves that the solver made.
 * @property {boolean} finished It has been won once, which settles its result, time and flags.
 * @typedef {Setup & Line & Details} Attempt
 */

/**
 * @param {Setup} setup
 * @param {Partial<Pick<Attempt, "kind" | "moves" | "daily" | "puzzle">>} [start]
 * @returns {Attempt}
 */
export function newAttempt(setup, { kind, moves = [], daily = null, puzzle } = {}) {
  return {
    id: newId(),
    ...setupOf(setup),
    kind: kind ?? (setup.board ? "board" : "deal"),
    ...(puzzle !== undefined && { puzzle }),
    ...lineOf({ moves }),
    others: [],
    given: moves.length,
    seconds: 0,
    daily,
    ...(daily !== null && daily < today() && { late: true }),
    begun: false,
    linked: moves.length > 0,
    hinted: false,
    undone: false,
    watched: false,
    finished: false,
  };
}

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");

/**
 * @param {Setup} setup
 * @param {Line} line
 * @returns {Spot}
 */
export const spotOf = (setup, { moves, cursor }) => ({
  ...setupOf(setup),
  moves: moves.slice(0, cursor),
});

/**
 * Attempts take one another's place only on one shelf: the same rules, and the same kind.
 * @param {Pick<Attempt, "game" | "rules" | "kind">} attempt
 */
export const shelfOf = (attempt) => `${attempt.kind} ${variantOf(attempt)}`;

/**
 * Whether leaving the attempt would lose the player any work.
 * @param {Attempt} attempt
 */
export const isUnderWay = (attempt) => attempt.moves.length > 0 && !attempt.finished;

/**
 * The attempt with another line on the table. The line that this replaces is kept.
 * @param {Attempt} attempt
 * @param {Line} line
 * @returns {Attempt}
 */
export function withLine(attempt, line) {
  const undoes = Math.min(line.cursor, sharedLength(attempt, line)) < attempt.cursor;
  const changed = { ...attempt, ...lineOf(line), others: linesBeside(line, linesOf(attempt)) };
  if (attempt.finished) return changed;
  return {
    ...changed,
    undone: attempt.undone || undoes,
    watched: attempt.watched || line.bySolver.length > 0,
  };
}

/**
 * One copy of an attempt, with all that another copy knows.
 * @param {Attempt} attempt Its line stays on the table.
 * @param {Attempt} copy
 * @returns {Attempt}
 */
export function absorbing(attempt, copy) {
  const others = linesBeside(attempt, [...attempt.others, ...linesOf(copy)]);
  if (attempt.finished) return { ...copy, ...attempt, others };
  return {
    ...copy,
    ...attempt,
    others,
    seconds: Math.max(attempt.seconds, copy.seconds),
    begun: attempt.begun || copy.begun,
    hinted: attempt.hinted || copy.hinted,
    undone: attempt.undone || copy.undone,
    watched: attempt.watched || copy.watched,
  };
}

/**
 * Two copies of an attempt as one. The incoming line leads only if it went on from the held one.
 * @param {Attempt} held
 * @param {Attempt} incoming
 */
export function merged(held, incoming) {
  const knows = (/** @type {Attempt} */ one, /** @type {Line} */ line) =>
    linesOf(one).some((own) => covers(own, line));
  const isLater = !held.finished && knows(incoming, held) && !knows(held, incoming);
  return isLater ? absorbing(incoming, held) : absorbing(held, incoming);
}

/** @param {Attempt} attempt */
const linesOf = (attempt) => [lineOf(attempt), ...attempt.others];

/**
 * The lines that hold a move which neither `main` nor another of them does. Past the limit, those
 * with the fewest moves of their own give way.
 * @param {Line} main
 * @param {Line[]} lines
 */
function linesBeside(main, lines) {
  const own = (/** @type {Line} */ line) => line.moves.length - sharedLength(main, line);
  const kept = [main];
  for (const line of [...lines].sort((a, b) => own(b) - own(a))) {
    if (kept.some((other) => covers(other, line))) continue;
    // A line that was undone before it was replaced comes back whole.
    const parted = line.cursor > sharedLength(main, line);
    kept.push(parted ? line : { ...line, cursor: line.moves.length });
  }
  return kept.slice(1, 1 + MOST_OTHER_LINES);
}
