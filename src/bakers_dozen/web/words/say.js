// Makes sentences from the catalogue. docs/translating.md describes its slots.

/** @typedef {string | Record<string, string>} Entry A sentence, or one for each plural category. */
/** @typedef {string | number} Value */
/** @typedef {Record<string, Value | readonly Value[] | null | undefined>} Slots */

const SLOT = /\{(\w+)(?::(\w+)|\|([^{}]*))?\}/g;
const CARD = /^[2-9TJQKA][CDHS]$/;
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, Intl.ListFormatOptions>} */
const LISTS = { or: { type: "disjunction" } };

/** @type {Record<string, Entry>} */
let catalogue = {};
let plurals = new Intl.PluralRules();
let numbers = new Intl.NumberFormat();

/** @param {Record<string, Entry>} entries */
export function useCatalogue(entries) {
  catalogue = entries;
  plurals = new Intl.PluralRules(locale());
  numbers = new Intl.NumberFormat(locale());
}

/** The tag to give to `Intl`. */
export const locale = () => String(catalogue["language.locale"]);

/**
 * @param {string} key
 * @param {Slots} [slots] `count` also chooses among plural forms.
 * @returns {string}
 */
export function say(key, slots = {}) {
  const entry = catalogue[key];
  if (entry === undefined) return fault(`The catalogue has no ${key}`, key);
  const count = Number(slots.count);
  const sentence =
    typeof entry === "string"
      ? entry
      : (entry[count] ?? entry[plurals.select(count)] ?? entry.other);
  return sentence.replace(SLOT, (slot, name, form, choices) => {
    const value = slots[name];
    if (value === undefined || value === null) return fault(`${key} was given no ${name}`, slot);
    if (choices !== undefined) return choices.split("|")[genderOf(String(value))];
    if (typeof value !== "object") return show(value, form);
    const items = value.map((item) => show(item, form));
    return new Intl.ListFormat(locale(), LISTS[form]).format(items);
  });
}

/** @type {Record<string, (value: string) => string>} */
const FORMS = {
  text: (text) => text,
  name: (card) => say("cards.name", { card }),
  rank: (card) => say(`cards.rank.${card[0]}`),
  ranks: (card) => say(`cards.ranks.${card[0]}`),
  suit: (card) => say(`cards.suit.${card.at(-1)}`),
  game: (id) => say(`games.${id}`),
  word: (count) => say("cards.number", { count: Number(count) }),
  percent: (share) => Number(share).toLocaleString(locale(), { style: "percent" }),
  date: (day) => new Date(day).toLocaleDateString(locale(), { dateStyle: "long", timeZone: "UTC" }),
};

/**
 * A value as a slot of this form shows it.
 * @param {Value} value
 * @param {string} [form]
 */
export function show(value, form = "") {
  if (form in FORMS) return FORMS[form](String(value));
  if (typeof value === "number") return numbers.format(value);
  return CARD.test(value) ? value[0].replace("T", "10") + SUIT_SIGNS[value[1]] : value;
}

/**
 * Which of a slot's two choices agrees with this rank: "o Rei" or "a Dama", "a Two" or "an Ace".
 * @param {string} card A card or a rank.
 */
const genderOf = (card) => (say("cards.secondChoice").includes(card[0]) ? 1 : 0);

/**
 * A slip in the wording must not stop a game, so it is logged and something is still shown.
 * @param {string} message
 * @param {string} standIn
 */
function fault(message, standIn) {
  console.error(message);
  return standIn;
}
