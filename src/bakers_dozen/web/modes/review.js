// Review, the one place for looking back: a graph of the game, and what happened at each move.

import { pointingAt, verdictAdvice } from "../coach/advice.js";
import { explainLoss, findReason, losingMoveText, reasonAdvice } from "../coach/loss.js";
import { beginStudy, gradeStudy, overPar } from "../coach/study.js";
import { sharedLength } from "../game/line.js";
import { isTrying, lookAt } from "../game/mode.js";
import { examineRecent, lossesBy } from "../practice/findings.js";
import { betterText, insteadText } from "../words/ideas.js";
import { blockadeText } from "../words/losses.js";
import { moveText } from "../words/moves.js";
import { say } from "../words/say.js";

/** @import { App } from "../app/start.js" */
/** @import { Advice } from "../coach/advice.js" */
/** @import { Task } from "../coach/coach.js" */
/** @import { Step, Study } from "../coach/study.js" */
/** @import { Grade } from "../engine/grades.js" */
/** @import { Board, Move, Spot } from "../engine/types.js" */
/** @import { Look, Mode } from "../game/mode.js" */
/** @import { Session } from "../game/session.js" */

/**
 * @param {App} app
 * @param {{id?: string, opened?: boolean}} state `id` names a game other than the one on the table.
 *   Until it is `opened` it has no place: that is the losing move, or else the deal.
 * @returns {Mode | null}
 */
export default function review(app, state) {
  const { session, record, coach } = app;
  const game = record.find(state.id ?? "");
  const look = lookAt(game ?? session.spot, game ?? session.line, game?.id ?? session.shownId);
  if (look.base.moves.length === 0 && !game && !state.opened) return null;
  const ending = new AbortController();
  /** @type {Study | undefined} */
  let known;
  /** @type {Promise<Study> | undefined} */
  let studying;
  /** Until the player moves on, the first mistake may be shown as soon as it is known. */
  let isAtOpening = !state.opened;

  /** Resolves with the verdicts, and goes on filling in the graph. @param {Look} look */
  async function startStudy({ setup, base }) {
    const spot = { ...setup, moves: base.moves };
    known = await beginStudy(app.solver, spot, ending.signal);
    grade(known, spot).catch((error) => ending.signal.aborted || console.error(error));
    return known;
  }

  /** @param {Study} study @param {Spot} spot */
  async function grade(study, spot) {
    const { signal } = ending;
    const here = () => study.steps[session.line.cursor];
    let shown = here()?.grade;
    const onGrade = () => {
      if (here()?.grade === shown) coach.redraw();
      else coach.update();
      shown = here()?.grade;
    };
    await gradeStudy(study, app.solver, spot, { signal, onGrade });
    signal.throwIfAborted();
    const first = study.steps.findIndex(({ grade }) => grade?.cost);
    if (isAtOpening && first >= 0 && !study.point.firstLost) session.seek(first);
    else if ([0, spot.moves.length].includes(session.line.cursor)) coach.update();
    if (!study.point.firstLost) return;
    // To say whether the losing move is a habit, the other games must have been gone through.
    await examineRecent(app);
    if (!signal.aborted && here()?.moment?.kind === "lost" && repeats(coach.advice.cause?.idea))
      coach.update();
  }

  /** @param {string | null | undefined} idea */
  const repeats = (idea) => (idea ? lossesBy(app, idea, session.shownId) : 0);

  /** The graph of the line on the table. Of moves that are only tried, nothing is known. */
  function timeline() {
    const { looking } = session;
    if (!known || !looking) return undefined;
    const own = known.steps.slice(0, sharedLength(looking.base, looking.line) + 1);
    /** @type {Step[]} */
    const tried = looking.line.moves.slice(own.length - 1).map(() => ({ verdict: "unknown" }));
    return [...own, ...tried];
  }

  return {
    look,
    end: () => ending.abort(),
    interrupt() {
      state.opened = true;
      isAtOpening = false;
    },
    controls: () => ({ offers: ["leave"], timeline: timeline() }),
    commands: {
      review() {},
      tryAgain: () => coach.goBack(),
      showMe: () => app.enter("show", { cause: coach.advice.cause, from: session.looking }),
      nextMoment() {
        const marked = (timeline() ?? []).flatMap(({ moment }, at) => (moment ? at : []));
        session.seek(marked.find((at) => at > session.line.cursor) ?? marked[0] ?? -1);
      },
    },
    async *advise(task) {
      const looking = /** @type {Look} */ (session.looking);
      studying ??= startStudy(looking);
      const study = await studying;
      task.signal.throwIfAborted();
      if (!state.opened) {
        state.opened = true;
        session.seek(study.point.firstLost ?? 0);
        isAtOpening = true;
        task.signal.throwIfAborted();
      }
      yield* isTrying(looking) ? whileTrying(task) : atStep(task, study, repeats);
    },
  };
}

/** @param {Session} session */
const playOn = ({ shownId }) => (shownId ? ["playOn"] : []);

/** @param {Task} task @returns {AsyncGenerator<Advice>} */
async function* whileTrying(task) {
  const { session, solver, signal } = task;
  const verdict = await solver.verdict(session.spot, { signal });
  if (verdict === "unwinnable") return yield* explainLoss(task);
  yield { ...verdictAdvice(verdict), detail: say("looking.trying"), offers: playOn(session) };
}

