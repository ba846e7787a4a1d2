// The moments of a game that mattered, from how many moves kept the win at each.

/** @import { Leeway } from "../engine/losses.js" */

/** @typedef {Leeway & {played: number}} Moment The position after so many moves. */

const MOST_MOMENTS = 3;

/** @param {Leeway} leeway */
export const shareKept = ({ keep, choices }) => keep / choices;

/**
 * Where the smallest share of the moves kept the win, in the order of play.
 * @param {Moment[]} moments
 */
export const narrowest = (moments) =>
  moments
    .filter((moment) => shareKept(moment) < 1)
    .sort((a, b) => shareKept(a) - shareKept(b) || b.choices - a.choices)
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.played - b.played);

/**
 * The turning point of a win: the last position that had a losing move.
 * @param {Moment[]} moments
 */
export const lastDanger = (moments) => moments.filter((moment) => shareKept(moment) < 1).at(-1);
