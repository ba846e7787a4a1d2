// The player's settings, and what the page remembers between visits.

import { Signal } from "../game/signal.js";
import { isFlag, isName, isOneOf, pick } from "./shapes.js";

/** @import { Difficulty } from "../engine/types.js" */
/** @import { Format, Store } from "./store.js" */

const DEFAULTS = {
  /** @type {"auto" | "light" | "dark"} */
  theme: "auto",
  cloth: "green",
  fourColour: false,
  leftHanded: false,
  sound: false,
  clock: true,
  liveVerdict: false,
  gentleHints: false,
  /** @type {"random" | "winnable"} */
  deals: "random",
  /** @type {Difficulty | "any"} */
  difficulty: "any",
  /** "auto", or a language of the catalogue. boot.js reads it too. */
  language: "auto",
  lastGame: "",
  hasPlayed: false,
};

/** @typedef {typeof DEFAULTS} Values */

/** @type {Format<Values>} */
const FORMAT = {
  name: "settings",
  version: 1,
  read: (data) =>
    pick(
      { ...DEFAULTS, ...data },
      {
        theme: isOneOf("auto", "light", "dark"),
        cloth: isOneOf("green", "blue", "red", "grey"),
        fourColour: isFlag,
        leftHanded: isFlag,
        sound: isFlag,
        clock: isFlag,
        liveVerdict: isFlag,
        gentleHints: isFlag,
        deals: isOneOf("random", "winnable"),
        difficulty: isOneOf("any", "easy", "medium", "hard"),
        language: isName,
        lastGame: isName,
        hasPlayed: isFlag,
      },
    ),
};

export class Settings {
  /** @type {Signal<Values>} Sends the values as they were before. */
  changed = new Signal();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.values = this.#stored();
  }

  /** @param {Partial<Values>} changes */
  update(changes) {
    this.#store.write("settings", FORMAT, { ...this.#stored(), ...changes });
    this.sync();
  }

  /** Takes up what is stored, which another tab may have changed. */
  sync() {
    const before = this.values;
    this.values = this.#stored();
    if (JSON.stringify(before) !== JSON.stringify(this.values)) this.changed.send(before);
  }

  #stored() {
    return this.#store.read("settings", FORMAT) ?? DEFAULTS;
  }
}
