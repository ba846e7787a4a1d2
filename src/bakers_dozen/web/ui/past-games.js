// The list of past games in Statistics. Each opens in Review, which changes nothing.

import { setupOf, variantOf } from "../engine/setup.js";
import { MOST_WITH_MOVES } from "../storage/results.js";
import { duration } from "../words/cards.js";
import { titleOf } from "../words/results.js";
import { locale, say } from "../words/say.js";
import { closeDialog } from "./dialogs.js";
import { find, findAll, make, picture } from "./dom.js";

/** @import { App } from "../app/start.js" */
/** @import { Result } from "../game/result.js" */

const AT_FIRST = 5;
const AT_A_TIME = 50;

export class PastGames {
  #app;
  #variant = "";
  #most = AT_FIRST;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    find("#past-about").textContent = say("past.about", { most: MOST_WITH_MOVES });
    find("#past-more").addEventListener("click", () => {
      const shown = this.#most;
      this.#most += AT_A_TIME;
      this.show(this.#variant);
      rows()[shown]?.focus();
    });
  }

  /** @param {string} variant */
  show(variant) {
    if (variant !== this.#variant) this.#most = AT_FIRST;
    this.#variant = variant;
    const games = this.#app.archive.pastGames().filter((result) => variantOf(result) === variant);
    const focused = rows().findIndex((row) => row.matches(":focus"));
    const items = games.slice(0, this.#most).map((result) => make("li", {}, this.#row(result)));
    find("#past-games").replaceChildren(...items);
    rows()[focused]?.focus();
    find("#past-more").hidden = games.length <= this.#most;
    find("#past-none").hidden = games.length > 0;
    find("#past-about").hidden = games.length === 0;
  }

  /** @param {Result} result */
  #row(result) {
    const { won, deal, daily, moves, seconds, line, at } = result;
    const start = daily ? "daily" : deal ? "deal" : "board";
    const facts = [
      say(won ? "past.won" : "past.lost", { count: moves }),
      this.#app.settings.values.clock && duration(seconds),
      !line && say("past.noMoves"),
    ];
    const button = make(
      "button",
      { type: "button", "data-result": won ? "won" : "lost" },
      picture(won ? "icon-winnable" : "icon-unwinnable", "icon"),
      make(
        "span",
        {},
        say(`past.start.${start}`, { deal, date: daily }),
        make("small", {}, facts.filter(Boolean).join(" · ")),
      ),
      make("small", {}, dayOf(at)),
    );
    button.addEventListener("click", () => this.#review(result));
    return button;
  }

  /** @param {Result} result */
  #review(result) {
    const { coach, note } = this.#app;
    const { line = { moves: [] } } = result;
    closeDialog();
    coach.review({ spot: { ...setupOf(result), moves: line.moves }, line });
    note.tell(say(result.line ? "past.opened" : "past.openedBare", { title: titleOf(result) }));
  }
}

const rows = () => findAll("#past-games button");

/** "1 Mar", with the year if it is not this one. @param {number} time */
function dayOf(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale(), { day: "numeric", month: "short", year });
}
