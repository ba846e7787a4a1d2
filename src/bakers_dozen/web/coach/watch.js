// Plays the solution, one move each time that it is asked to advise.

import { lineKey, played } from "../game/line.js";
import { adviceText } from "../words/coaching.js";
import { say } from "../words/say.js";
import { pointingAt, verdictAdvice } from "./advice.js";
import { explainLoss } from "./loss.js";

/** @import { Session } from "../game/session.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Mode, Task } from "./coach.js" */

const SPEEDS = [1, 2, 4, 0.5];
const PAUSE = 1300;

/** @implements {Mode} */
export class Watch {
  #playing = true;
  #speed = SPEEDS[0];
  #stepsOwed = 0;
  #explain;

  /** @param {() => void} explain Says, back at the game, why there is nothing to watch. */
  constructor(explain) {
    this.#explain = explain;
  }

  togglePause() {
    this.#playing = !this.#playing;
  }

  step() {
    this.#playing = false;
    this.#stepsOwed += 1;
  }

  changeSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
  }

  interrupt() {
    this.#playing = false;
    this.#stepsOwed = 0;
  }

  /** @returns {Advice} */
  controls() {
    return {
      headline: say("coach.watch.headline"),
      offers: ["pause", "step", "speed", "takeOver", "endReview"],
      playback: { playing: this.#playing, speed: this.#speed },
    };
  }

  /**
   * @param {Task} task
   * @returns {AsyncGenerator<Advice>}
   */
  async *advise(task) {
    const { session, solver, signal } = task;
    if (session.position.state === "won") return yield solved(session);
    const { verdict, move, purpose } = await solver.bestHint(session.spot, { signal });
    signal.throwIfAborted();
    if (verdict !== "winnable" || !move) {
      if (
        !session.looking?.elsewhere &&
        lineKey(session.line) === lineKey(played(session.attempt))
      ) {
        session.stopLooking();
        this.#explain();
      } else if (verdict === "unwinnable") yield* explainLoss(task);
      else yield verdictAdvice(verdict);
      return;
    }
    const detail = adviceText(move, purpose, session.position);
    yield { ...pointingAt(move), verdict, detail };
    if (this.#stepsOwed > 0) this.#stepsOwed -= 1;
    else if (this.#playing && !session.paused)
      await new Promise((done) => setTimeout(done, PAUSE / this.#speed));
    else return;
    signal.throwIfAborted();
    session.playForSolver(move);
  }
}

/** @param {Session} session @returns {Advice} */
function solved({ attempt, looking }) {
  const hasWon = attempt.finished && !attempt.watched && !looking?.elsewhere;
  const detail = hasWon ? say("looking.winStands") : say("looking.solvedAbout");
  return { won: true, headline: say("looking.solved"), detail, offers: ["review", "endReview"] };
}
