// Statistics are worked out from the results. Counters could drift apart, and two sets of them
// could not be merged.

import { dayBefore, today } from "./calendar.js";

/** @import { Result } from "./result.js" */

/**
 * @param {Result[]} results One game's, oldest first.
 * @param {string} day
 */
export function summarise(results, day) {
  const wins = results.filter((result) => result.won);
  const records = wins.filter((result) => result.whole);
  let streak = 0;
  let bestStreak = 0;
  for (const result of results) {
    streak = result.won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    // A game that is won after all is no longer a loss, but the streak that it broke stays broken.
    played: results.filter((result) => !result.wonLater).length,
    won: wins.length,
    unaided: wins.filter((result) => result.unaided).length,
    atPar: records.filter(({ builds, par }) => par !== undefined && builds === par).length,
    streak,
    bestStreak,
    bestTime: least(records.map((result) => result.seconds)),
    fewestMoves: least(records.map((result) => result.moves)),
    ...dailyStreaks(wins, day),
  };
}

/**
 * What one win did for the player's records and streaks. Later games do not change it.
 * @typedef {{bestTime: boolean, fewestMoves: boolean, streak: number, dailyStreak: number}} Feats
 */

/**
 * @param {Result[]} results One game's, oldest first.
 * @param {string} id An attempt's.
 * @returns {Feats | null} Null unless that attempt is among the wins.
 */
export function featsOf(results, id) {
  const index = results.findIndex((result) => result.id === id && result.won);
  if (index < 0) return null;
  const { whole, seconds, moves, daily, late } = results[index];
  const day = daily ?? today();
  const before = summarise(results.slice(0, index), day);
  const after = summarise(results.slice(0, index + 1), day);
  return {
    bestTime: whole && Math.floor(seconds) < Math.floor(before.bestTime ?? 0),
    fewestMoves: whole && moves < (before.fewestMoves ?? 0),
    streak: after.streak,
    dailyStreak: daily && !late ? after.dailyStreak : 0,
  };
}

/** @param {number[]} values */
const least = (values) => (values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null);

/**
 * @param {Result[]} wins
 * @param {string} day
 */
function dailyStreaks(wins, day) {
  /** @type {Map<string, number>} */
  const runEndingOn = new Map();
  for (const date of wins.flatMap(({ daily, late }) => (daily && !late ? daily : [])).sort()) {
    runEndingOn.set(date, (runEndingOn.get(dayBefore(date)) ?? 0) + 1);
  }
  return {
    dailyWon: runEndingOn.has(day),
    // A streak lives until the end of the day on which it could still be extended.
    dailyStreak: runEndingOn.get(day) ?? runEndingOn.get(dayBefore(day)) ?? 0,
    bestDailyStreak: Math.max(0, ...runEndingOn.values()),
  };
}
