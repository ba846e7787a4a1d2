// Steps through a game, and sets each of the player's moves beside the solver's.

import { isTrying } from "../game/look.js";
import { moveText } from "../words/moves.js";
import { say } from "../words/say.js";
import { pointingAt } from "./advice.js";
import { findReason, losingMoveText, reasonAdvice } from "./loss.js";

/** @import { TurningPoint, Verdict } from "../engine/types.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Mode, Task } from "./coach.js" */

/** @implements {Mode} */
export class Review {
  /** What is known of a line. @type {{moves: string, point: TurningPoint, timeline: Verdict[]} | null} */
  #known = null;
  #opening;

  /** @param {boolean} [opening] It has no place yet: that is the losing move, or else the deal. */
  constructor(opening = false) {
    this.#opening = opening;
  }

  interrupt() {
    this.#opening = false;
  }

  /** @returns {Advice} */
  controls() {
    return { offers: ["endReview", "playOn"], timeline: this.#known?.timeline };
  }

  /**
   * @param {Task} task
   * @returns {AsyncGenerator<Advice>}
   */
  async *advise(task) {
    const { session, signal } = task;
    const { point, timeline } = await this.#study(task);
    if (this.#opening) {
      this.#opening = false;
      session.seek(point.firstLost ?? 0);
      signal.throwIfAborted();
    }
    const { cursor, moves } = session.line;
    const verdict = timeline[cursor];
    const standing = session.position.state === "won" ? "won" : verdict;
    const slots = { number: cursor, count: moves.length };
    const headline = say(`review.${cursor === 0 ? "atDeal" : "afterMove"}.${standing}`, slots);
    const lostIt = verdict === "winnable" && timeline[cursor + 1] === "unwinnable";
    const advice = { verdict, headline, detail: playedText(session, lostIt) };
    if (cursor === point.firstLost) yield* atTheLoss(task, point, advice);
    else if (standing !== "winnable") yield advice;
    else if (!lostIt) yield* besideTheSolver(task, advice);
    else yield* besideTheSolver(task, { ...advice, offers: ["tryAgain"], lastWinnable: cursor });
  }

  /** @param {Task} task */
  async #study({ session, solver, signal }) {
    const { moves } = session.line;
    if (this.#known?.moves === String(moves)) return this.#known;
    this.#known = null;
    const point = await solver.turningPoint({ ...session.spot, moves }, { signal });
    signal.throwIfAborted();
    this.#known = { moves: String(moves), point, timeline: timelineOf(point, moves.length) };
    return this.#known;
  }
}

/**
 * For the deal, and after each move.
 * @param {TurningPoint} point
 * @param {number} moves
 * @returns {Verdict[]}
 */
const timelineOf = ({ lastWinnable, firstLost }, moves) =>
  Array.from({ length: moves + 1 }, (_, count) => {
    if (count <= (lastWinnable ?? -1)) return "winnable";
    return count >= (firstLost ?? Infinity) ? "unwinnable" : "unknown";
  });

/**
 * @param {Task} task
 * @param {TurningPoint} point
 * @param {Advice} advice
 * @returns {AsyncGenerator<Advice>}
 */
async function* atTheLoss({ session, solver, signal }, point, advice) {
  const { engine, spot } = session;
  const { lastWinnable } = point;
  const detail = losingMoveText(engine, spot, point);
  const known = {
    ...advice,
    detail,
    lastWinnable,
    offers: lastWinnable === null ? [] : ["tryAgain"],
  };
  yield { ...known, pending: true };
  yield reasonAdvice(known, await findReason(solver, spot, point, signal));
}

/**
 * @param {Task} task
 * @param {Advice} advice
 * @returns {AsyncGenerator<Advice>}
 */
async function* besideTheSolver({ session, solver, signal }, advice) {
  const { spot, position, line: played } = session;
  yield { ...advice, pending: true };
  const { move, line } = await solver.hint(spot, { signal });
  if (!move || line.length === 0) return yield advice;
  const slots = { move: moveText(move, position), count: line.length };
  const choice = say(
    move === played.moves[played.cursor] ? "review.same" : "review.differs",
    slots,
  );
  yield { ...advice, ...pointingAt(move), detail: `${advice.detail} ${choice}`.trim() };
}

/**
 * The next move, and whose it was.
 * @param {Session} session
 * @param {boolean} lostIt
 */
function playedText({ line, looking, attempt, position }, lostIt) {
  if (looking && isTrying(looking)) return say("looking.trying");
  if (line.cursor === line.moves.length) return "";
  const move = moveText(line.moves[line.cursor], position);
  if (line.bySolver.includes(line.cursor)) return say("looking.solverPlayed", { move });
  // Version 1 stored that the solver had moved, but not which moves were its own.
  const unsure = attempt.watched && attempt.bySolver.length === 0 && !looking?.elsewhere;
  if (unsure) return say("looking.somebodyPlayed", { move });
  return lostIt ? say("looking.youLost", { move }) : say("looking.youPlayed", { move });
}
