// Where everything lies: a pure function of the space and the board. Lengths are CSS pixels.

import { DECK, SUITS } from "../game/notation.js";

/** @import { Board, Card } from "../engine/types.js" */
/** @import { Slot } from "../game/notation.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Rect */

/**
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height
 * @property {number} noteHeight How much of the height a note would like.
 * @property {boolean} noteBeside The note lies beside the foundations, not under the columns.
 * @property {boolean} leftHanded
 */

/**
 * Where a card lies, with the heights of its index and of the strip that holds the index.
 * @typedef {Point & {slot: Slot, depth: number, index: number, strip: number}} Place
 */

/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} strip What shows of a covered card, where there is room.
 * @property {number} margin From the side of the table to the band that holds the foundations.
 * @property {number} besideWidth The room beside the foundations.
 * @property {number} noteRoom The most height that a note may take. A longer one scrolls.
 * @property {Slot[][]} rows The foundations, then each row of columns.
 * @property {Map<Slot, Rect>} slots Each slot with all its cards.
 * @property {Map<Card, Place>} places
 */

const LEAST_STRIP = 11;
/** It holds an index of 14 px. */
const READABLE_STRIP = 17;
const FINGER = 44;
const WIDEST_CARD = 150;
const SHORT_NOTE = 48;
/** Two lines, and a row of buttons. */
const USABLE_NOTE = 88;
/** An upright window takes more columns than this in two rows. */
const MOST_ABREAST = 8;

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * @param {Space} space
 * @param {Board} board
 * @returns {Layout}
 */
export function layOut(space, board) {
  const rows = splitIntoRows(space, board.columns.length);
  const size = cardSize(space, rows);
  const { cardWidth, pitch, gap, top } = size;
  const covered = rows.map((row) => Math.max(1, ...row.map((i) => board.columns[i].length)) - 1);

  const { cardHeight, note, noteRoom } = shareWithNote(space, size, covered);
  const band = Math.max(cardHeight, space.noteBeside ? note : 0);
  const taken = 2 * top + band + rows.length * (gap + cardHeight) + (space.noteBeside ? 0 : note);
  const fans = shareHeight(space.height - taken, covered, size, note);

  /** @type {Layout["slots"]} */
  const slots = new Map();
  /** @type {Layout["places"]} */
  const places = new Map();
  /** @type {(slot: Slot, cards: Card[], corner: Point, strip: number) => void} */
  const put = (slot, cards, { x, y }, strip) => {
    const height = cardHeight + strip * Math.max(0, cards.length - 1);
    slots.set(slot, { x, y, width: cardWidth, height });
    cards.forEach((card, depth) => {
      const showing = strip > 0 && depth < cards.length - 1 ? strip : size.strip;
      const index = Math.min(size.index, indexWithin(showing));
      places.set(card, { x, y: y + depth * strip, slot, depth, index, strip: showing });
    });
  };
  const leftOf = (/** @type {number} */ count) =>
    Math.round((space.width - (count - 1) * pitch - cardWidth) / 2);

  let y = top + band + gap;
  rows.forEach((row, r) => {
    row.forEach((column, place) => {
      const cards = board.columns[column];
      const fitting = Math.floor(fans[r] / Math.max(1, cards.length - 1));
      const corner = { x: leftOf(row.length) + place * pitch, y };
      put(String(column + 1), cards, corner, clamp(1, fitting, size.strip));
    });
    y += cardHeight + fans[r] + gap;
  });

  // A note beside the foundations needs the table's whole width, however few the columns are.
  const margin = space.noteBeside ? Math.min(leftOf(rows[0].length), gap) : leftOf(rows[0].length);
  const besideWidth = space.width - 2 * margin - (SUITS.length - 1) * pitch - cardWidth;
  const usual = space.noteBeside ? margin + besideWidth : leftOf(SUITS.length);
  board.foundations.forEach((cards, suit) => {
    const x = (space.leftHanded ? margin : usual) + suit * pitch;
    put(SUITS.charAt(suit), cards, { x, y: top }, 0);
  });

  const names = [[...SUITS], ...rows.map((row) => row.map((column) => String(column + 1)))];
  const { strip } = size;
  return {
    cardWidth,
    cardHeight,
    strip,
    margin,
    besideWidth,
    noteRoom,
    rows: names,
    slots,
    places,
  };
}

/**
 * How tall the cards are, and the note. Indices matter more than pictures: a tall column makes the
 * cards somewhat shorter before it closes up, and a note takes its height from the pictures alone.
 * @param {Space} space
 * @param {ReturnType<typeof cardSize>} size
 * @param {number[]} covered The covered cards in each row's tallest column.
 */
