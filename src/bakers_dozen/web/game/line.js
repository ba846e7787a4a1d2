// A line is a list of moves with a place in it. The record of a game is one, and so is a look.

/** @import { Move } from "../engine/types.js" */

/**
 * @typedef {object} Line
 * @property {readonly Move[]} moves Single moves, including those that can be redone.
 * @property {number} cursor How many of the moves are on the table.
 * @property {readonly number[]} joined The indices of moves that are one step with the move before.
 * @property {readonly number[]} bySolver The indices of moves that the solver made.
 */

/**
 * The line alone, out of anything that carries one.
 * @param {Partial<Line> & Pick<Line, "moves">} line
 * @returns {Line}
 */
export const lineOf = ({ moves, cursor = moves.length, joined = [], bySolver = [] }) => ({
  moves,
  cursor,
  joined,
  bySolver,
});

/**
 * The line without what can be redone.
 * @param {Line} line
 * @returns {Line}
 */
export const played = ({ moves, cursor, joined, bySolver }) => ({
  moves: moves.slice(0, cursor),
  cursor,
  joined: joined.filter((index) => index < cursor),
  bySolver: bySolver.filter((index) => index < cursor),
});

/**
 * @param {Line} line
 * @param {readonly Move[]} step Made at the cursor, in place of what could be redone.
 * @param {boolean} [solvers]
 * @returns {Line}
 */
export function withStep(line, step, solvers = false) {
  const { moves, cursor, joined, bySolver } = played(line);
  const indices = step.map((_, index) => cursor + index);
  return {
    moves: [...moves, ...step],
    cursor: cursor + step.length,
    joined: [...joined, ...indices.slice(1)],
    bySolver: solvers ? [...bySolver, ...indices] : bySolver,
  };
}

/**
 * Where the cursor is one step back, or one step on.
 * @param {Line} line
 * @param {1 | -1} direction
 */
export function stepFrom({ cursor, joined }, direction) {
  let place = cursor + direction;
  while (joined.includes(place)) place += direction;
  return place;
}

/**
 * How many moves two lines have in common before they part.
 * @type {(a: Line, b: Line) => number}
 */
export function sharedLength(a, b) {
  const parting = a.moves.findIndex((move, index) => move !== b.moves[index]);
  return parting < 0 ? a.moves.length : parting;
}

/** @type {(whole: Line, part: Line) => boolean} */
export const covers = (whole, part) => sharedLength(whole, part) === part.moves.length;

/** Equal for lines with the same moves and place. @param {Line} line */
export const lineKey = ({ cursor, moves }) => `${cursor} ${moves}`;
