// The one state of what is in hand, what is shown and what last moved. The pointer, the keys and
// the coach all write here, and both the lights and the moves are read from here, so what is shown
// is what is played.

import { Signal } from "../game/signal.js";

/** @import { Advice } from "../coach/advice.js" */
/** @import { Card, Move } from "../engine/types.js" */
/** @import { Slot } from "../game/notation.js" */

/**
 * @typedef {object} Held
 * @property {Card} card
 * @property {Card[]} cards It and any run that it carries, from it up.
 * @property {Map<Slot, Move[]>} ways Where it can be put down, and what that would play.
 * @property {boolean} dragged If not, it was picked up by a tap or a key, and waits in its place.
 */

/**
 * @typedef {object} Showing
 * @property {Held | null} held
 * @property {Slot | null} aim The way that letting go would play.
 * @property {Card | null} pointed The covered card that the keyboard's cursor is on.
 * @property {Advice} advice
 * @property {Card[]} found The cards that the player has asked to be shown.
 * @property {Card[]} needed The cards that the foundations take next, if they are to be marked.
 * @property {Card | null} last The card that the last move moved.
 */

/** @type {Showing} */
const NOTHING = {
  held: null,
  aim: null,
  pointed: null,
  advice: {},
  found: [],
  needed: [],
  last: null,
};

export class Hand {
  /** @type {Signal<Showing>} Sends the state as it was before. */
  changed = new Signal();
  state = NOTHING;

  /** @param {Partial<Showing>} changes */
  set(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    this.changed.send(before);
  }

  /** All of it belongs to one position, and is dropped with it. @param {Partial<Showing>} state */
  reset(state) {
    this.set({ ...NOTHING, ...state });
  }

  /**
   * The move that the coach points at. Only one move is lit at a time, so another card in hand
   * hides it.
   * @returns {Pick<Advice, "move" | "card" | "target">}
   */
  get hint() {
    const { held, advice } = this.state;
    return held && held.card !== advice.card ? {} : advice;
  }
}
