// What the worker can be asked. Each answer is a generator that yields between slices of search,
// so that the worker can hear of a cancellation.

import { decide, SHORT_LIMIT_MS } from "./deciding.js";
import { grades } from "./grades.js";
import { blockade, cause, crux, turningPoint } from "./losses.js";
import { moveOf } from "./machine.js";
import { bestLine, par } from "./par.js";
import { boardText } from "./setup.js";

/** @import { LineStep, Work } from "./deciding.js" */
/** @import { Machine } from "./machine.js" */
/** @import { Difficulty, Move, Setup, Spot, Verdict } from "./types.js" */

/** @typedef {{verdict: Verdict, steps: LineStep[], suggestion: Move | null}} Advice */
/** @typedef {{deal: number | null, asAsked: boolean}} Found A winnable deal, if one was seen. */

/** Endgames to try between two pauses: some ten milliseconds' worth. */
const PUZZLE_TRIES = 300;
/** Under some house rules hardly any deal can be won, or none is easy. */
const HUNT_MS = 6000;
const HINT_PAR_MS = 100;
/** A line that may be far too long is worth a longer wait. */
const FAR_PAR_MS = 1200;

/** @param {Machine} machine @param {Spot} spot @returns {Work<Verdict>} */
function* verdict(machine, spot) {
  machine.goTo(spot);
  return yield* decide(machine);
}

/**
 * The solver's line, bettered for as long as a hint can wait.
 * @param {Machine} machine
 * @returns {Work<LineStep[]>}
 */
function* nearPar(machine) {
  machine.call("start_par");
  const { steps } = yield* bestLine(machine, HINT_PAR_MS);
  return machine.call("is_par_far") ? (yield* bestLine(machine, FAR_PAR_MS)).steps : steps;
}

/** @param {Machine} machine @param {Spot} spot @returns {Work<Advice>} */
function* advice(machine, spot) {
  machine.goTo(spot);
  const found = yield* decide(machine, { shorten: true });
  const steps = found === "winnable" ? yield* nearPar(machine) : [];
  const guess = found === "unknown" ? machine.call("suggest_move") : -1;
  return { verdict: found, steps, suggestion: guess < 0 ? null : moveOf(guess) };
}

/**
 * @param {Machine} machine
 * @param {{spot: Spot, found: Verdict, winning: Move | undefined}} known What the hint says.
 * @returns {Work<{move: Move, verdict: Verdict}[]>}
 */
function* rateMoves(machine, { spot, found, winning }) {
  machine.goTo(spot);
  const rated = [];
  for (const move of machine.list("list_moves").map(moveOf)) {
    if (found === "unwinnable" || move === winning) {
      rated.push({ move, verdict: found });
      continue;
    }
    machine.goTo({ ...spot, moves: [...spot.moves, move] });
    rated.push({ move, verdict: yield* decide(machine, { limitMs: SHORT_LIMIT_MS }) });
  }
  return rated;
}

/** @param {Machine} machine @param {Setup} setup @returns {Work<Difficulty>} */
function* difficulty(machine, setup) {
  yield;
  machine.setUp(setup);
  return /** @type {Difficulty} */ (machine.nameOf("Difficulty", machine.call("rate_deal")));
}

/**
 * @param {Machine} machine
 * @param {{game: string, rules: Spot["rules"], wanted: Difficulty | null, except: number | null}} request
 * @returns {Work<Found>}
 */
function* findDeal(machine, { game, rules, wanted, except }) {
  const deadline = performance.now() + HUNT_MS;
  let winnable = null;
  for (; performance.now() < deadline; yield) {
    const deal = 1 + Math.floor(Math.random() * machine.facts.lastDeal);
    if (deal === except) continue;
    const setup = { game, rules, deal };
    machine.setUp(setup);
    // Deciding comes first: a rating takes far longer, and the tight games lose many deals.
    if ((yield* decide(machine, { limitMs: SHORT_LIMIT_MS / 2 })) !== "winnable") continue;
    if (!wanted || (yield* difficulty(machine, setup)) === wanted) return { deal, asAsked: true };
    winnable = deal;
  }
  return { deal: winnable, asAsked: false };
}

/** @param {Machine} machine @param {{game: string, date: string}} request @returns {Work<number>} */
function* dailyDeal(machine, { game, date }) {
  const digits = Number(date.replaceAll("-", ""));
  for (let attempt = 0; ; attempt++) {
    const deal = machine.call("daily_number", machine.gameIndex(game), digits, attempt);
    machine.deal(game, deal);
    // No time limit: a slow phone must find the same deal as a fast computer.
    if ((yield* decide(machine, { limitMs: Infinity })) === "winnable") return deal;
  }
}

/** @param {Machine} machine @param {{game: string, number: number}} request @returns {Work<string>} */
function* puzzle(machine, { game, number }) {
  machine.deal(game, 1);
  machine.call("start_puzzle", number);
  while (!machine.list("run_puzzle", PUZZLE_TRIES)[0]) yield;
  return boardText(machine.board(game));
}

export const QUESTIONS = {
  verdict,
  advice,
  par,
  grades,
  turningPoint,
  cause,
  blockade,
  crux,
  rateMoves,
  difficulty,
  findDeal,
  dailyDeal,
  puzzle,
};
