// The attempts that are kept. Each is a record of its own, so that tabs on different games never
// write over one another.

import { absorbing, isUnderWay, newId, shelfOf } from "../game/attempt.js";
import { isCount } from "./shapes.js";

/** @import { Attempt } from "../game/attempt.js" */
/** @import { Format, Store } from "./store.js" */

/**
 * @typedef {object} Kept
 * @property {Attempt} attempt
 * @property {number} order Highest for the attempt that was opened or played last.
 * @property {string | null} tab The open tab whose game it is: the last to move in it.
 */

export const ATTEMPT = "attempt:";
/** Besides the present one of each shelf: unfinished games, and won or untouched ones for Back. */
export const MOST_LEFT = 20;
const MOST_IDLE = 10;

export class Attempts {
  /** The name of this tab, for as long as its page lives. */
  tab = newId();
  #store;

  /**
   * @param {Store} store
   * @param {Format<Attempt>} format
   */
  constructor(store, { version, read }) {
    this.#store = store;
    /** @type {Format<Kept>} */
    this.format = {
      version,
      read(data) {
        const attempt = read(data.attempt);
        const order = isCount(Math.abs(data.order)) ? data.order : 0;
        return attempt && { tab: null, ...data, attempt, order };
      },
    };
  }

  /** Latest first. */
  all() {
    return this.#kept().map(({ attempt }) => attempt);
  }

  /** @param {string} id */
  find(id) {
    return this.#read(id)?.attempt ?? null;
  }

  /** @param {string} shelf */
  current(shelf) {
    return this.all().find((attempt) => shelfOf(attempt) === shelf) ?? null;
  }

  /** Those that are not the present one of their shelf, latest first. */
  displaced() {
    const all = this.all();
    return all.filter((one, index) => all.findIndex((at) => shelfOf(at) === shelfOf(one)) < index);
  }

  /** @param {string} id */
  isInAnotherTab(id) {
    return (this.#read(id)?.tab ?? this.tab) !== this.tab;
  }

  /** Frees the games of tabs that went without a word. @param {(tab: string) => boolean} isOpen */
  releaseAllBut(isOpen) {
    for (const kept of this.#kept()) {
      if (kept.tab && !isOpen(kept.tab)) this.#write({ ...kept, tab: null });
    }
  }

  /** Makes an attempt the present one of its shelf. @param {Attempt} attempt */
  open(attempt) {
    const held = this.#read(attempt.id);
    const opened = { attempt, ...held, order: this.#first(), tab: held?.tab ?? this.tab };
    if (this.#write(opened)) this.#prune();
  }

  /**
   * Stores a move. What another tab has stored meanwhile is kept as another line.
   * @param {Attempt} moved
   * @returns {Attempt} As it now is.
   */
  save(moved) {
    const held = this.#read(moved.id);
    const attempt = held ? absorbing(moved, held.attempt) : moved;
    this.#write({ ...held, attempt, order: this.#first(), tab: this.tab });
    return attempt;
  }

  /**
   * Stores the time and the use of hints, and leaves the stored line on the table.
   * @param {Attempt} copy
   * @param {{release?: boolean}} [options] Whether this tab is done with it.
   */
  updateDetails(copy, { release = false } = {}) {
    const held = this.#read(copy.id);
    if (!held) return;
    const tab = release && held.tab === this.tab ? null : held.tab;
    this.#write({ ...held, attempt: absorbing(held.attempt, copy), tab });
  }

  /**
   * Stores an attempt that was played elsewhere. A new one goes last, and so displaces nothing.
   * @param {Attempt} attempt
   * @param {{first?: boolean, orDrop?: boolean}} options
   * @returns {boolean} Whether there was room.
   */
  takeIn(attempt, { first = false, orDrop = false }) {
    const held = this.#read(attempt.id);
    const order = first ? this.#first() : (held?.order ?? (this.#kept().at(-1)?.order ?? 0) - 1);
    return this.#write({ tab: null, ...held, attempt, order }, { orDrop });
  }

  #kept() {
    const kept = this.#store
      .keys(ATTEMPT)
      .flatMap((key) => this.#store.read(key, this.format) ?? []);
    return kept.sort((a, b) => b.order - a.order);
  }

  #first() {
    return (this.#kept()[0]?.order ?? 0) + 1;
  }

  /** @param {string} id */
  #read(id) {
    return this.#store.read(ATTEMPT + id, this.format);
  }

  /** @param {Kept} kept @param {{orDrop?: boolean}} [options] */
  #write(kept, options) {
    return this.#store.write(ATTEMPT + kept.attempt.id, this.format, kept, options);
  }

  #prune() {
    const displaced = this.displaced();
    const surplus = [
      ...displaced.filter(isUnfinished).slice(MOST_LEFT),
      ...displaced.filter((attempt) => !isUnfinished(attempt)).slice(MOST_IDLE),
    ];
    for (const { id } of surplus) if (!this.isInAnotherTab(id)) this.#store.remove(ATTEMPT + id);
  }
}

/** A game to come back to. A puzzle or a task is simply set again. @param {Attempt} attempt */
export const isUnfinished = (attempt) =>
  isUnderWay(attempt) && (attempt.kind === "deal" || attempt.kind === "board");
