// Whether a typed board's lines are the table's columns or its rows. Doubt is an error.

import { Problem } from "../../game/problem.js";
import { say } from "../../words/say.js";
import { couldBeHome } from "./foundations.js";
import { hasHoles, readRows } from "./rows.js";

/** @import { Card, Game } from "../../engine/types.js" */
/** @import { Line, Sheet } from "./lines.js" */

/** The text has another number of columns than the game. */
export class Misfit extends Problem {
  /** @param {number} count @param {Game} game @param {boolean} [inRows] */
  constructor(count, game, inRows = false) {
    const slots = { count, game: game.id, wanted: game.columns };
    super(inRows ? say("editor.text.rowWidth", slots) : say("editor.text.columnCount", slots));
    this.count = count;
  }
}

/** @param {Sheet} sheet @param {Game} game @returns {Card[][]} */
export function arrange(sheet, game) {
  const written = sheet.table.filter(({ blank }) => !blank);
  const holed = sheet.saysRows || hasHoles(written);
  const columns = holed ? undefined : columnLines(sheet.table, written, game.columns);
  if (columns) {
    checkNumbering(columns);
    checkBlankLines(sheet, columns);
    checkMarks(sheet, columns, game);
    checkNotRows(columns, () => readRows(written, sheet, game));
    return columns.map(({ cards }) => cards);
  }
  checkNumbering(written);
  const fromRows = readRows(written, sheet, game);
  if (fromRows) return fromRows;
  const width = (sheet.ruler ?? written[0]).entries.length;
  const inRows =
    holed || (width > written.length && !written[0].marked && written[0].label === null);
  throw new Misfit(inRows ? width : written.length, game, inRows);
}

/**
 * Blank lines are empty columns only where that makes the number of columns exactly right.
 * @param {Line[]} lines @param {Line[]} written @param {number} count
 */
function columnLines(lines, written, count) {
  return [written, lines, between(lines, written)].find(({ length }) => length === count);
}

/** All the lines from the first of some to the last. @type {(all: Line[], some: Line[]) => Line[]} */
const between = (all, some) =>
  all.slice(all.indexOf(some[0]), all.indexOf(some[some.length - 1]) + 1);

/** @param {Line[]} lines */
function checkNumbering(lines) {
  const first = lines[0].label === 0 ? 0 : 1;
  for (const [index, { label, number }] of lines.entries()) {
    if (label === null || label === first + index) continue;
    throw new Problem(
      say("editor.text.outOfOrder", { line: number, label, wanted: first + index }),
    );
  }
}

/** @param {Line[]} columns @param {() => Card[][] | null} asRows */
function checkNotRows(columns, asRows) {
  let rows = null;
  try {
    rows = asRows();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
  if (rows && rows.join("|") !== columns.map(({ cards }) => cards).join("|")) {
    throw new Problem(say("editor.text.rowsOrColumns"));
  }
}

/**
 * Whether a blank line is a column must not hang on what another line might mean.
 * @param {Sheet} sheet @param {Line[]} columns
 */
function checkBlankLines({ table, remarks, home }, columns) {
  const [first, last] = [columns[0], columns[columns.length - 1]];
  if (columns.some(({ blank }) => blank)) {
    const remark = remarks.find(({ number }) => first.number < number && number < last.number);
    if (remark) throw new Problem(say("editor.text.remarkAmongColumns", { line: remark.number }));
  } else if (!home?.tops.length && between(table, columns).length === columns.length + 1) {
    checkNotHome([first, last], columns);
  }
}

/**
 * Among marked columns, a bare line may be the foundations.
 * @param {Sheet} sheet @param {Line[]} columns @param {Game} game
 */
function checkMarks({ home }, columns, { heights }) {
  const asDealt = columns.every(({ cards }, index) => cards.length === heights[index]);
  const filled = columns.filter(({ cards }) => cards.length > 0);
  const bare = filled.filter(({ label, marked }) => label === null && !marked);
  if (!asDealt && !home?.tops.length && 2 * bare.length < filled.length)
    checkNotHome(bare, columns);
}

/** @param {Line[]} doubted @param {Line[]} columns */
function checkNotHome(doubted, columns) {
  const line = doubted.find((one) => couldBeHome(one, columns));
  if (line) throw new Problem(say("editor.text.columnOrHome", { line: line.number }));
}
