// Show me: plays a winning line up to the victim's move, and comes back.

import { storyOf } from "../words/losses.js";
import { moveText } from "../words/moves.js";
import { say } from "../words/say.js";
import { pointingAt } from "./advice.js";

/** @import { Cause } from "../engine/losses.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Mode, Task } from "./coach.js" */

/** A long line is hurried, so that the whole takes about this long. */
const WHOLE_MS = 8000;
const [FASTEST_MS, SLOWEST_MS] = [500, 1500];
const ENDING_MS = 3000;

/** @implements {Mode} */
export class Demonstration {
  #cause;
  #playing = true;

  /**
   * @param {Cause} cause
   * @param {() => void} comeBack
   */
  constructor(cause, comeBack) {
    this.#cause = cause;
    this.comeBack = comeBack;
  }

  interrupt() {
    this.#playing = false;
  }

  /** @returns {Advice} */
  controls() {
    return { offers: ["endShow"] };
  }

  /**
   * @param {Task} task
   * @returns {AsyncGenerator<Advice>}
   */
  async *advise({ session, signal }) {
    if (!this.#playing) return yield { detail: say("looking.trying") };
    const cause = this.#cause;
    const { before, moves, card, victim, covered } = cause;
    const move = moves.at(session.line.cursor - before.moves.length);
    const headline = say("losses.show.headline", { number: before.moves.length + 1 });
    const detail = move
      ? say("losses.show.move", { move: moveText(move, session.position) })
      : say(`losses.show.${storyOf(cause)}`, { card, victim, covered });
    yield { verdict: "winnable", headline, detail, cause, ...(move && pointingAt(move)) };
    if (session.paused) return;

    const pace = Math.min(Math.max(WHOLE_MS / moves.length, FASTEST_MS), SLOWEST_MS);
    await new Promise((done) => setTimeout(done, move ? pace : ENDING_MS));
    signal.throwIfAborted();
    if (move) session.playForSolver(move);
    else this.comeBack();
  }
}
