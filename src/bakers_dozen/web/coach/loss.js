// Says that a game is lost, which move lost it, and why.

import { blockadeText, causeText, cruxText, lossHeadline, turningText } from "../words/losses.js";
import { moveText } from "../words/moves.js";
import { say } from "../words/say.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Blockade, Cause } from "../engine/losses.js" */
/** @import { Solver } from "../engine/solver.js" */
/** @import { Life } from "../engine/table.js" */
/** @import { Card, Spot, TurningPoint } from "../engine/types.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Task } from "./coach.js" */

/**
 * A losing move has a cause, and perhaps a blockade behind it. Any other loss has a blockade, or
 * else a crux.
 * @typedef {{cause?: Cause | null, blockade?: Blockade | null, crux?: Card[]}} Reason
 */

/** The verdict waits this long for its explanation, so that the two seldom come apart. */
const PATIENCE = 150;
export const LOST_AT_THE_DEAL = { lastWinnable: null, firstLost: 0 };

/** @type {(spot: Spot, count: number) => Spot} */
export const afterMoves = (spot, count) => ({ ...spot, moves: spot.moves.slice(0, count) });

/**
 * @param {Solver} solver
 * @param {Spot} spot
 * @param {TurningPoint} point Of a lost game.
 * @param {AbortSignal} signal
 * @returns {Promise<Reason>}
 */
export async function findReason(solver, spot, { lastWinnable, firstLost }, signal) {
  const lost = afterMoves(spot, firstLost ?? spot.moves.length);
  const hasLosingMove = lastWinnable === lost.moves.length - 1;
  const cause = hasLosingMove ? await solver.cause(lost, { signal }) : null;
  const blockade = await solver.blockade(cause ? spot : lost, { signal });
  if (cause || blockade) return { cause, blockade };
  return { crux: await solver.crux(lost, { signal }) };
}

/** @param {(string | undefined)[]} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * Adds a reason to some advice: its sentence, its lights and its offers.
 * @param {Advice} advice
 * @param {Reason} reason
 * @returns {Advice}
 */
export function reasonAdvice(advice, { cause, blockade, crux = [] }) {
  if (!cause) {
    const reason = blockade ? blockadeText(blockade) : cruxText(crux);
    return { ...advice, blockade, crux, reason };
  }
  const offers = [...(advice.offers ?? []), "showMe"];
  const brief = { ...advice, cause, offers, reason: causeText(cause) };
  if (!blockade) return brief;
  const fuller = { ...brief, blockade, footnote: blockadeText(blockade) };
  return { ...brief, offers: [...offers, "details"], fuller };
}

/**
 * @param {Engine} engine
 * @param {Spot} spot
 * @param {TurningPoint} point
 */
export const losingMoveText = (engine, spot, point) =>
  turningText(point, (number) =>
    moveText(spot.moves[number - 1], engine.position(afterMoves(spot, number - 1))),
  );

/**
 * @param {Task} task For a position that is stuck, or proved lost.
 * @returns {AsyncGenerator<Advice>}
 */
export async function* explainLoss(task) {
  const { session, solver, signal } = task;
  const { spot, position } = session;
  const wait = position.state === "stuck" ? 0 : PATIENCE;
  /** @type {Promise<null>} */
  const patience = new Promise((resolve) => setTimeout(resolve, wait, null));
  /** @param {Promise<unknown>} answer */
  const isSlow = (answer) => Promise.race([answer.then(() => false), patience.then(() => true)]);

  const life = wait
    ? await Promise.race([session.engine.table.life(spot, signal), patience])
    : null;
  signal.throwIfAborted();

  const turning =
    spot.moves.length > 0
      ? solver.turningPoint(spot, { signal })
      : Promise.resolve(LOST_AT_THE_DEAL);
  if (await isSlow(turning)) yield lossAdvice(task, life, null);
  const point = await turning;
  const reason = findReason(solver, spot, point, signal);
  if (await isSlow(reason)) yield lossAdvice(task, life, point);
  yield withWaysOut(reasonAdvice(lossAdvice(task, life, point), await reason));
}

/** The dock's buttons are offered by lighting up, so the note names them. @param {Advice} advice */
function withWaysOut(advice) {
  if (!advice.offers?.includes("new")) return advice;
  const ways = say(advice.offers.includes("undo") ? "losses.anyWayOut" : "losses.dealAgain");
  return { ...advice, footnote: ways };
}

/**
 * @param {Task} task
 * @param {Life | null} life Null if the game is stuck, or it is not known yet.
 * @param {TurningPoint | null} point Null while it is being looked for.
 * @returns {Advice}
 */
function lossAdvice({ session, settings }, life, point) {
  const { spot, engine, position, looking } = session;
  const stuck = position.state === "stuck";
  const ended = stuck || position.onlyShuffles || life === "dead" || life === "too-many";
  const played = spot.moves.length > 0;
  const lastWinnable = point?.lastWinnable ?? null;
  if (session.puzzle && !looking) {
    // A puzzle's wrong move has just been made, so it needs no naming unless play went on.
    const playedOn = point && point.firstLost !== spot.moves.length;
    const detail = playedOn ? losingMoveText(engine, spot, point) : "";
    const offers = lastWinnable === null ? [] : ["takeBack"];
    return { verdict: "unwinnable", headline: say("puzzles.wrong"), detail, offers, lastWinnable };
  }
  const neverWinnable = point?.firstLost === 0;
  const offers = {
    back: lastWinnable !== null,
    summary: played && !neverWinnable && !looking,
    review: played && looking?.kind !== "review",
    live: !settings.values.liveVerdict && !looking,
    undo: ended && played,
    replay: ended && played,
    new: ended || (neverWinnable && !spot.board),
  };
  return {
    verdict: "unwinnable",
    headline: joined(
      life === "dead" ? say("table.dead") : "",
      lossHeadline(point, stuck, !!spot.board),
    ),
    detail: point ? losingMoveText(engine, spot, point) : "",
    offers: Object.entries(offers).flatMap(([command, offered]) => (offered ? command : [])),
    lastWinnable,
  };
}
