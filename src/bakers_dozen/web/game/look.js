// A look is a place on the table that is no part of the record: a review, or a solution.

import { sharedLength } from "./line.js";

/** @import { Setup } from "../engine/types.js" */
/** @import { Line } from "./line.js" */

/**
 * @typedef {object} Look
 * @property {string} kind What it is for, such as "review" or "watch".
 * @property {Setup} setup
 * @property {boolean} elsewhere It is at a game other than the one in progress.
 * @property {Line} base What was to be looked at, and where the look began.
 * @property {Line} line What is on the table: the base, or moves that are being tried from it.
 */

/**
 * Stepping back out of moves that were only tried returns to the line that was being looked at.
 * @param {Look} look
 * @param {number} cursor
 * @returns {Look}
 */
export function lookingAtMove(look, cursor) {
  const { base, line } = look;
  const returns = cursor < line.cursor && cursor <= sharedLength(base, line);
  return { ...look, line: { ...(returns ? base : line), cursor } };
}

/** Whether the table shows moves that are only being tried. @param {Look} look */
export const isTrying = ({ base, line }) => line.cursor > sharedLength(base, line);
