// Checks on data that comes from storage or from a file.

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isFlag = (value) => typeof value === "boolean";

/** @type {Check} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {Check} */
export const isAmount = (value) => Number.isFinite(value) && value >= 0;

/** @type {Check} */
export const isName = (value) => typeof value === "string" && value.length <= 40;

/** @type {(...choices: unknown[]) => Check} */
export const isOneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);

/** @type {(check: Check) => Check} */
export const isListOf = (check) => (value) => Array.isArray(value) && value.every(check);

/** @type {(check: Check) => Check} */
export const isAbsentOr = (check) => (value) => value === undefined || check(value);

/**
 * Whether each field that `shape` names passes its check. Other fields are nobody's concern.
 * @type {(shape: Record<string, Check>) => Check}
 */
export const hasShape = (shape) => (data) =>
  Object.entries(shape).every(([name, check]) => check(data?.[name]));
