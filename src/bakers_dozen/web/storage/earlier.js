// What version 1 stored, and what any version has set aside. These records are read where they lie
// and never written, because the first release may still be open in another tab: it would set aside
// all its statistics for one result of a kind that it does not know.

import { absorbing, merged } from "../game/attempt.js";
import { lineKey } from "../game/line.js";
import { NOTES, VERSION } from "./formats.js";
import { ASIDE, parsed } from "./store.js";

/** @import { Attempt } from "../game/attempt.js" */
/** @import { Result } from "../game/result.js" */
/** @import { Attempts } from "./attempts.js" */
/** @import { Formats } from "./formats.js" */
/** @import { Store } from "./store.js" */

/**
 * Something that cannot be read.
 * @typedef {object} Unread
 * @property {"save" | "left" | "result" | "statistics" | "settings"} what
 * @property {string} text
 * @property {boolean} newer It says that a later version wrote it.
 * @typedef {{attempts: Attempt[], results: Result[], unread: Unread[]}} Contents
 */

const TAKEN = "taken";

/**
 * Reads each item by itself, so that one which cannot be read costs only itself.
 * @param {{attempts?: unknown[], results?: unknown[]}} items
 * @param {Formats} formats
 * @returns {Contents}
 */
export function sortOut({ attempts = [], results = [] }, formats) {
  /** @type {Unread[]} */
  const unread = [];
  /** @type {<T>(items: unknown[], read: (data: any) => T | null, what: Unread["what"]) => T[]} */
  const readEach = (items, read, what) =>
    items.flatMap((item) => {
      const record = read(item);
      if (!record) unread.push({ what, text: JSON.stringify(item), newer: false });
      return record ? [record] : [];
    });
  return {
    attempts: readEach(attempts, formats.attempt.read, "save"),
    results: readEach(results, formats.result.read, "result"),
    unread,
  };
}

/**
 * All that can be read in a stored text of any version.
 * @param {string} key What it was stored under.
 * @param {string} text
 * @param {Formats} formats
 * @returns {Contents}
 */
export function contentsOf(key, text, formats) {
  const [name] = key.replace(ASIDE, "").split(":");
  const what = /** @type {const} */ (["left", "result", "statistics", "settings"]).find((known) =>
    name.startsWith(known),
  );
  const { version = 1, ...data } = parsed(text) ?? {};
  const isList = what === "left" || what === "statistics";
  const newer = version > (what === "result" || data.attempt ? VERSION : 1);
  const list = what === "left" ? data.left : data.results;
  if (isList && !newer && Array.isArray(list)) {
    return sortOut(what === "left" ? { attempts: list } : { results: list }, formats);
  }
  const attempt = what || newer ? null : formats.attempt.read(data.attempt ?? data);
  const result = what === "result" && !newer ? formats.result.read(data) : null;
  return {
    attempts: attempt ? [attempt] : [],
    results: result ? [result] : [],
    unread: attempt || result ? [] : [{ what: what ?? "save", text, newer }],
  };
}

export class Earlier {
  #store;
  #formats;
  /** @type {Map<string, {text: string, contents: Contents}>} */
  #lastRead = new Map();

  /** @param {Store} store @param {Formats} formats */
  constructor(store, formats) {
    this.#store = store;
    this.#formats = formats;
  }

  /** @returns {(Contents & {key: string})[]} */
  records() {
    const keys = ["save:", "left", "statistics", ASIDE].flatMap((at) => this.#store.keys(at));
    return keys.map((key) => {
      const text = this.#store.text(key) ?? "";
      let read = this.#lastRead.get(key);
      if (read?.text !== text) read = { text, contents: contentsOf(key, text, this.#formats) };
      this.#lastRead.set(key, read);
      return { key, ...read.contents };
    });
  }

  /**
   * Takes in each attempt that is new or has changed since it was last taken in.
   * @param {Attempts} attempts
   */
  handOver(attempts) {
    const before = this.#store.read(TAKEN, NOTES)?.marks ?? {};
    /** @type {Map<string, string>} */
    const marks = new Map();
    for (const { key, attempts: found } of this.records()) {
      for (const attempt of found) {
        const { id, seconds, hinted, finished } = attempt;
        if (marks.has(id)) continue;
        const mark = `${lineKey(attempt)};${[seconds, hinted, finished]}`;
        const done = before[id] === mark || takeIn(attempt, key, String(before[id]), attempts);
        marks.set(id, done ? mark : before[id]);
      }
    }
    const after = Object.fromEntries(marks);
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    this.#store.write(TAKEN, NOTES, { marks: after });
  }
}

/**
 * @param {Attempt} attempt
 * @param {string} key
 * @param {string} mark How it stood when it was last taken in.
 * @param {Attempts} attempts
 */
function takeIn(attempt, key, mark, attempts) {
  const held = attempts.find(attempt.id);
  const isPresent = key.startsWith("save:");
  if (!held) return attempts.takeIn(attempt, { first: isPresent });
  const movedOnlyThere = mark.startsWith(`${lineKey(held)};`) && lineKey(held) !== lineKey(attempt);
  if (!movedOnlyThere) return attempts.takeIn(merged(held, attempt), {});
  return attempts.takeIn(absorbing(attempt, held), { first: isPresent });
}
