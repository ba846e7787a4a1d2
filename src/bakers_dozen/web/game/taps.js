// Chooses what a tap plays. The engine ranks a card's moves; this remembers which have been tried.

import { cardOf, HOME, pileOf } from "./notation.js";

/** @import { Card, Move } from "../engine/types.js" */
/** @import { Session } from "./session.js" */

export class Taps {
  #session;
  #play;
  /** @type {Move[]} The last tapped card's moves, starting with the one on the table. */
  #round = [];

  /**
   * @param {Session} session
   * @param {(move: Move) => void} play
   */
  constructor(session, play) {
    this.#session = session;
    this.#play = play;
    session.changed.listen(() => {
      this.#round = [];
    });
  }

  /**
   * @param {Card} card
   * @returns {boolean} Whether it had a move.
   */
  play(card) {
    const session = this.#session;
    const [tried, ...others] = this.#round;
    const again = others.length > 0 && cardOf(tried) === card;
    const round = again ? [...others, tried] : session.engine.tapMoves(session.spot, card);
    if (round.length === 0) return false;
    this.#play(round[0]);
    // The round ends if the card has gone home, or if others have, which may change its moves.
    const { automatic, legalMoves } = session.position;
    const open = pileOf(round[0]) !== HOME && automatic.length === 0;
    if (open)
      this.#round = [round[0], ...round.slice(1).filter((move) => legalMoves.includes(move))];
    return true;
  }
}
