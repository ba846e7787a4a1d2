// Progress through the puzzles, which is worked out from the results.

/** @import { Puzzles } from "../engine/types.js" */
/** @import { Result } from "./result.js" */

/**
 * @param {Result[]} results
 * @param {string} game
 */
export const solvedPuzzles = (results, game) =>
  new Set(results.flatMap((one) => (one.won && one.game === game && one.puzzle) || []));

/**
 * The first unsolved puzzle from a number on, going round past the last; or that number, if all
 * are solved.
 * @param {Set<number>} solved
 * @param {number} from
 * @param {Puzzles} puzzles
 */
export function nextUnsolved(solved, from, { last }) {
  const inTurn = Array.from({ length: last }, (_, step) => ((from - 1 + step) % last) + 1);
  return inTurn.find((puzzle) => !solved.has(puzzle)) ?? inTurn[0];
}

/** @param {Puzzles} puzzles */
export const gradesOf = ({ firstOfGrade, last }) =>
  firstOfGrade.map((first, index) => ({
    grade: index + 1,
    first,
    last: (firstOfGrade[index + 1] ?? last + 1) - 1,
  }));

/** @type {(puzzle: number, puzzles: Puzzles) => number} */
export const gradeOf = (puzzle, { firstOfGrade }) =>
  firstOfGrade.filter((first) => first <= puzzle).length;
