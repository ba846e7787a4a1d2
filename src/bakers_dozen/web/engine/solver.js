// The page's side of the solver's worker. Every call can be aborted, and calls may overlap.

import { compileFile } from "./machine.js";
import { sameSetup } from "./setup.js";

/** @import { Advice, LineStep, QUESTIONS } from "./questions.js" */
/** @import { Blockade, Difficulty, Hint, Move, Spot, TurningPoint, Verdict } from "./types.js" */

/** @typedef {{signal?: AbortSignal | undefined}} Options */

export class Solver {
  /** @type {Promise<WebAssembly.Module> | null} */
  #module = null;
  /** @type {Promise<Worker> | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (reason: unknown) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  /** The last winning line, and where it starts. @type {{from: Spot, steps: LineStep[]} | null} */
  #line = null;

  /** Starts the worker, so that the first hint need not wait for it. */
  constructor() {
    this.#start().catch(() => {}); // whoever asks a question hears of the failure
  }

  /** @param {Spot} spot @param {Options} options @returns {Promise<Verdict>} */
  async verdict(spot, options = {}) {
    options.signal?.throwIfAborted();
    return this.#restOfLine(spot) ? "winnable" : this.#ask("verdict", spot, options);
  }

  /** Keeps its line while the player follows it. @param {Spot} spot @param {Options} options
   * @returns {Promise<Hint>} */
  async hint(spot, options = {}) {
    options.signal?.throwIfAborted();
    let steps = this.#restOfLine(spot);
    if (!steps) {
      const from = { ...spot, moves: [...spot.moves] };
      /** @type {Advice} */
      const { verdict, steps: found, suggestion } = await this.#ask("advice", from, options);
      if (verdict !== "winnable") return { verdict, move: suggestion, line: [], purpose: null };
      steps = found;
      this.#line = { from, steps };
    }
    return {
      verdict: "winnable",
      move: steps[0]?.move ?? null,
      line: steps.map((step) => step.move),
      purpose: steps[0]?.purpose ?? null,
    };
  }

  /** @param {Spot} spot @param {Options} options @returns {Promise<TurningPoint>} */
  turningPoint(spot, options = {}) {
    return this.#ask("turningPoint", spot, options);
  }

  /** Null if no few cards are to blame. @param {Spot} spot @param {Options} options
   * @returns {Promise<Blockade | null>} */
  whyLost(spot, options = {}) {
    return this.#ask("whyLost", spot, options);
  }

  /** @param {Spot} spot @param {Options} options @returns {Promise<{move: Move, verdict: Verdict}[]>} */
  async rateMoves(spot, options = {}) {
    // The hint has more time than any one move gets, and the two must not disagree.
    const { verdict, line } = await this.hint(spot, options);
    return this.#ask("rateMoves", { spot, found: verdict, winning: line[0] }, options);
  }

  /** For the deal, and after each move. @param {Spot} spot @param {Options} options
   * @returns {Promise<Verdict[]>} */
  async timeline(spot, options = {}) {
    const { lastWinnable, firstLost } = await this.turningPoint(spot, options);
    return Array.from({ length: spot.moves.length + 1 }, (_, count) => {
      if (count <= (lastWinnable ?? -1)) return "winnable";
      return count >= (firstLost ?? Infinity) ? "unwinnable" : "unknown";
    });
  }

  /**
   * A random deal that the solver has played through to a win.
   * @param {string} game
   * @param {Options & {difficulty?: Difficulty | null, except?: number | null, rules?: Spot["rules"]}} options
   * @returns {Promise<number>}
   */
  findDeal(game, { difficulty = null, except = null, rules, signal } = {}) {
    return this.#ask("findDeal", { game, rules, wanted: difficulty, except }, { signal });
  }

  /** @param {string} game @param {number} deal @param {Options} options @returns {Promise<Difficulty>} */
  difficulty(game, deal, options = {}) {
    return this.#ask("difficulty", { game, deal }, options);
  }

  /** @param {string} game @param {string} date Such as "2027-01-31". @param {Options} options
   * @returns {Promise<number>} */
  dailyDeal(game, date, options = {}) {
    return this.#ask("dailyDeal", { game, date }, options);
  }

  /** What is left of the kept line, if the spot lies on it. @param {Spot} spot */
  #restOfLine(spot) {
    const { moves } = spot;
    if (!this.#line) return null;
    const { from, steps } = this.#line;
    const route = [...from.moves, ...steps.map((step) => step.move)];
    const onLine =
      sameSetup(from, spot) &&
      moves.length >= from.moves.length &&
      moves.every((move, index) => move === route[index]);
    return onLine ? steps.slice(moves.length - from.moves.length) : null;
  }

  #start() {
    this.#module ??= compileFile("solver.wasm");
    this.#worker ??= this.#module.then((module) => {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.postMessage({ module });
      worker.addEventListener("message", ({ data: { id, value, error } }) => {
        if (error) this.#waiting.get(id)?.reject(new Error(error));
        else this.#waiting.get(id)?.resolve(value);
      });
      worker.addEventListener("error", () => {
        worker.terminate();
        this.#worker = null; // the next question starts another
        for (const { reject } of this.#waiting.values()) reject(new Error("The solver stopped"));
      });
      return worker;
    });
    return this.#worker;
  }

  /** @param {keyof typeof QUESTIONS} question @param {object} argument @param {Options} options
   * @returns {Promise<any>} */
  async #ask(question, argument, { signal }) {
    const request = { id: ++this.#lastId, question, argument: structuredClone(argument) };
    const worker = await this.#start();
    signal?.throwIfAborted();
    const cancel = () => {
      worker.postMessage({ id: request.id });
      this.#waiting.get(request.id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(request.id, { resolve, reject });
        worker.postMessage(request);
      });
    } finally {
      this.#waiting.delete(request.id);
      signal?.removeEventListener("abort", cancel);
    }
  }
}
