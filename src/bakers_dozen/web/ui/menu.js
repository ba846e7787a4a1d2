// The menu, and the two lists that open from it.

import { today } from "../game/calendar.js";
import { sharedLength } from "../game/line.js";
import { slotsOf } from "../game/notation.js";
import { summarise } from "../game/statistics.js";
import { rulesPage } from "../words/load.js";
import { slotReading } from "../words/moves.js";
import { titleOf } from "../words/results.js";
import { say } from "../words/say.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { find, make, mark } from "./dom.js";

/** @import { Dealer } from "../app/dealer.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Archive } from "../storage/archive.js" */

/**
 * @param {Session} session
 * @param {Archive} archive
 */
export function openMenu(session, archive) {
  const { game } = session;
  const { dailyWon, dailyStreak } = summarise(archive.resultsOf(game.id), today());
  const count = dailyStreak;
  find("#daily-standing").textContent = dailyWon
    ? say("menu.dailyWon", { count })
    : say("menu.dailyStanding", { count });
  const waiting = session.attempt.others.length + otherGames(session, archive).length;
  find("#left-standing").textContent = say("menu.leftStanding", { count: waiting });
  mark(find("#rules-link"), { href: rulesPage(game.id) });
  openDialog("menu");
}

/**
 * @param {Session} session
 * @param {Archive} archive
 * @param {Dealer} dealer
 */
export function openLeftGames(session, archive, dealer) {
  const { attempt } = session;
  /** @type {(name: string, count: number, choose: () => void) => HTMLElement} */
  const row = (name, count, choose) => {
    const about = make("small", {}, say("menu.moves", { count }));
    const button = make("button", { type: "button", class: "item" }, name, about);
    button.addEventListener("click", () => {
      closeDialog();
      choose();
    });
    return button;
  };
  const rows = [
    ...attempt.others.map((line) => {
      const name = say("menu.otherLine", { count: sharedLength(attempt, line) });
      return row(name, line.cursor, () => session.bringBack(line));
    }),
    ...otherGames(session, archive).map((game) =>
      row(titleOf(game), game.cursor, () => dealer.restore(game)),
    ),
  ];
  if (rows.length === 0) rows.push(make("p", {}, say("menu.noneLeft")));
  find("#left-list").replaceChildren(...rows);
  openDialog("left-games");
}

/** @param {Session} session @param {Archive} archive */
const otherGames = ({ attempt }, archive) =>
  archive.unfinished().filter(({ id }) => id !== attempt.id);

/** @param {Session} session */
export function openReading({ position, game }) {
  const lines = [...slotsOf(position)].map(([slot, cards]) => slotReading(slot, cards, game));
  find("#reading-list").replaceChildren(...lines.map((line) => make("li", {}, line)));
  openDialog("reading");
}
