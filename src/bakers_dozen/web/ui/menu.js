// The menu, and the two lists that open from it.

import { today } from "../game/calendar.js";
import { slotsOf } from "../game/notation.js";
import { summarise } from "../game/statistics.js";
import { counted } from "../words/cards.js";
import { rulesPage } from "../words/load.js";
import { slotReading } from "../words/moves.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { find, make, mark } from "./dom.js";

/** @import { Dealer } from "../app/dealer.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Archive } from "../storage/archive.js" */

/**
 * @param {Session} session
 * @param {Archive} archive
 */
export function openMenu({ game }, archive) {
  const { dailyWon, dailyStreak } = summarise(archive.resultsOf(game.id), today());
  const streak = dailyStreak > 0 ? `${dailyStreak}-day streak` : "One for everyone";
  find("#daily-standing").textContent = dailyWon ? `Won today. ${streak}` : streak;
  find("#left-standing").textContent = `${archive.left().length || "None"} to restore`;
  mark(find("#rules-link"), { href: rulesPage(game.id) });
  openDialog("menu");
}

/**
 * @param {Session} session
 * @param {Archive} archive
 * @param {Dealer} dealer
 */
export function openLeftGames({ engine }, archive, dealer) {
  const rows = archive.left().map((attempt) => {
    const name = engine.games.find(({ id }) => id === attempt.game)?.name;
    const button = make(
      "button",
      { type: "button", class: "item" },
      `${name}, deal ${attempt.deal}`,
      make("small", {}, counted(attempt.cursor, "move")),
    );
    button.addEventListener("click", () => {
      closeDialog();
      dealer.restore(attempt);
    });
    return button;
  });
  find("#left-list").replaceChildren(...(rows.length > 0 ? rows : [make("p", {}, "None yet.")]));
  openDialog("left-games");
}

/** @param {Session} session */
export function openReading({ position, game }) {
  const lines = [...slotsOf(position)].map(([slot, cards]) => slotReading(slot, cards, game));
  find("#reading-list").replaceChildren(...lines.map((line) => make("li", {}, line)));
  openDialog("reading");
}
