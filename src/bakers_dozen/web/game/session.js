// The game in progress, and what is on the table: that game, or a look that leaves it untouched.
// Every change is stored before anyone is told of it, so closing the page in mid-animation loses
// nothing.

import { setupOf, variantOf } from "../engine/setup.js";
import { absorbing, newAttempt, shelfOf, spotOf, withLine } from "./attempt.js";
import { Clock } from "./clock.js";
import { covers, lineKey, lineOf, played, stepFrom, withStep } from "./line.js";
import { lookingAtMove } from "./look.js";
import { Signal } from "./signal.js";
import { featsOf } from "./statistics.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Move, Position, Spot } from "../engine/types.js" */
/** @import { Archive } from "../storage/archive.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Line } from "./line.js" */
/** @import { Look } from "./look.js" */

/**
 * @typedef {object} Change
 * @property {"open" | "move" | "solver" | "step" | "look" | "sync"} cause `move` is the player's
 *   and `solver` the solver's, `step` an undo or a redo, `look` the start or the end of a look, and
 *   `sync` a change made in another tab or by an import.
 * @property {readonly Move[]} moves Those that were made or redone.
 * @property {Move | null} move The same, if there was just one.
 * @property {Position} before
 */

export class Session {
  /** @type {Signal<Change>} */
  changed = new Signal();
  /** @type {Signal<void>} A reason to pause has come or gone. */
  pausing = new Signal();
  /** @type {Look | null} */
  looking = null;
  #archive;
  #clock = new Clock();
  /** @type {Set<string>} */
  #pauses = new Set();

  /**
   * @param {Engine} engine
   * @param {Archive} archive
   * @param {Attempt} attempt
   */
  constructor(engine, archive, attempt) {
    this.engine = engine;
    this.#archive = archive;
    this.attempt = attempt;
    this.position = engine.position(this.spot);
    this.#clock.seconds = attempt.seconds;
  }

  /** The line on the table. @returns {Line} */
  get line() {
    return this.looking?.line ?? this.attempt;
  }

  /** The position on the table. @returns {Spot} */
  get spot() {
    return spotOf(this.looking?.setup ?? this.attempt, this.line);
  }

  /** The rules on the table, house rules included. */
  get game() {
    return this.engine.rulesOf(this.looking?.setup ?? this.attempt);
  }

  /** The number of the puzzle on the table, if there is one. */
  get puzzle() {
    return this.looking?.elsewhere ? undefined : this.attempt.puzzle;
  }

  get seconds() {
    return this.#clock.seconds;
  }

