// Everything that a button or a key can ask for.

import { Demonstration } from "../coach/demonstration.js";
import { Watch } from "../coach/watch.js";
import { newAttempt } from "../game/attempt.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { within } from "../ui/dom.js";
import { openLeftGames, openMenu, openReading } from "../ui/menu.js";
import { openShare } from "../ui/share.js";
import { StatisticsDialog } from "../ui/statistics.js";
import { say } from "../words/say.js";
import { lookingCommands } from "./looking.js";
import { lessonCommands } from "./welcome.js";

/** @import { App } from "./start.js" */

/**
 * Wires up every button that has a `data-command`.
 * @param {App} app
 * @returns {(command: string) => void}
 */
export function startCommands(app) {
  const openers = dialogs(app);
  /** @type {Record<string, () => void>} */
  const commands = {
    ...playing(app),
    ...coaching(app),
    ...lookingCommands(app),
    ...lessonCommands(app),
    ...openers,
  };
  const run = (/** @type {string} */ command) => {
    closeDialog();
    if (!(command in openers)) app.note.hush();
    commands[command]();
  };
  document.addEventListener("click", (event) => {
    const command = within(event, "[data-command]:not([aria-disabled])")?.dataset.command;
    if (command) run(command);
  });
  return run;
}

/** @param {App} app */
function playing({ session, dealer }) {
  return {
    undo: () => session.undo(),
    redo: () => session.redo(),
    new: () => dealer.newDeal(),
    another: () => dealer.newDeal(),
    replay: () => dealer.replay(),
    daily: () => dealer.openDaily(),
    nextPuzzle: () => dealer.nextPuzzle(),
    restore: () => dealer.restore(),
  };
}

/** @param {App} app */
function coaching({ session, coach, dealer, note, player, settings }) {
  /** @param {(watch: Watch) => void} adjust */
  const whileWatching = (adjust) => () => {
    if (!(coach.mode instanceof Watch)) return;
    adjust(coach.mode);
    coach.refresh();
  };
  return {
    hint: () => player.askForHint(),
    marks: () => coach.markMoves(),
    rate: () => coach.rate(),
    details: () => coach.showDetail(),
    showMe: () => coach.demonstrate(),
    endShow: () => coach.mode instanceof Demonstration && coach.mode.comeBack(),
    tryAgain() {
      const { lastWinnable } = coach.advice;
      if (typeof lastWinnable !== "number") return;
      const { spot } = session;
      dealer.open(newAttempt(spot, { kind: "task", moves: spot.moves.slice(0, lastWinnable) }));
      note.tell(say("review.task"));
    },
    live: () => settings.update({ liveVerdict: true }),
    takeBack() {
      const { lastWinnable } = coach.advice;
      if (typeof lastWinnable === "number") session.seek(lastWinnable);
    },
    back() {
      const { lastWinnable } = coach.advice;
      if (typeof lastWinnable !== "number") return;
      session.seek(lastWinnable);
      coach.hint(true);
    },
    pause: whileWatching((watch) => watch.togglePause()),
    step: whileWatching((watch) => watch.step()),
    speed: whileWatching((watch) => watch.changeSpeed()),
  };
}

/** @param {App} app */
function dialogs(app) {
  const { session, archive, dealer, settings } = app;
  const statistics = new StatisticsDialog(app);
  /** For a dialog whose code is fetched when it is first opened. @param {() => Promise<void>} open */
  const fetched = (open) => () =>
    open().catch((error) => {
      console.error(error);
      app.note.tell(say("menu.notFetched"));
    });
  return {
    menu: () => openMenu(session, archive),
    statistics: () => statistics.open(),
    summary: fetched(async () => (await import("../ui/summary.js")).openSummary(app)),
    editor: fetched(async () => (await import("../editor/editor.js")).openEditor(app)),
    houseRules: fetched(async () => (await import("../ui/house-rules.js")).openHouseRules(app)),
    calendar: fetched(async () => (await import("../ui/calendar.js")).openCalendar(app)),
    puzzles: fetched(async () => (await import("../ui/puzzles.js")).openPuzzles(app)),
    leftGames: () => openLeftGames(session, archive, dealer),
    reading: () => openReading(session),
    share: () => openShare(session, settings),
    settings: () => openDialog("settings"),
    keys: () => openDialog("keys"),
    gestures: () => openDialog("gestures"),
    pauseGame: () => openDialog("paused"),
  };
}
