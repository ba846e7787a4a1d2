// Shows par beside the player's builds, and writes it into the results of the games that they won.

import { countBuilds } from "../engine/machine.js";
import { isProved } from "../engine/par-finder.js";
import { sameSetup } from "../engine/setup.js";
import { say } from "../words/say.js";
import { find, mark } from "./dom.js";

/** @import { ParParts } from "../app/par.js" */
/** @import { ParFinder, Study } from "../engine/par-finder.js" */
/** @import { Setup } from "../engine/types.js" */

/** Statistics looks for the par of so many of the latest wins that lack it. */
const MOST_CAUGHT_UP = 5;

export class ParDisplay {
  #app;
  #finder;
  #summary = find("#summary", HTMLDialogElement);
  /** The start whose search ends when the player leaves it. A win's goes on. @type {Setup | null} */
  #passing = null;

  /** @param {ParParts} app @param {ParFinder} finder */
  constructor(app, finder) {
    this.#app = app;
    this.#finder = finder;
    finder.onLearning = (setup) => {
      this.#annotate(setup);
      this.#draw();
    };
    this.#summary.addEventListener("close", () => this.follow());
  }

  /** Call it when the table, the settings or the summary's being open have changed. */
  follow() {
    const { spot, position, looking, attempt } = this.#app.session;
    const passing = this.#passing;
    if (passing && !(this.#isWanted && sameSetup(passing, spot)))
      this.#finder.stopStudying(passing);
    this.#passing = null;
    if (this.#isWanted) {
      if (position.state === "won") {
        this.#finder.takeWin(spot);
        this.#annotate(spot);
      }
      if (!attempt.finished || looking?.elsewhere) this.#passing = spot;
      this.#finder.study(spot);
    }
    this.#draw();
  }

  /** For wins whose page was closed before their par was found. */
  catchUp() {
    const lacking = this.#wins().filter(({ kind, par }) => kind === "deal" && par === undefined);
    for (const win of lacking.slice(-MOST_CAUGHT_UP)) {
      this.#annotate(win);
      this.#finder.study(win);
    }
  }

  get #isOnTable() {
    const { session, settings } = this.#app;
    const { position, looking } = session;
    return position.state === "won" || (!looking && settings.values.showPar);
  }

  get #isWanted() {
    return this.#isOnTable || this.#summary.open;
  }

  #wins() {
    return this.#app.archive.results().filter(({ won, builds }) => won && builds !== undefined);
  }

  /** @param {Setup} setup */
  #annotate(setup) {
    const { best } = this.#finder.about(setup);
    if (!best || !isProved(best)) return;
    for (const win of this.#wins().filter((one) => sameSetup(one, setup))) {
      if (win.par !== best.builds) this.#app.archive.annotate(win, { par: best.builds });
    }
  }

  #draw() {
    const { spot, position } = this.#app.session;
    const study = this.#finder.about(spot);
    const text = parText(countBuilds(spot.moves), study, position.state === "won");
    const par = isProved(study.best) ? String(study.best?.builds) : undefined;
    const isOpen = this.#summary.open;
    mark(find("#summary-par"), { "data-par": isOpen && par }).textContent = text;
    this.#app.note.showPar(this.#isOnTable ? text : "", !isOpen && this.#isOnTable && par);
  }
}

/**
 * "21 builds. Par is 19."
 * @param {number} count @param {Study} study @param {boolean} won
 */
function parText(count, { best, rounds, running }, won) {
  const own = say("par.builds", { count });
  if (best && isProved(best)) {
    const isMet = won && count === best.builds;
    return `${own} ${say(isMet ? "par.met" : "par.proved", { par: best.builds })}`;
  }
  if (best && rounds > 0) return `${own} ${say("par.bestKnown", { builds: best.builds })}`;
  return running ? `${own} ${say("par.searching")}` : own;
}
