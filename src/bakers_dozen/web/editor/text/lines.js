// What each line of a typed board is: cards, the foundations, a ruler, a blank, or a remark.

import { Problem, shortened } from "../../game/problem.js";
import { say } from "../../words/say.js";
import { couldBeHome, NOTHING, readHeading, topsOf } from "./foundations.js";
import { cardNamed, GLYPH, IN_WORDS, isProse, LETTER, RANK, SUIT } from "./spelling.js";

/** @import { Card } from "../../engine/types.js" */

/** @typedef {{card: Card | null, start: number, end: number}} Entry A card or a gap, and its place. */

/**
 * @typedef {object} Line
 * @property {number} number
 * @property {string} text
 * @property {Entry[]} entries
 * @property {Card[]} cards
 * @property {number | null} label The number that it starts with.
 * @property {boolean} marked It starts with the colon that marks a column.
 * @property {boolean} blank
 */

/**
 * @typedef {object} Sheet
 * @property {Line[]} table The columns or the rows, and the blank lines.
 * @property {Line | null} ruler Column numbers above the rows.
 * @property {boolean} saysRows A heading of another solver's says that rows follow.
 * @property {boolean} begun A column or a row has been read.
 * @property {{tops: Card[], line: number} | null} home
 * @property {number | null} heading A line that speaks of foundations, and names none.
 * @property {Line[]} remarks
 */