/** @typedef {(idea: string | null) => number} Repeats How many other recent losses broke an idea. */

/** @type {(task: Task, study: Study, repeats: Repeats) => AsyncGenerator<Advice>} */
async function* atStep(task, study, repeats) {
  const { steps } = study;
  const { session, solver, signal } = task;
  const { spot, position, line } = session;
  const { cursor, moves } = line;
  const { verdict, grade } = steps[cursor];
  const standing = position.state === "won" ? "won" : verdict;
  const slots = { number: cursor, count: moves.length };
  const headline = say(`review.${cursor === 0 ? "atDeal" : "afterMove"}.${standing}`, slots);
  if (verdict === "unwinnable") return yield* onceLost(task, study, repeats, { verdict, headline });

  const detail = playedText(session, steps[cursor + 1]?.verdict === "unwinnable");
  const advice = { verdict, headline, detail, offers: standing === "won" ? [] : playOn(session) };
  const isEnd = cursor === 0 ? !steps[0].moment : cursor === moves.length;
  if (standing === "unknown") return yield advice;
  if (isEnd && study.isGraded && study.point.lastWinnable) {
    return yield { ...advice, detail: totalText(study) };
  }
  if (cursor === moves.length) return yield advice;
  if (steps[cursor + 1].verdict === "winnable") {
    return yield {
      ...advice,
      ...pointingAt(moves[cursor]),
      ...gradeAdvice(grade, moves[cursor], detail, position),
    };
  }
  yield { ...advice, pending: true };
  // The same better move as the position after this one will give.
  const after = { ...spot, moves: moves.slice(0, cursor + 1) };
  const loses = steps[cursor + 1].verdict === "unwinnable";
  const cause = loses ? await solver.cause(after, { signal }) : null;
  const better = cause?.moves[0] ?? (await solver.hint(spot, { signal })).line[0];
  if (!better) return yield advice;
  const instead = cause ? insteadText(cause, position) : betterText(better, null, position);
  yield { ...advice, ...pointingAt(better), detail: `${detail} ${instead}` };
}

/**
 * @param {Grade | undefined} grade Of a move that kept the win.
 * @param {Move} move
 * @param {string} played That move, in words.
 * @param {Board} board
 * @returns {Advice}
 */
function gradeAdvice(grade, move, played, board) {
  if (!grade) return {};
  const { at, cost: count, proved, better, idea, waste, only } = grade;
  const number = at + 1;
  if (better) {
    const headline = say(proved ? "grades.cost" : "grades.unproved", { number, count });
    const why =
      waste && say(`grades.waste.${waste.kind}`, { move: moveText(move, board), card: waste.card });
    return {
      headline,
      detail: `${why ?? played} ${betterText(better, idea, board)}`,
      ...pointingAt(better),
    };
  }
  const worth = only ? "grades.onlyAbout" : proved ? "grades.free" : "grades.freeUnproved";
  const detail = `${played} ${say(worth)}`;
  return only ? { headline: say("grades.only", { number }), detail } : { detail };
}

/** What the moves that kept the win cost in all. @param {Study} study */
function totalText({ steps, point }) {
  const isProved = steps.slice(0, point.lastWinnable ?? 0).every(({ grade }) => grade?.proved);
  const total = say(isProved ? "grades.total" : "grades.totalUnproved", { count: overPar(steps) });
  return `${total} ${say("par.about")}`;
}

/**
 * The losing move has its cause. The positions after it show the cards that it left stuck.
 * @type {(task: Task, study: Study, repeats: Repeats, advice: Advice) => AsyncGenerator<Advice>}
 */
async function* onceLost({ session, solver, signal }, { point }, repeats, advice) {
  const { engine, spot, shownId } = session;
  const { lastWinnable, firstLost } = point;
  const offers = lastWinnable !== null && shownId ? ["tryAgain"] : [];
  const lost = { ...advice, lastWinnable, offers };
  if (spot.moves.length !== firstLost) {
    yield { ...lost, pending: true };
    const blockade = await solver.blockade(spot, { signal });
    if (!blockade) return yield { ...lost, detail: playedText(session, false) };
    return yield { ...lost, blockade, detail: say("review.stuck"), reason: blockadeText(blockade) };
  }
  const named = { ...lost, detail: losingMoveText(engine, spot, point) };
  yield { ...named, pending: true };
  const reason = await findReason(solver, spot, point, signal);
  const { cause } = reason;
  if (!cause) return yield reasonAdvice(named, reason);
  const count = repeats(cause.idea);
  yield {
    ...reasonAdvice(lost, reason),
    headline: say(count > 0 ? "grades.again" : "grades.lost", { number: firstLost, count }),
    detail: insteadText(cause, engine.position(cause.before)),
    offers: ["showMe", ...offers],
  };
}

/** The next move, and whose it was. @param {Session} session @param {boolean} lostIt */
function playedText({ line, record, shownId, position }, lostIt) {
  if (line.cursor === line.moves.length) return "";
  const move = moveText(line.moves[line.cursor], position);
  if (line.bySolver.includes(line.cursor)) return say("looking.solverPlayed", { move });
  // Version 1 stored that the solver had moved, but not which moves were its own.
  const unsure = record.find(shownId ?? "")?.watched && line.bySolver.length === 0;
  if (unsure) return say("looking.somebodyPlayed", { move });
  return lostIt ? say("looking.youLost", { move }) : say("looking.youPlayed", { move });
}
