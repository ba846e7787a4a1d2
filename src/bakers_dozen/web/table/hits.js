// What a point or a dragged card is on: pure functions of the layout.

import { isFoundation, SUITS, suitOf } from "../game/notation.js";

/** @import { Card } from "../engine/types.js" */
/** @import { Slot } from "../game/notation.js" */
/** @import { Layout, Point, Rect } from "./geometry.js" */

/** A legal place takes a card only if it has this share of what a refusing one has under it. */
const FAIR_SHARE = 1 / 3;
/** A tap this near to a card has only missed it. */
const NEAR_MISS = 10;

/** @type {(rect: Rect, point: Point, margin?: number) => boolean} */
export const contains = ({ x, y, width, height }, point, margin = 0) =>
  point.x >= x - margin &&
  point.x < x + width + margin &&
  point.y >= y - margin &&
  point.y < y + height + margin;

/** @type {(layout: Layout, corner: Point) => Rect} */
export const cardRect = ({ cardWidth, cardHeight }, { x, y }) => ({
  x,
  y,
  width: cardWidth,
  height: cardHeight,
});

/** @type {(layout: Layout, point: Point) => boolean} */
export const isBareCloth = ({ slots }, point) =>
  ![...slots.values()].some((rect) => contains(rect, point, NEAR_MISS));

/**
 * What will show at a point once every card has landed.
 * @param {Layout} layout
 * @param {Point} point
 * @returns {{slot: Slot, card?: Card} | null}
 */
export function pieceAt(layout, point) {
  const [slot] = [...layout.slots].find(([, rect]) => contains(rect, point)) ?? [];
  const cards = [...layout.places].filter(([, place]) => contains(cardRect(layout, place), point));
  return slot ? { slot, card: cards.at(-1)?.[0] } : null;
}

/**
 * Where a dragged card is being put: the legal place that it covers most, unless it lies squarely
 * on one that refuses it. Null if it is on neither, or is being put back.
 * @param {Layout} layout
 * @param {Card} card
 * @param {{corner: Point, finger: Point}} drag
 * @param {Slot[]} targets
 * @returns {Slot | null}
 */
export function dropSlot(layout, card, { corner, finger }, targets) {
  if (isPutBack(layout, card, corner)) return null;
  // Any of the four foundations stands for the card's own.
  const legal = targets.some(isFoundation) ? [...targets, ...SUITS] : targets;
  const own = layout.places.get(card)?.slot;
  const held = cardRect(layout, corner);
  const best = mostCovered(
    held,
    [...layout.slots].filter(([slot]) => legal.includes(slot)),
  );
  const refusing = lanes(layout).filter(([slot]) => slot !== own && !legal.includes(slot));
  const rival = mostCovered(held, refusing);
  const pointedAt = rival && Math.abs(finger.x - rival.middle) < layout.cardWidth / 4;
  const share = pointedAt ? 1 : FAIR_SHARE;
  if (!best || best.area < share * (rival?.area ?? 0)) return rival?.slot ?? null;
  return isFoundation(best.slot) ? suitOf(card) : best.slot;
}

/**
 * A card held over its own pile is being put back, even if its edge touches a target.
 * @type {(layout: Layout, card: Card, corner: Point) => boolean}
 */
function isPutBack({ places, slots, cardWidth }, card, corner) {
  const place = places.get(card);
  if (!place) return true;
  const slack = cardWidth * 0.3;
  const top = slots.get(place.slot)?.y ?? place.y;
  return (
    Math.abs(corner.x - place.x) < slack && corner.y > top - slack && corner.y < place.y + slack
  );
}

/**
 * Each slot, as long as the longest of its row: a card just below a short column is meant for it.
 * @param {Layout} layout
 * @returns {[Slot, Rect][]}
 */
function lanes({ slots }) {
  const rects = [...slots.values()];
  return [...slots].map(([slot, rect]) => {
    const row = rects.filter(({ y }) => y === rect.y);
    return [slot, { ...rect, height: Math.max(...row.map(({ height }) => height)) }];
  });
}

/** @param {Rect} held @param {[Slot, Rect][]} candidates */
function mostCovered(held, candidates) {
  let best = null;
  for (const [slot, { x, y, width, height }] of candidates) {
    const across = Math.min(held.x + held.width, x + width) - Math.max(held.x, x);
    const area = across * (Math.min(held.y + held.height, y + height) - Math.max(held.y, y));
    if (across > 0 && area > (best?.area ?? 0)) best = { slot, area, middle: x + width / 2 };
  }
  return best;
}
