// Dates are "2026-12-25", on the player's own calendar.

const DAY = 24 * 60 * 60 * 1000;

export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @type {(date: string, days: number) => string} */
export const daysAfter = (date, days) => dateAt(Date.parse(date) + days * DAY);

/** @param {string} date */
export const dayBefore = (date) => daysAfter(date, -1);

/** @param {string} date */
export const dayAfter = (date) => daysAfter(date, 1);

/** @param {unknown} value */
export function isDate(value) {
  const time = typeof value === "string" ? Date.parse(value) : NaN;
  return !Number.isNaN(time) && dateAt(time) === value;
}

/** @param {number} time */
export const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
