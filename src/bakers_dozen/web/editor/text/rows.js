// A board that is typed as the table looks: in rows, lined up by cells or by spaces.

import { Problem } from "../../game/problem.js";
import { say } from "../../words/say.js";

/** @import { Card, Game } from "../../engine/types.js" */
/** @import { Entry, Line, Sheet } from "./lines.js" */

/** @typedef {{start: number, end: number}} Span Some cells of a line, or some characters. */

/**
 * The columns, if the first row or the ruler spans the table. Later rows line up with that line.
 * @param {Line[]} rows
 * @param {Pick<Sheet, "ruler" | "saysRows">} sheet
 * @param {Game} game
 * @returns {Card[][] | null}
 */
export function readRows(rows, { ruler, saysRows }, game) {
  const delimiter = delimiterOf(rows[0]);
  const slots = slotsOf(rows[0], ruler, game.columns);
  if (!slots || rows.some(({ marked }) => marked)) return null;
  /** @type {Card[][]} */
  const columns = slots.map(() => []);
  let [doubtful, linedUp] = [0, saysRows];
  for (const [height, row] of rows.entries()) {
    const isFull = row.entries.length === slots.length;
    const places = isFull ? [...slots.keys()] : placesOf(row, row.entries, slots, delimiter);
    if (!places) throw unplaced(row.number);
    if (!isFull && !(delimiter && cellAt(row.text, delimiter) >= slots.length - 1)) {
      doubtful ||= row.number;
    }
    linedUp ||= places.some((place, index) => place !== index);
    for (const [index, { card }] of row.entries.entries()) {
      if (card && columns[places[index]].push(card) !== height + 1) {
        throw new Problem(say("editor.text.gapAbove", { card, line: row.number }));
      }
    }
  }
  const asDealt = columns.every((cards, index) => cards.length === game.heights[index]);
  if (doubtful && !linedUp && !asDealt) throw unplaced(doubtful);
  return columns;
}

/**
 * Whether a line stands under the cards of the one above and skips one, as only rows do.
 * @param {Line[]} lines
 */
export function hasHoles(lines) {
  if (lines.some(({ marked }) => marked)) return false;
  const cardsOf = (/** @type {Line} */ line) => line.entries.filter(({ card }) => card);
  return lines.slice(1).some((line, index) => {
    const above = lines[index];
    const delimiter = delimiterOf(above);
    const slots = cardsOf(above).map((entry) => spanOf(above, entry, delimiter));
    const places = placesOf(line, cardsOf(line), slots, delimiter) ?? [];
    return places[places.length - 1] - places[0] >= places.length;
  });
}

/** @param {Line} first @param {Line | null} ruler @param {number} count @returns {Span[] | null} */
function slotsOf(first, ruler, count) {
  const delimiter = delimiterOf(first);
  for (const line of [first, ruler]) {
    if (line?.entries.length === count && delimiterOf(line) === delimiter) {
      return line.entries.map((entry) => spanOf(line, entry, delimiter));
    }
  }
  const { entries, label, text } = first;
  if (!delimiter) {
    const [starts, ends] = [entries.map(({ start }) => start), entries.map(({ end }) => end - 1)];
    return gridOf(starts, count) ?? gridOf(ends, count);
  }
  const origin = Number(label !== null);
  return cellAt(text, delimiter) === origin + count - 1 ? spaced(origin, 1, count) : null;
}

/**
 * The slots of evenly spaced cards with holes between them, if they span the whole table.
 * @param {number[]} edges @param {number} count
 */
function gridOf(edges, count) {
  const [origin] = edges;
  const pitch = Math.min(...edges.slice(1).map((edge, index) => edge - edges[index]));
  const isEven = edges.every((edge) => (edge - origin) % pitch === 0);
  return isEven && edges.at(-1) === origin + pitch * (count - 1)
    ? spaced(origin, pitch, count)
    : null;
}

/** @type {(origin: number, pitch: number, count: number) => Span[]} */
const spaced = (origin, pitch, count) =>
  Array.from({ length: count }, (_, index) => origin + pitch * index).map((start) => ({
    start,
    end: start + 1,
  }));

/**
 * The column of each entry, if each stands under one of its own.
 * @param {Line} line @param {Entry[]} entries @param {Span[]} slots @param {string} [delimiter]
 */
function placesOf(line, entries, slots, delimiter) {
  const above = entries.map((entry) => {
    const { start, end } = spanOf(line, entry, delimiter);
    return slots.flatMap((slot, index) => (slot.start < end && start < slot.end ? index : []));
  });
  const places = above.flat();
  const isClear =
    above.every(({ length }) => length === 1) && new Set(places).size === above.length;
  return isClear ? places : null;
}

/** @param {Line} line @param {Entry} entry @param {string} [delimiter] @returns {Span} */
function spanOf(line, entry, delimiter) {
  if (!delimiter) return entry;
  const cell = cellAt(line.text.slice(0, entry.start), delimiter);
  return { start: cell, end: cell + 1 };
}

/** The cell in which a text ends, from 0. @type {(text: string, delimiter: string) => number} */
const cellAt = (text, delimiter) => text.split(delimiter).length - 1;

/** @param {Line} line */
const delimiterOf = ({ text }) => [..."\t;,|"].find((mark) => text.includes(mark));

/** @param {number} line */
const unplaced = (line) => new Problem(say("editor.text.shortRow", { line }));
