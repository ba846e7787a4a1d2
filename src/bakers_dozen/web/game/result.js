// A result is a fact: an attempt was won, or given up, at a certain time.

import { countBuilds } from "../engine/machine.js";
import { setupOf } from "../engine/setup.js";
import { played } from "./line.js";

/** @import { Setup } from "../engine/types.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Line } from "./line.js" */

/**
 * @typedef {object} Outcome
 * @property {string} id The attempt's.
 * @property {Attempt["kind"]} kind
 * @property {number} [puzzle]
 * @property {number} at When it ended, in milliseconds since 1970.
 * @property {boolean} won
 * @property {boolean} unaided Without hint or undo.
 * @property {boolean} whole Played from the start, so that its time and moves can be records.
 * @property {number} moves
 * @property {number} [builds] The moves onto a column. Results of version 1 lack it.
 * @property {number} [par] Once it has been proved.
 * @property {Line} [line] The moves themselves, which only the latest results keep.
 * @property {number} seconds
 * @property {string | null} daily
 * @property {boolean} [late] A daily deal that was opened after its day.
 * @property {boolean} [forgiven] A loss by a mis-tap, which was taken back at once.
 * @property {boolean} [wonLater] A loss whose attempt has been won since. It is never stored.
 * @typedef {Setup & Outcome} Result
 */

/**
 * The result of an attempt that has just been won, or left.
 * @param {Attempt} attempt
 * @param {number} at
 * @returns {Result}
 */
export function resultOf(attempt, at) {
  const { id, kind, puzzle, daily, late, seconds, linked } = attempt;
  const line = played(attempt);
  return {
    id,
    ...setupOf(attempt),
    kind,
    ...(puzzle !== undefined && { puzzle }),
    at,
    won: attempt.finished && !attempt.watched,
    unaided: !(attempt.hinted || attempt.undone || linked),
    whole: !linked,
    moves: line.cursor,
    builds: countBuilds(line.moves),
    line,
    seconds,
    daily,
    ...(late && { late }),
  };
}

/** Equal for two copies of one fact. @param {Result} result */
export const factKey = ({ id, at, won }) => `${id}:${at}:${won ? "won" : "lost"}`;

/**
 * The facts that stand, oldest first: for each attempt, its first win and a loss before that.
 * @param {Result[]} facts
 * @returns {Result[]}
 */
export function standing(facts) {
  /** @type {Map<string, Result>[]} */
  const [wins, losses] = [new Map(), new Map()];
  const inOrder = facts.filter(({ forgiven }) => !forgiven).sort((a, b) => a.at - b.at);
  const stand = inOrder.filter((fact) => {
    const firsts = fact.won ? wins : losses;
    if (wins.has(fact.id) || firsts.has(fact.id)) return false;
    firsts.set(fact.id, fact);
    return true;
  });
  return stand.map((fact) => (!fact.won && wins.has(fact.id) ? { ...fact, wonLater: true } : fact));
}
