// The stored forms of attempts and results. Each has a frozen sample in the tests, and must go on
// being read for ever. Version 2 only added fields, so one reader serves both versions. A field
// that is not known here is carried along untouched.

import { KINDS } from "../game/attempt.js";
import { isDate } from "../game/calendar.js";
import {
  hasShape,
  isAbsentOr,
  isAmount,
  isCount,
  isFlag,
  isListOf,
  isName,
  isOneOf,
} from "./shapes.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Setup } from "../engine/types.js" */
/** @import { Attempt } from "../game/attempt.js" */
/** @import { Line } from "../game/line.js" */
/** @import { Look } from "../game/look.js" */
/** @import { Result } from "../game/result.js" */
/** @import { Check } from "./shapes.js" */
/** @import { Format } from "./store.js" */

export const VERSION = 2;

/** @type {Check} */
const isLine = (line) =>
  hasShape({
    moves: isListOf(isName),
    cursor: (cursor) => isCount(cursor) && cursor <= line.moves.length,
    joined: isListOf(isCount),
    bySolver: isListOf(isCount),
  })(line);

/** @param {Engine} engine */
export function formatsFor(engine) {
  /** @type {Record<string, Check>} */
  const houseRules = { fill: isOneOf(...engine.fills), takeBack: isFlag, sinkKings: isFlag };
  const isSetup = hasShape({
    game: isOneOf(...engine.games.map(({ id }) => id)),
    // A rule that is not known here would make another game of it.
    rules: isAbsentOr(
      (rules) =>
        rules?.constructor === Object &&
        Object.keys(rules).every(
          (at) => Object.hasOwn(houseRules, at) && houseRules[at](rules[at]),
        ),
    ),
    deal: (deal) => deal === null || (isCount(deal) && deal >= 1 && deal <= engine.lastDeal),
    board: isAbsentOr((board) => typeof board === "string"),
  });
  const isOfAnAttempt = hasShape({
    id: isName,
    kind: isOneOf(...KINDS),
    puzzle: isAbsentOr(isCount),
    seconds: isAmount,
    daily: (date) => date === null || isDate(date),
    late: isAbsentOr(isFlag),
  });
  const isAttempt = hasShape({
    others: Array.isArray,
    given: isCount,
    begun: isFlag,
    linked: isFlag,
    hinted: isFlag,
    undone: isFlag,
    watched: isFlag,
    finished: isFlag,
  });
  const isResult = hasShape({
    at: isCount,
    won: isFlag,
    unaided: isFlag,
    whole: isFlag,
    moves: isCount,
    builds: isAbsentOr(isCount),
    par: isAbsentOr(isCount),
    line: isAbsentOr(isLine),
    forgiven: isAbsentOr(isFlag),
  });

  /** Every move is legal, even one that waits to be redone. @type {(setup: Setup, lines: Line[]) => boolean} */
  const canBePlayed = (setup, lines) => {
    try {
      const playable = (/** @type {Line} */ line) =>
        isLine(line) && engine.position({ ...setup, moves: line.moves });
      return isSetup(setup) && lines.every(playable);
    } catch {
      return false;
    }
  };

  return {
    /** @type {Format<Attempt>} */
    attempt: {
      version: VERSION,
      read(data) {
        const attempt = { kind: "deal", joined: [], bySolver: [], others: [], given: 0, ...data };
        const sound = isOfAnAttempt(attempt) && isAttempt(attempt);
        return sound && canBePlayed(attempt, [attempt, ...attempt.others]) ? attempt : null;
      },
    },
    /** @type {Format<Result>} */
    result: {
      version: VERSION,
      read(data) {
        const result = { kind: "deal", ...data };
        const sound = isSetup(result) && isOfAnAttempt(result) && isResult(result);
        return sound && (!result.line || canBePlayed(result, [result.line])) ? result : null;
      },
    },
    /** @type {Format<{id: string, look: Look | null}>} */
    place: {
      version: VERSION,
      read({ id, look }) {
        const sound = isName(look?.kind) && canBePlayed(look.setup, [look.base, look.line]);
        return isName(id) ? { id, look: sound ? look : null } : null;
      },
    },
  };
}

/** @typedef {ReturnType<typeof formatsFor>} Formats */

/** For the page's notes to itself, whose loss costs the player nothing. @type {Format<Record<string, any>>} */
export const NOTES = { version: VERSION, read: (data) => data };
