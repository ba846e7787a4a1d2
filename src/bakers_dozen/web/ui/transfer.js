// Export and import, which are loaded when the player first asks for one.

import { today } from "../game/calendar.js";
import { Problem } from "../game/problem.js";
import { MOST_LEFT } from "../storage/attempts.js";
import { backupText, readBackup, setAsideOf, takeIn } from "../storage/backup.js";
import { say } from "../words/say.js";
import { make } from "./dom.js";

/** @import { Session } from "../game/session.js" */
/** @import { Holdings, Report } from "../storage/backup.js" */

/** @typedef {Holdings & {session: Session}} Parts */

/** @param {Parts} parts */
export function exportBackup(parts) {
  parts.session.saveDetails();
  download(backupText(parts), `bakers-dozen-${today()}.json`);
}

/** @param {Parts} parts */
export function exportSetAside({ archive }) {
  download(JSON.stringify(setAsideOf(archive), null, 2), `bakers-dozen-set-aside-${today()}.json`);
}

/**
 * @param {File} file
 * @param {Parts} parts
 * @returns {Promise<string>} What to tell the player.
 */
export async function importBackup(file, parts) {
  try {
    const backup = await readBackup(file, parts.archive);
    const report = takeIn(backup, parts);
    parts.session.sync();
    return reportText(report);
  } catch (error) {
    if (error instanceof Problem) return `${error.message} ${say("backup.unchanged")}`;
    throw error;
  }
}

/** @param {Report} report */
function reportText(report) {
  const { gamesAdded, gamesFurther, gamesWithLines, resultsAdded } = report;
  const gains = gamesAdded + gamesFurther + gamesWithLines + resultsAdded;
  const changed = gains + report.lossesForgiven + report.settingsTaken > 0;
  const sentences = Object.entries(report)
    .filter(([, count]) => count > 0)
    .map(([outcome, count]) => say(`backup.report.${outcome}`, { count, most: MOST_LEFT }));
  return [...(changed ? [] : [say("backup.unchanged")]), ...sentences].join(" ");
}

/**
 * @param {string} text
 * @param {string} name
 */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
