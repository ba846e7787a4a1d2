/** Bad input. Its message is written for the player. */
export class Problem extends Error {}

/**
 * Someone's text, cut short enough to quote in a message.
 * @param {string} text
 */
export const shortened = (text) => (text.length > 24 ? `${text.slice(0, 24)}…` : text);