function shareWithNote({ height, noteHeight, noteBeside }, size, covered) {
  const { cardWidth, top, gap } = size;
  const rows = covered.length;
  const strips = Math.max(1, sum(covered));
  const whole = height - 2 * top - rows * gap;
  /** @type {(card: number, note: number) => number} */
  const needed = (card, note) => rows * card + (noteBeside ? Math.max(card, note) : card + note);
  /** @type {(strip: number, note: number) => number} */
  const cardLeaving = (strip, note) => {
    const room = whole - strip * strips;
    return Math.min((room - (noteBeside ? 0 : note)) / (rows + 1), (room - note) / rows);
  };
  const lowest = Math.floor(cardWidth * 0.6);
  const noteLeaving = (/** @type {number} */ strip) =>
    whole - strip * strips - (noteBeside ? rows : rows + 1) * lowest;

  const quietStrip = Math.floor((whole - needed(cardWidth * 0.85, SHORT_NOTE)) / strips);
  const kept = clamp(LEAST_STRIP, quietStrip, READABLE_STRIP);
  const noteRoom = Math.max(
    SHORT_NOTE,
    clamp(noteLeaving(kept), USABLE_NOTE, noteLeaving(LEAST_STRIP)),
  );
  const note = Math.min(noteHeight, noteRoom);
  const easyStrip = Math.max(READABLE_STRIP, size.strip * 0.6);
  const squat = Math.max(cardLeaving(easyStrip, note), cardWidth * 1.15);
  const tallest = Math.min(squat, cardLeaving(kept, note));
  return { cardHeight: Math.floor(clamp(lowest, tallest, size.cardHeight)), note, noteRoom };
}

/**
 * @param {Space} space
 * @param {number} count
 */
function splitIntoRows({ width, height }, count) {
  const columns = Array.from({ length: count }, (_, index) => index);
  const upright = width < height || (width < 13 * FINGER && width < 1.3 * height);
  const abreast = count <= MOST_ABREAST && count * (FINGER + 1) <= width;
  const half = Math.ceil(count / 2);
  return upright && !abreast ? [columns.slice(0, half), columns.slice(half)] : [columns];
}

/**
 * The sizes depend on the space alone, so that cards keep theirs as the game goes on.
 * @param {Space} space
 * @param {number[][]} rows
 */
function cardSize({ width, height }, rows) {
  const across = rows[0].length;
  const spacing = width < 900 ? 0.075 : 0.11;
  // The gaps close up before a card becomes narrower than a finger.
  const narrowest = across * (FINGER + 1) <= width ? FINGER : 0;
  const byWidth = Math.max(narrowest, width / (across + (across + 2) * spacing));
  // The fewer the columns, the deeper they are: this is how much, in card widths.
  const deeper = rows.length === 1 ? 0.32 * (DECK.length / across - 4) : 0;
  const byHeight = Math.max(FINGER, height / ((rows.length === 1 ? 5.4 : 9.2) + deeper));
  const cardWidth = Math.floor(Math.min(byWidth, byHeight, WIDEST_CARD));
  const pitch = Math.floor(
    clamp(cardWidth + 1, (width - cardWidth) / (across - 1 + 3 * spacing), cardWidth * 1.22),
  );
  // Height to spare, from 0 to 1, is spent on taller cards, wider strips and more air.
  const [tight, roomy] = rows.length === 1 ? [5.6, 7.6] : [9.2, 14];
  const spare = clamp(0, (height / cardWidth - deeper - tight) / (roomy - tight), 1);
  const index = Math.round(Math.max(Math.min(16, cardWidth * 0.34), cardWidth * 0.21));
  const widening = rows.length === 1 ? 0.44 : 0.32;
  return {
    cardWidth,
    cardHeight: Math.round(cardWidth * (1.4 + 0.12 * spare)),
    pitch,
    index,
    strip: Math.round(index * (1.5 + widening * spare)),
    gap: Math.round(cardWidth * (0.16 + 0.26 * spare)),
    top: Math.round(cardWidth * (0.08 + 0.12 * spare)),
  };
}

/**
 * How far each row's columns may fan out. Two rows keep to their own halves until a column would
 * have to shrink its indices; then its row borrows what the other can spare.
 * @param {number} total
 * @param {number[]} covered The covered cards in each row's tallest column.
 * @param {{index: number, strip: number}} size
 * @param {number} note The note's height.
 */
function shareHeight(total, covered, size, note) {
  if (covered.length === 1) return [total];
  const strip = Math.min(size.index + 5, Math.floor(total / Math.max(1, sum(covered))));
  // Halving as if the note were short keeps the lower row still when a long one appears.
  const half = Math.floor((total + note - SHORT_NOTE) / 2);
  const upper = clamp(covered[0] * strip, half, total - covered[1] * strip);
  return [upper, total - upper];
}

/** @param {number} strip */
const indexWithin = (strip) => Math.min(strip - 3, Math.round(strip * 0.8));

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);
