// Where this tab is, so that a reload, Back or a page of rules leads to its own game, whatever
// other tabs have played since.

/** @import { Session } from "../game/session.js" */
/** @import { Archive } from "./archive.js" */
/** @import { Store } from "./store.js" */

const KEY = "place";

export class Place {
  #history;
  #store;
  #archive;

  /**
   * @param {Pick<History, "state" | "replaceState">} history
   * @param {Store} store The tab's own.
   * @param {Archive} archive
   */
  constructor(history, store, archive) {
    this.#history = history;
    this.#store = store;
    this.#archive = archive;
  }

  /** @param {Session} session */
  remember({ attempt: { id }, looking }) {
    if (this.#history.state?.id !== id) this.#history.replaceState({ id }, "");
    this.#store.write(KEY, this.#archive.formats.place, { id, look: looking });
  }

  /** The game that this tab showed last. */
  last() {
    const { id = "", look = null } = this.#store.read(KEY, this.#archive.formats.place) ?? {};
    const attempt = this.#archive.attempts.find(id);
    return attempt && { attempt, look };
  }

  /** The game of this entry in the tab's history; for a new entry, the last one. */
  here() {
    const last = this.last();
    const attempt = this.#archive.attempts.find(this.#history.state?.id ?? "");
    return !attempt || attempt.id === last?.attempt.id ? last : { attempt, look: null };
  }
}
