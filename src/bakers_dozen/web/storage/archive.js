// The player's games and results, and the rule that turns the one into the other.

import { variantOf } from "../engine/setup.js";
import { played } from "../game/line.js";
import { factKey, standing } from "../game/result.js";
import { Signal } from "../game/signal.js";
import { ATTEMPT, Attempts, isUnfinished } from "./attempts.js";
import { contentsOf, Earlier } from "./earlier.js";
import { formatsFor, NOTES } from "./formats.js";
import { RESULT, Results } from "./results.js";
import { SETTINGS_FORMAT } from "./settings.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Attempt } from "../game/attempt.js" */
/** @import { Result } from "../game/result.js" */
/** @import { Unread } from "./earlier.js" */
/** @import { Format, Store } from "./store.js" */

/** Names the last loss, for as long as it may have been a mis-tap: until the next move anywhere. */
const FORGIVABLE = "forgivable";
const TOLD = "told";

export class Archive {
  /** @type {Signal<void>} The results or the list of games may have. */
  changed = new Signal();
  #store;
  #earlier;

  /**
   * @param {Store} store
   * @param {Engine} engine
   */
  constructor(store, engine) {
    this.#store = store;
    this.formats = formatsFor(engine);
    this.#earlier = new Earlier(store, this.formats);
    this.attempts = new Attempts(store, this.formats.attempt);
    this.ledger = new Results(store, this.formats.result, () =>
      this.#earlier.records().flatMap(({ results }) => results),
    );
    this.sync();
  }

  /** Takes up what another tab has stored. */
  sync() {
    this.#earlier.handOver(this.attempts);
    this.changed.send();
  }

  /** Games to come back to, latest first. */
  unfinished() {
    return this.attempts.all().filter(isUnfinished);
  }

  /** The results that stand, of every kind, oldest first. */
  results() {
    return standing(this.ledger.facts());
  }

  /**
   * Those that count in one game's statistics.
   * @param {string} variant A game's id, or what `variantOf` makes of house rules.
   */
  resultsOf(variant) {
    return this.results().filter((one) => one.kind === "deal" && variantOf(one) === variant);
  }

  /** The results of whole games, which can be reviewed, latest first. */
  pastGames() {
    // Version 1 kept no moves in a result, but it may still hold the attempt as it ended.
    const held = this.#earlier.records().flatMap(({ attempts }) => attempts);
    const withLine = (/** @type {Result} */ result) => {
      const ended = held.find(({ id, cursor }) => id === result.id && cursor === result.moves);
      return ended ? { line: played(ended), ...result } : result;
    };
    const games = this.results().filter(({ kind }) => kind === "deal" || kind === "board");
    return games.map(withLine).reverse();
  }

  /** @param {Attempt} attempt One that has just been won. */
  record(attempt) {
    this.ledger.record(attempt);
    this.changed.send();
  }

  /**
   * Adds what was found out after a game had ended.
   * @param {Result} result
   * @param {Pick<Result, "par">} findings
   */
  annotate(result, findings) {
    this.ledger.write({ ...result, ...findings });
    this.changed.send();
  }

  /**
   * Counts a game that the player has given up as lost, unless it goes on in another tab.
   * @param {Attempt} attempt
   * @param {{forgivable: boolean}} options Whether a single tap may have done it.
   */
  abandon(attempt, { forgivable }) {
    if (!attempt.begun || !isUnfinished(attempt) || this.attempts.isInAnotherTab(attempt.id))
      return;
    const loss = this.ledger.record(attempt);
    if (loss && forgivable) this.#store.write(FORGIVABLE, NOTES, { fact: factKey(loss) });
    this.changed.send();
  }

  /** A mis-tap costs nothing, if it is taken back before any move. @param {Attempt} attempt */
  forgive(attempt) {
    const { fact } = this.#store.read(FORGIVABLE, NOTES) ?? {};
    const loss = this.#store.read(RESULT + fact, this.formats.result);
    if (loss?.id !== attempt.id) return;
    // It is marked and not removed, so that a backup made meanwhile cannot bring it back.
    const { line: _, ...bare } = loss;
    this.ledger.write({ ...bare, forgiven: true });
    this.confirmLoss();
    this.changed.send();
  }

  /** The player has moved on. */
  confirmLoss() {
    if (this.#store.read(FORGIVABLE, NOTES)?.fact) this.#store.write(FORGIVABLE, NOTES, {});
  }

  /** All that is stored and cannot be read. It stays where it is. @returns {Unread[]} */
  unread() {
    /** @type {[string, Format<unknown>][]} */
    const places = [
      [ATTEMPT, this.attempts.format],
      [RESULT, this.formats.result],
      ["settings", SETTINGS_FORMAT],
    ];
    const own = places.flatMap(([start, format]) =>
      this.#store
        .keys(start)
        .filter((key) => !this.#store.read(key, format))
        .map((key) => contentsOf(key, this.#store.text(key) ?? "", this.formats)),
    );
    const unread = [...own, ...this.#earlier.records()].flatMap((record) => record.unread);
    return [...new Map(unread.map((one) => [one.text, one])).values()];
  }

  /** What cannot be read, if the player has not been told of it yet. */
  newlyUnread() {
    const mark = (/** @type {Unread} */ { text }) => `${text.length} ${text.slice(0, 40)}`;
    const told = new Set(Object.values(this.#store.read(TOLD, NOTES)?.marks ?? []));
    const unread = this.unread();
    const news = unread.filter((one) => !told.has(mark(one)));
    if (news.length > 0) this.#store.write(TOLD, NOTES, { marks: unread.map(mark) });
    return news;
  }
}
