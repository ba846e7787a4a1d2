// Keeps the record of play in step with the browser: with this tab's life, and with other tabs.

import { say } from "../words/say.js";

/** @import { Place } from "../storage/place.js" */
/** @import { App } from "./start.js" */

/** An import in another tab arrives as one event for each result, and is taken up once. */
const GATHERING = 30;

/**
 * @param {App} app
 * @param {Place} place
 */
export function keepRecord(app, place) {
  const { session, settings } = app;
  tellOfUnread(app);
  followTabs(app);
  let askedToPersist = false;
  session.changed.listen(({ cause }) => {
    if (cause === "sync") return;
    const { lastGame, hasPlayed } = settings.values;
    const { game, begun } = session.attempt;
    place.remember(session);
    if (game !== lastGame || (begun && !hasPlayed)) {
      settings.update({ lastGame: game, hasPlayed: hasPlayed || begun });
    }
    // Firefox puts this question to the player, so it waits until there is something to keep.
    if (cause !== "move" || !begun || askedToPersist) return;
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** @param {App} app */
function tellOfUnread({ archive, note }) {
  const unread = archive.newlyUnread();
  const keys = unread.map(({ what, newer }) => `${newer ? "newer" : "damaged"}.${what}`);
  if (keys.length > 0) note.warn(say("backup.unread.where"));
  for (const key of new Set(keys)) {
    note.warn(say(`backup.unread.${key}`, { count: keys.filter((one) => one === key).length }));
  }
}

/** @param {App} app */
function followTabs({ session, settings, archive }) {
  const catchUp = () => {
    settings.sync();
    archive.sync();
    session.sync();
  };
  let gathering = 0;
  addEventListener("storage", () => {
    session.sync();
    clearTimeout(gathering);
    gathering = setTimeout(catchUp, GATHERING);
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      session.pause("hidden");
      session.saveDetails();
    } else {
      catchUp();
      session.resume("hidden");
    }
  });
  if (document.hidden) session.pause("hidden");
  addEventListener("pagehide", () => session.release());
  // Back may bring this very page out of the browser's cache, where it heard of nothing.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    catchUp();
    session.begin(session.looking);
  });
}
