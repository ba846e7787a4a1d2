// Decides what to ask the solver. One task runs at a time, and any change of position ends it and
// clears its advice at once, so a verdict never outlives its position.

import { Signal } from "../game/signal.js";
import { solverFailed } from "../words/coaching.js";
import { say } from "../words/say.js";
import { hintAdvice, marksAdvice, verdictAdvice, WHOLE } from "./advice.js";
import { explainLoss } from "./loss.js";
import { rateDeal } from "./rating.js";

/** @import { Solver } from "../engine/solver.js" */
/** @import { Hint } from "../engine/types.js" */
/** @import { Change, Session } from "../game/session.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Advice } from "./advice.js" */

/** @typedef {{session: Session, solver: Solver, settings: Settings, signal: AbortSignal}} Task */

const MOST_OFFERS = 3;

export class Coach {
  /** @type {Signal<Advice>} */
  advised = new Signal();
  /** @type {Advice} */
  advice = {};
  /** The same, without the mode's controls. @type {Advice} */
  #own = {};
  #running = new AbortController();
  #hintDepth = 0;
  #wasAsked = false;
  /** @type {Hint | null} */
  #hint = null;
  #session;
  #solver;
  #settings;

  /**
   * @param {Session} session
   * @param {Solver} solver
   * @param {Settings} settings
   */
  constructor(session, solver, settings) {
    this.#session = session;
    this.#solver = solver;
    this.#settings = settings;
    settings.changed.listen(({ liveVerdict }) => {
      if (liveVerdict !== settings.values.liveVerdict) this.refresh();
    });
    session.pausing.listen(() => this.advice.held && this.refresh());
  }

  /** @param {Change} change */
  follow({ cause }) {
    const session = this.#session;
    this.#hint = null;
    if (cause === "move" || cause === "step") session.mode.interrupt?.();
    if (session.looking) session.markHinted();
    this.refresh();
  }

  /** Says what the mode says unasked. */
  refresh() {
    this.#wasAsked = false;
    this.#run((task) => task.session.mode.advise(task));
  }

  /** The mode has news, which gives way to the answer to a player's question. */
  update() {
    if (this.#wasAsked) this.redraw();
    else this.refresh();
  }

  /** Shows the same advice, with the mode's controls as they are now. */
  redraw() {
    this.#show(this.#own);
  }

  /** Returns to the last winnable position, inside the same game. */
  goBack() {
    const session = this.#session;
    const { lastWinnable } = this.advice;
    if (typeof lastWinnable !== "number") return;
    session.playFrom({ ...session.line, cursor: lastWinnable });
    if (!session.puzzle) this.#say({ ...verdictAdvice("winnable"), detail: say("review.again") });
  }

  /** @param {boolean} [whole] Gives the move at once, even if hints are gentle. */
  hint(whole = !this.#settings.values.gentleHints) {
    const depth = whole ? WHOLE : Math.min(this.#hintDepth + 1, WHOLE);
    if (this.#session.position.state === "won" || depth === this.#hintDepth) return;
    this.#session.markHinted();
    this.#ask((task) => this.#giveHint(task, depth));
    this.#hintDepth = depth;
  }

  markMoves() {
    if (this.#session.position.state === "won") return;
    this.#session.markHinted();
    this.#ask(markMoves);
  }

  rate() {
    this.#ask(rateDeal);
  }

  /**
   * @param {Task} task
   * @param {number} depth
   */
  async *#giveHint(task, depth) {
    const { session, solver, signal } = task;
    const hint = this.#hint ?? (await solver.hint(session.spot, { signal }));
    signal.throwIfAborted();
    this.#hint = hint;
    if (hint.verdict === "unwinnable") yield* explainLoss(task);
    else yield hintAdvice(hint, depth, session.position);
  }

  /** @param {(task: Task) => AsyncGenerator<Advice>} work */
  #ask(work) {
    this.#session.mode.interrupt?.();
    this.#wasAsked = true;
    this.#run(work);
  }

  /** @param {Advice} advice */
  #say(advice) {
    this.#running.abort();
    this.#hintDepth = 0;
    this.#show(advice);
  }

  /** @param {Advice} advice */
  #show(advice) {
    const controls = this.#session.mode.controls?.() ?? {};
    // The way out comes last, and is never the one to give way.
    const offers = [...new Set([...(advice.offers ?? []), ...(controls.offers ?? [])])];
    offers.splice(MOST_OFFERS - 1, Math.max(0, offers.length - MOST_OFFERS));
    this.#own = advice;
    this.advice = advice.won ? advice : { ...controls, ...advice, offers };
    this.advised.send(this.advice);
  }

  /** @param {(task: Task) => AsyncGenerator<Advice>} work */
  async #run(work) {
    this.#say({ pending: true });
    this.#running = new AbortController();
    const { signal } = this.#running;
    const task = { session: this.#session, solver: this.#solver, settings: this.#settings, signal };
    try {
      for await (const advice of work(task)) {
        if (signal.aborted) return;
        this.#show(advice);
      }
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.#say({ detail: solverFailed() });
    }
  }
}

/** @param {Task} task */
async function* markMoves(task) {
  const { session, solver, signal } = task;
  const rated = await solver.rateMoves(session.spot, { signal });
  if (rated.every(({ verdict }) => verdict === "unwinnable")) yield* explainLoss(task);
  else yield marksAdvice(rated, session.position);
}
