// The results. Each is a record of its own, which no later game rewrites or removes.

import { factKey, resultOf, standing } from "../game/result.js";

/** @import { Attempt } from "../game/attempt.js" */
/** @import { Result } from "../game/result.js" */
/** @import { Format, Store } from "./store.js" */

export const RESULT = "result:";
/** Only so many of the latest games keep their moves. Puzzles keep none. */
export const MOST_WITH_MOVES = 200;

export class Results {
  #store;
  #format;
  #earlier;

  /**
   * @param {Store} store
   * @param {Format<Result>} format
   * @param {() => Result[]} earlier Those that are read where an earlier version left them.
   */
  constructor(store, format, earlier) {
    this.#store = store;
    this.#format = format;
    this.#earlier = earlier;
  }

  /** Every fact once, even one that no longer stands. */
  facts() {
    const facts = [...this.#earlier(), ...this.#own()];
    return [...new Map(facts.map((fact) => [factKey(fact), fact])).values()];
  }

  /**
   * @param {Attempt} attempt One that has just been won, or left.
   * @returns {Result | null} Null if the attempt has such a result already.
   */
  record(attempt) {
    const facts = this.facts();
    // A clock that has been put back must not put a result before those that it followed.
    const at = facts.reduce((time, fact) => Math.max(time, fact.at + 1), Date.now());
    const { line, ...bare } = resultOf(attempt, at);
    const result = attempt.kind === "puzzle" ? bare : { ...bare, line };
    if (!standing([...facts, result]).includes(result)) return null;
    if (this.write(result)) this.dropOldMoves();
    return result;
  }

  /** @param {Result} result @param {{orDrop?: boolean}} [options] */
  write({ wonLater: _, ...result }, options) {
    return this.#store.write(RESULT + factKey(result), this.#format, result, options);
  }

  dropOldMoves() {
    const withMoves = this.#own().filter(({ line }) => line);
    const old = withMoves.sort((a, b) => b.at - a.at).slice(MOST_WITH_MOVES);
    for (const { line: _, ...result } of old) this.write(result);
  }

  #own() {
    return this.#store.keys(RESULT).flatMap((key) => this.#store.read(key, this.#format) ?? []);
  }
}
