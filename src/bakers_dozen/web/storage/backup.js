// The file that holds a player's games, results and settings.

import { merged, shelfOf } from "../game/attempt.js";
import { Problem } from "../game/problem.js";
import { factKey } from "../game/result.js";
import { say } from "../words/say.js";
import { isUnfinished, MOST_LEFT } from "./attempts.js";
import { contentsOf, sortOut } from "./earlier.js";
import { VERSION } from "./formats.js";
import { parsed } from "./store.js";

/** @import { Attempt } from "../game/attempt.js" */
/** @import { Result } from "../game/result.js" */
/** @import { Archive } from "./archive.js" */
/** @import { Contents, Unread } from "./earlier.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */

/** @typedef {{archive: Archive, settings: Settings, store: Store}} Holdings */
/** @typedef {Contents & {settings: Record<string, unknown>}} Backup */

/**
 * What became of the things in a file, in the order in which the player is told.
 * @typedef {typeof NOTHING} Report
 */
const NOTHING = {
  gamesAdded: 0,
  gamesFurther: 0,
  gamesWithLines: 0,
  resultsAdded: 0,
  lossesForgiven: 0,
  settingsTaken: 0,
  gamesKnown: 0,
  resultsKnown: 0,
  settingsKept: 0,
  gamesOverLimit: 0,
  gamesNoRoom: 0,
  resultsNoRoom: 0,
  unreadKept: 0,
  unreadNoRoom: 0,
};

const KIND = "bakers-dozen-backup";
const MOST_MEGABYTES = 5;

/** @param {Holdings} holdings */
export function backupText({ archive, settings }) {
  const displaced = archive.attempts.displaced();
  return JSON.stringify({
    kind: KIND,
    version: VERSION,
    saves: archive.attempts.all().filter((attempt) => !displaced.includes(attempt)),
    left: displaced.filter(isUnfinished),
    results: archive.ledger.facts().sort((a, b) => a.at - b.at),
    settings: settings.record,
    setAside: setAsideOf(archive),
  });
}

/** Each text that cannot be read, as it was found. @param {Archive} archive */
export const setAsideOf = (archive) =>
  Object.fromEntries(archive.unread().map(({ what, text }, index) => [`${what}:${index}`, text]));

/**
 * Reads the whole file, and changes nothing.
 * @param {Blob} file
 * @param {Archive} archive
 * @returns {Promise<Backup>}
 * @throws {Problem}
 */
export async function readBackup(file, { formats }) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Problem(say("backup.tooLarge", { megabytes: MOST_MEGABYTES }));
  }
  const data = await file.text().then(parsed, () => null);
  if (data?.kind !== KIND) throw new Problem(say("backup.notOurs"));
  if (data.version > VERSION) throw new Problem(say("backup.newer"));
  const { saves, left, results } = data;
  if (![saves, left, results].every(Array.isArray)) throw new Problem(say("backup.damaged"));
  const parts = [
    sortOut({ attempts: [...saves, ...left], results }, formats),
    ...Object.entries(data.setAside ?? {}).map(([at, text]) => contentsOf(at, `${text}`, formats)),
  ];
  return {
    attempts: parts.flatMap((part) => part.attempts),
    results: parts.flatMap((part) => part.results),
    unread: parts.flatMap((part) => part.unread),
    settings: { ...data.settings },
  };
}

/**
 * Adds a backup to what is here. Taking in the same one twice changes nothing.
 * @param {Backup} backup
 * @param {Holdings} holdings
 * @returns {Report}
 */
export function takeIn(backup, { archive, settings, store }) {
  const report = { ...NOTHING };
  // A game that was won here must not come back unfinished.
  const won = new Set(archive.results().flatMap((result) => (result.won ? result.id : [])));
  for (const attempt of backup.attempts) {
    const outcome = takeInAttempt(attempt, won.has(attempt.id), archive);
    if (outcome) report[outcome] += 1;
  }
  const { taken, kept } = settings.takeIn(backup.settings);
  const counts = {
    ...report,
    settingsTaken: taken,
    settingsKept: kept,
    ...takeInResults(backup.results, archive),
    ...keepUnread(backup.unread, archive, store),
  };
  archive.changed.send();
  return counts;
}

/**
 * @param {Attempt} incoming
 * @param {boolean} wonHere
 * @param {Archive} archive
 * @returns {keyof Report | null} Null for a game that has nothing to bring.
 */
function takeInAttempt(incoming, wonHere, { attempts }) {
  const held = attempts.find(incoming.id);
  const attempt = held ? merged(held, incoming) : incoming;
  const stored = () => attempts.takeIn(attempt, { orDrop: true });
  if (held) {
    const further = String(attempt.moves) !== String(held.moves);
    const branched = movesBeside(attempt) !== movesBeside(held);
    if (!further && !branched) {
      stored(); // A hint that was used there still counts.
      return incoming.moves.length > 0 ? "gamesKnown" : null;
    }
    if (!stored()) return "gamesNoRoom";
    return further ? "gamesFurther" : "gamesWithLines";
  }
  if (wonHere) return "gamesKnown";
  if (attempts.current(shelfOf(attempt))) {
    if (!isUnfinished(attempt)) return null;
    if (attempts.displaced().filter(isUnfinished).length >= MOST_LEFT) return "gamesOverLimit";
  } else if (attempt.moves.length === 0) return null;
  return stored() ? "gamesAdded" : "gamesNoRoom";
}

/** @param {Attempt} attempt */
const movesBeside = ({ others }) => String(others.map(({ moves }) => `${moves};`).sort());

/**
 * @param {Result[]} results
 * @param {Archive} archive
 */
function takeInResults(results, archive) {
  const { ledger } = archive;
  const before = new Set(archive.results().map(factKey));
  const held = new Map(ledger.facts().map((fact) => [factKey(fact), fact]));
  const refused = new Set();
  for (const result of results) {
    const known = held.get(factKey(result));
    const isNews = !known || (result.forgiven && !known.forgiven);
    if (isNews && !ledger.write(result, { orDrop: true })) refused.add(factKey(result));
  }
  ledger.dropOldMoves();
  const after = new Set(archive.results().map(factKey));
  const keysOf = (/** @type {boolean} */ forgiven) => [
    ...new Set(results.filter((one) => Boolean(one.forgiven) === forgiven).map(factKey)),
  ];
  const offered = keysOf(false);
  const resultsAdded = offered.filter((key) => after.has(key) && !before.has(key)).length;
  const resultsNoRoom = offered.filter((key) => refused.has(key)).length;
  return {
    resultsAdded,
    resultsNoRoom,
    resultsKnown: offered.length - resultsAdded - resultsNoRoom,
    lossesForgiven: keysOf(true).filter((key) => before.has(key) && !after.has(key)).length,
  };
}

/**
 * @param {Unread[]} unread
 * @param {Archive} archive
 * @param {Store} store
 */
function keepUnread(unread, archive, store) {
  const known = new Set(archive.unread().map(({ text }) => text));
  const kept = unread.filter(({ what, text }) => known.has(text) || store.setAside(what, text));
  archive.newlyUnread(); // The import's own message tells of them.
  return { unreadKept: kept.length, unreadNoRoom: unread.length - kept.length };
}
