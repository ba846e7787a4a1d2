// Sets a puzzle, and answers each move in it at once.

import { gradeOf } from "../game/puzzles.js";
import { say } from "../words/say.js";
import { verdictAdvice } from "./advice.js";
import { explainLoss } from "./loss.js";

/** @import { Session } from "../game/session.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Task } from "./coach.js" */

/**
 * @param {Task} task
 * @returns {AsyncGenerator<Advice>}
 */
export async function* coachPuzzle(task) {
  const { session, solver, signal } = task;
  const { attempt, position, spot } = session;
  if (position.state === "won") yield solvedAdvice(session);
  else if (attempt.cursor === 0) yield openingAdvice(session);
  else {
    const verdict = await solver.verdict(spot, { signal });
    signal.throwIfAborted();
    if (verdict === "unwinnable") yield* explainLoss(task);
    else yield verdictAdvice(verdict);
  }
}

/** @param {Session} session @returns {Advice} */
function openingAdvice({ attempt: { puzzle = 1 }, engine: { puzzles } }) {
  const slots = { puzzle, grade: gradeOf(puzzle, puzzles), grades: puzzles.firstOfGrade.length };
  return { headline: say("puzzles.opening", slots), detail: say("puzzles.task") };
}

/** @param {Session} session @returns {Advice} */
function solvedAdvice({ attempt: { puzzle, watched, hinted, undone } }) {
  const help = watched ? "watched" : hinted ? "hinted" : undone ? "undone" : "unaided";
  return {
    won: true,
    headline: watched ? say("looking.solved") : say("puzzles.solved", { puzzle }),
    detail: say(`puzzles.help.${help}`),
    offers: ["nextPuzzle", "puzzles", "share"],
  };
}