  get feats() {
    return featsOf(this.#archive.resultsOf(variantOf(this.attempt)), this.attempt.id);
  }

  /** Shows the attempt that a visit begins with. Arriving ends nothing. @param {Look | null} look */
  begin(look = null) {
    this.#archive.attempts.open(this.attempt);
    this.#show("open", look);
  }

  /**
   * Puts another attempt on the table, by the player's choice. One on the same shelf is given up.
   * @param {Attempt} attempt
   * @returns {Attempt | null} The attempt whose place on the shelf it took.
   */
  open(attempt) {
    const { attempts } = this.#archive;
    const leaving = this.#timed();
    const shelf = shelfOf(attempt);
    const displaced = shelfOf(leaving) === shelf ? leaving : attempts.current(shelf);
    if (attempt.id !== leaving.id) {
      this.#archive.forgive(attempt);
      if (displaced === leaving) this.#archive.abandon(leaving, { forgivable: true });
      this.release();
      this.attempt = attempt;
      this.#clock.seconds = attempt.seconds;
    }
    this.begin();
    return displaced?.id === attempt.id ? null : displaced;
  }

  /** @param {Move[]} moves Legal ones, which make one step for undo and redo. */
  play(...moves) {
    const line = withStep(this.line, moves);
    if (this.looking) this.#show("move", { ...this.looking, line }, moves);
    else this.#playOn(line, "move", moves);
  }

  /** The solver moves only in a look. @param {Move} move A legal one. */
  playForSolver(move) {
    if (!this.looking) return;
    this.#show("solver", { ...this.looking, line: withStep(this.line, [move], true) }, [move]);
  }

  undo() {
    this.seek(this.looking ? this.line.cursor - 1 : stepFrom(this.line, -1));
  }

  redo() {
    this.seek(this.looking ? this.line.cursor + 1 : stepFrom(this.line, 1));
  }

  /** @param {number} cursor How many of the moves to have on the table. */
  seek(cursor) {
    const { line, looking } = this;
    if (cursor < 0 || cursor > line.moves.length || cursor === line.cursor) return;
    const isOneStep = cursor === line.cursor + 1 || cursor === stepFrom(line, 1);
    const redone = isOneStep ? line.moves.slice(line.cursor, cursor) : [];
    if (looking) this.#show("step", lookingAtMove(looking, cursor), redone);
    else this.#commit(withLine(this.#timed(), { ...line, cursor }), "step", redone);
  }

  /**
   * Starts a look: by default at the line on the table, from where it stands.
   * @param {string} kind
   * @param {{spot?: Spot, line?: Parameters<typeof lineOf>[0], cursor?: number}} [at] `spot` is
   *   another game, such as a past one; `line` is other moves in the game on the table.
   */
  look(kind, { spot, line = spot ?? this.line, cursor } = {}) {
    const base = lineOf({ ...line, cursor: cursor ?? line.cursor });
    const elsewhere = Boolean(spot ?? this.looking?.elsewhere);
    this.lookAgain({ kind, setup: setupOf(spot ?? this.spot), elsewhere, base, line: base });
  }

  /** @param {Look} look One that `looking` has held. */
  lookAgain(look) {
    this.#show("look", look);
  }

  stopLooking() {
    if (this.looking) this.#show("look", null);
  }

  /** Makes the position that is being looked at the game's own. No line is lost by it. */
  playFromHere() {
    if (!this.looking) return;
    const here = played(this.line);
    if (this.looking.elsewhere) {
      this.open(newAttempt(this.spot, { kind: "task", moves: here.moves }));
    } else if (covers(this.attempt, here)) {
      this.#commit(withLine(this.#timed(), { ...this.attempt, cursor: here.cursor }), "look");
    } else this.#playOn(here, "look");
  }

  /** @param {Line} line One of the attempt's others, or one that it has held. */
  bringBack(line) {
    this.#commit(withLine(this.#timed(), line), "step");
  }

  markHinted() {
    const { hinted, finished } = this.attempt;
    if (hinted || finished || this.looking?.elsewhere) return;
    this.attempt = { ...this.attempt, hinted: true };
    this.saveDetails();
  }

  get paused() {
    return this.#pauses.size > 0;
  }

  /** Stops the clock until every reason has gone. @param {string} reason */
  pause(reason) {
    if (this.#pauses.has(reason)) return;
    this.#pauses.add(reason);
    this.#runClock();
    this.pausing.send();
  }

  /** @param {string} reason */
  resume(reason) {
    if (!this.#pauses.delete(reason)) return;
    this.#runClock();
    this.pausing.send();
  }

  /** Stores the time and the use of hints. */
  saveDetails() {
    this.#archive.attempts.updateDetails(this.#timed());
  }

  /** This tab is going, or is turning to another game. */
  release() {
    this.#archive.attempts.updateDetails(this.#timed(), { release: true });
  }

  /** Follows what another tab, or an import, has done with this same attempt. */
  sync() {
    const stored = this.#archive.attempts.find(this.attempt.id);
    if (!stored) return;
    const moved = lineKey(stored) !== lineKey(this.attempt);
    this.attempt = absorbing(stored, this.#timed());
    if (this.attempt.seconds > this.seconds) this.#clock.seconds = this.attempt.seconds;
    if (moved && !this.looking) this.#show("sync", null);
  }

  /** @returns {Attempt} */
  #timed() {
    return { ...this.attempt, seconds: Math.round(this.seconds * 10) / 10 };
  }

  /** @param {Line} line @param {Change["cause"]} cause @param {readonly Move[]} [moves] */
  #playOn(line, cause, moves) {
    this.#archive.confirmLoss();
    this.#commit({ ...withLine(this.#timed(), line), begun: true }, cause, moves);
  }

  /** @param {Attempt} attempt @param {Change["cause"]} cause @param {readonly Move[]} [moves] */
  #commit(attempt, cause, moves) {
    const won = !attempt.finished && this.engine.position(spotOf(attempt, attempt)).state === "won";
    this.attempt = this.#archive.attempts.save(won ? { ...attempt, finished: true } : attempt);
    if (won) this.#archive.record(this.attempt);
    this.#show(cause, null, moves);
  }

  /** @param {Change["cause"]} cause @param {Look | null} look @param {readonly Move[]} [moves] */
  #show(cause, look, moves = []) {
    const before = this.position;
    this.looking = look;
    this.position = this.engine.position(this.spot);
    this.#runClock();
    this.changed.send({ cause, moves, move: moves.length === 1 ? moves[0] : null, before });
  }

  #runClock() {
    const { begun, finished, seconds } = this.attempt;
    const playing = begun && !finished && !this.looking && this.position.state === "playing";
    this.#clock.run(playing && !this.paused);
    if (finished) this.#clock.seconds = seconds;
  }
}
