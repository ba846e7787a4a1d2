// Dates are "2026-12-25", on the player's own calendar.

const DAY = 24 * 60 * 60 * 1000;

export function today() {
  const now = new Date();
  return format(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} date */
export const dayBefore = (date) => format(Date.parse(date) - DAY);

/** @param {string} date */
export const dayAfter = (date) => format(Date.parse(date) + DAY);

/** @param {unknown} value */
export function isDate(value) {
  const time = typeof value === "string" ? Date.parse(value) : NaN;
  return !Number.isNaN(time) && format(time) === value;
}

/** @param {number} time */
const format = (time) => new Date(time).toISOString().slice(0, 10);
