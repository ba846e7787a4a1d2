// The statistics dialog. While it is open, it follows what other tabs do.

import { hasHouseRules, variantOf } from "../engine/setup.js";
import { today } from "../game/calendar.js";
import { summarise } from "../game/statistics.js";
import { duration } from "../words/cards.js";
import { say, show } from "../words/say.js";
import { openDialog } from "./dialogs.js";
import { find, findAll, make } from "./dom.js";
import { PastGames } from "./past-games.js";

/** @import { App } from "../app/start.js" */
/** @import { Setup } from "../engine/types.js" */

export class StatisticsDialog {
  #parts;
  #pastGames;
  #dialog = find("#statistics", HTMLDialogElement);
  #games = find("#statistics-game", HTMLSelectElement);

  /** @param {App} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#pastGames = new PastGames(parts);
    const file = find("#import-file", HTMLInputElement);
    const transfer = () => import("./transfer.js");
    this.#games.addEventListener("change", () => this.#show());
    parts.archive.changed.listen(() => this.#dialog.open && this.#show());
    find("#export").addEventListener("click", async () => (await transfer()).exportBackup(parts));
    find("#set-aside button").addEventListener("click", async () =>
      (await transfer()).exportSetAside(parts),
    );
    find("#import").addEventListener("click", () => file.click());
    file.addEventListener("change", async () => {
      const [chosen] = file.files ?? [];
      const status = find("#statistics .status");
      if (!chosen) return;
      status.textContent = "";
      status.textContent = await (await transfer()).importBackup(chosen, parts);
      status.scrollIntoView({ block: "nearest" });
      file.value = "";
    });
  }

  open() {
    this.#show(variantOf(this.#parts.session.spot));
    openDialog("statistics");
    this.#parts.par.catchUp();
  }

  #show(variant = this.#games.value) {
    const { archive } = this.#parts;
    this.#listHouseRules();
    this.#games.value = variant;
    const summary = summarise(archive.resultsOf(variant), today());
    const { played, won, bestTime } = summary;
    /** @type {Record<string, unknown>} */
    const figures = {
      ...summary,
      rate: played > 0 ? show(won / played, "percent") : null,
      bestTime: bestTime === null ? null : duration(bestTime),
    };
    for (const cell of findAll("[data-figure]")) {
      cell.textContent = String(figures[cell.dataset.figure ?? ""] ?? "–");
    }
    this.#pastGames.show(variant);
    const count = archive.unread().length;
    find("#set-aside").hidden = count === 0;
    find("#set-aside p").textContent = say("statistics.setAside", { count });
  }

  /** Each set of house rules that has been played follows its game in the list. */
  #listHouseRules() {
    const { archive, session } = this.#parts;
    const listed = new Map([...this.#games.options].map((option) => [option.value, option]));
    for (const setup of [...archive.pastGames(), session.spot].filter(hasHouseRules)) {
      const value = variantOf(setup);
      if (listed.has(value)) continue;
      const option = /** @type {HTMLOptionElement} */ (make("option", { value }, nameOf(setup)));
      listed.get(setup.game)?.after(option);
      listed.set(value, option);
    }
  }
}

/** @param {Setup} setup */
function nameOf({ game, rules = {} }) {
  const changes = Object.entries(rules).map(([rule, to]) => say(`statistics.rules.${rule}.${to}`));
  return say("statistics.variant", { game, changes });
}