const GAP = "-+|\\.+|_+|\\[ ?\\]";
const ENTRY = new RegExp(
  `(${IN_WORDS}(?!${LETTER})|${RANK} ${SUIT}(?!${LETTER})|${LETTER}+)` +
    `|(?<![^\\s,;|"(])(?:${GAP})(?![^\\s,;|")])`,
  "giu",
);
const RUN = new RegExp(`${RANK}${SUIT}|${GLYPH}`, "giu");
const LABEL = new RegExp(
  `^[\\s"'|,;(\\[]*(?:(?:column|col|pile|stack|tableau|row)[ ._]*|[cpt](?=\\d+ ?:))?#?` +
    `(?!${IN_WORDS})(\\d{1,2})(?!${LETTER}| ${SUIT}(?!${LETTER}))( ?[:.)])?`,
  "iu",
);
/** A hash that numbers a column, as in "#1 KH 2D", begins no comment. */
const COMMENT = new RegExp(
  `(?:#(?!\\d{1,2}(?:[.:)]?\\s+${RANK}${SUIT}(?!\\w)|[.:)]\\s*$))|(?<!\\S)//).*`,
  "iu",
);
const TICK = new RegExp(`^(?:\\d{1,2}|${GAP})$`);
const NAMED_TICK = /\p{L}{3,}[ ._#]*(\d{1,2})\b/gu;
const FEWEST_TICKS = 5;
/** Freecell Solver's ruler and Solvitaire's heading. */
const ABOVE_ROWS = /^\s*(?:(?:-- {2})+--|--- Tableau Piles -+)\s*$/;
const CARD_IN_WORDS = /\bof (?:club|diamond|heart|spade)/i;
const RULE = /[-=_*~`+─━]{3}/;
const SPEAKS_OF_HOME = /\b(?:foundations?|home|aces)\b/i;
const SPEAKS_OF_REVERSAL =
  /\b(?:top|playable|exposed)(?: cards?)? (?:is )?first\b|\btop\W*[,;|\t].*\bbottom\b|\b(?:from|starting with) the (?:top|playable|exposed) card\b/i;

/** @param {string} text @returns {Sheet} */
export function readLines(text) {
  /** @type {Sheet} */
  const sheet = {
    table: [],
    ruler: null,
    saysRows: false,
    begun: false,
    home: null,
    heading: null,
    remarks: [],
  };
  const lines = text.replace(/[\r\n]$|\r\n$/, "").split(/\r*\n|\r/);
  for (const [index, whole] of lines.entries()) {
    const kept = whole.replace(COMMENT, "");
    if (kept === whole || /[^ \t"]/.test(kept)) takeLine(sheet, kept, index + 1);
  }
  if (sheet.heading && !sheet.home) takeHomeBelow(sheet, sheet.heading);
  return sheet;
}

/**
 * The cards under a heading that names none are foundations, if they can be.
 * @param {Sheet} sheet @param {number} heading
 */
function takeHomeBelow(sheet, heading) {
  const { table, remarks } = sheet;
  const stop = remarks.find(({ number }) => number > heading)?.number ?? Infinity;
  const first = table.findIndex(({ number, blank }) => number >= heading && !blank);
  const below = first < 0 ? [] : table.slice(first);
  const end = below.findIndex((line) => line.number >= stop || !couldBeHome(line, table));
  const home = end < 0 ? below : below.slice(0, end);
  if (home.length === 0) return;
  const [line, last] = [home[0].number, home[home.length - 1].number];
  sheet.home = {
    tops: topsOf(
      home.flatMap(({ cards }) => cards),
      line,
    ),
    line,
  };
  sheet.table = table.filter(({ number }) => number <= heading || number > last);
}

/** @param {Sheet} sheet @param {string} text @param {number} number */
function takeLine(sheet, text, number) {
  if (ABOVE_ROWS.test(text)) Object.assign(sheet, { saysRows: true, begun: false });
  const heading = readHeading(text, number);
  const cells = [...text.matchAll(/[^\s,;|"]+/g)];
  if (heading) {
    takeHeading(sheet, heading, number);
    // Blank lines above a heading are not columns.
    if (sheet.table.every(({ blank }) => blank)) sheet.table = [];
  } else if (
    !sheet.begun &&
    cells.length >= FEWEST_TICKS &&
    cells.every(([cell]) => TICK.test(cell))
  ) {
    sheet.ruler = rulerOf(text, number, cells);
  } else {
    takeCards(sheet, text, number);
  }
}

/** @param {Sheet} sheet @param {Card[] | "bare" | "cells"} heading @param {number} line */
function takeHeading(sheet, heading, line) {
  if (heading === "bare") sheet.heading = line;
  if (typeof heading === "string") return;
  if (sheet.home) throw new Problem(say("editor.text.twoBoards", { first: sheet.home.line, line }));
  sheet.home = { tops: heading, line };
}

/** @param {number[]} numbers Above the columns. @param {number} line */
function checkOrder(numbers, line) {
  if (numbers.some((one, index) => one < numbers[index - 1])) {
    throw new Problem(say("editor.text.rulerOutOfOrder", { line }));
  }
}

/** @param {string} text @param {number} number @param {RegExpExecArray[]} ticks */
function rulerOf(text, number, ticks) {
  checkOrder(ticks.map(([tick]) => Number(tick)).filter(Number.isInteger), number);
  return lineOf(
    text,
    number,
    ticks.map((tick) => entryOf(tick, null)),
  );
}

/** @param {Sheet} sheet @param {string} written @param {number} number */
function takeCards(sheet, written, number) {
  const { begun } = sheet;
  const [prefix = "", digits, mark] = LABEL.exec(written) ?? [];
  const text = written.replace(NOTHING, (word) => "-".padEnd(word.length));
  const { entries, strays } = readEntries(text.slice(prefix.length).padStart(text.length));
  const line = lineOf(text, number, entries, digits ? Number(digits) : null);
  const { cards, label, marked, blank } = line;
  if (strays.length > 0) {
    // A title is mostly not cards. Further down, a remark has no card in it at all.
    const isRemark =
      begun || marked
        ? cards.length === 0 && label === null && strays.some(isProse)
        : strays.length >= cards.length;
    if (!isRemark) {
      throw new Problem(say("editor.text.notACard", { text: shortened(strays[0]), line: number }));
    }
    takeRemark(sheet, line);
    return;
  }
  // A number alone at the top is a title, unless it starts a count.
  const isEmptyColumn =
    label === null
      ? marked || (entries.length === 1 && !RULE.test(text))
      : begun || mark || label <= 1;
  if (blank || cards.length > 0 || isEmptyColumn) {
    sheet.table.push(line);
    sheet.begun ||= !blank;
  }
}

/** @param {Sheet} sheet @param {Line} line */
function takeRemark(sheet, line) {
  if (SPEAKS_OF_REVERSAL.test(line.text)) {
    throw new Problem(say("editor.text.reversed", { line: line.number }));
  }
  const ticks = [...line.text.matchAll(NAMED_TICK)].map(([, digits]) => Number(digits));
  if (ticks.length >= FEWEST_TICKS) checkOrder(ticks, line.number);
  const namesCards = line.cards.length > 0 || CARD_IN_WORDS.test(line.text);
  if (!namesCards && SPEAKS_OF_HOME.test(line.text)) sheet.heading = line.number;
  sheet.remarks.push(line);
}

/** The cards and gaps of a line, and its words that are not cards. @param {string} text */
function readEntries(text) {
  /** @type {{entries: Entry[], strays: string[]}} */
  const found = { entries: [], strays: [] };
  for (const match of text.matchAll(ENTRY)) {
    const word = match[1] ?? "";
    const run = word.match(RUN);
    const cards = (run?.join("") === word ? run : [word]).map(cardNamed);
    if (word && cards.includes(null)) found.strays.push(word);
    else found.entries.push(...cards.map((card) => entryOf(match, card)));
  }
  return found;
}

/** @type {(match: RegExpExecArray, card: Card | null) => Entry} */
const entryOf = ({ 0: text, index }, card) => ({ card, start: index, end: index + text.length });

/** @type {(text: string, number: number, entries: Entry[], label?: number | null) => Line} */
const lineOf = (text, number, entries, label = null) => ({
  number,
  text,
  entries,
  cards: entries.flatMap(({ card }) => card ?? []),
  label,
  marked: /^[ \t"']*:/.test(text),
  blank: /^[\s,;"']*$/.test(text),
});
