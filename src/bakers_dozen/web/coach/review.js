// Steps through a game, and sets each of the player's moves beside the solver's.

import { isTrying } from "../game/look.js";
import { counted } from "../words/cards.js";
import { moveText } from "../words/moves.js";
import { say } from "../words/say.js";
import { pointingAt } from "./advice.js";

/** @import { Verdict } from "../engine/types.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Mode, Task } from "./coach.js" */

const STANDING = { winnable: "winnable.", unwinnable: "lost.", unknown: "not known." };

/** @implements {Mode} */
export class Review {
  /** @type {Verdict[] | undefined} */
  #timeline;
  /** The moves that the timeline is of. */
  #moves = "";

  /** @returns {Advice} */
  controls() {
    return { offers: ["endReview", "playOn"], timeline: this.#timeline };
  }

  /**
   * @param {Task} task
   * @returns {AsyncGenerator<Advice>}
   */
  async *advise({ session, solver, signal }) {
    const { spot, position } = session;
    const { moves, cursor } = session.line;
    if (!this.#timeline || this.#moves !== String(moves)) {
      this.#timeline = undefined;
      const timeline = await solver.timeline({ ...spot, moves }, { signal });
      signal.throwIfAborted();
      [this.#timeline, this.#moves] = [timeline, String(moves)];
    }
    const verdict = this.#timeline[cursor];
    const place = cursor === 0 ? "At the deal" : `After move ${cursor} of ${moves.length}`;
    const won = position.state === "won";
    const headline = `${place}: ${won ? "won." : STANDING[verdict]}`;
    const next = moves.at(cursor);
    const lostIt = verdict === "winnable" && this.#timeline[cursor + 1] === "unwinnable";
    const played = playedText(session, lostIt);
    const advice = { verdict, headline, detail: played };
    const compared = verdict === "winnable" && !won;
    yield { ...advice, pending: compared };
    if (!compared) return;

    const { move, line } = await solver.hint(spot, { signal });
    if (!move || line.length === 0) return yield advice;
    const choice = move === next ? "does the same" : `plays ${moveText(move, position)}`;
    const detail = `${played} The solver ${choice}, and wins in ${counted(line.length, "move")}.`;
    yield { ...advice, ...pointingAt(move), detail: detail.trim() };
  }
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
