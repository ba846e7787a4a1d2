// Which tabs are open. A phone ends a tab without telling it, but the browser frees its lock.

/** @import { Attempts } from "../storage/attempts.js" */

const LOCK = "bakers-dozen:tab:";

/**
 * Holds this tab's lock while its page is up, and frees the games of tabs that hold none.
 * @param {Attempts} attempts
 */
export async function takeAttendance(attempts) {
  const untilHidden = () => new Promise((end) => addEventListener("pagehide", end, { once: true }));
  const hold = () => navigator.locks.request(LOCK + attempts.tab, untilHidden).catch(() => {});
  try {
    hold();
    addEventListener("pageshow", ({ persisted }) => persisted && hold());
    const { held = [] } = await navigator.locks.query();
    attempts.releaseAllBut((tab) => held.some(({ name }) => name === LOCK + tab));
  } catch {
    // There are no locks without https. A game then stays its tab's until another moves in it.
  }
}
