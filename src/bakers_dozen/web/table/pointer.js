// Taps, long presses and drags, by mouse, finger or pen.

import { cardsOfRank, rankOf, topOf } from "../game/notation.js";
import { within } from "../ui/dom.js";
import { cameFromPress, isEcho, TAP_REACH } from "../ui/presses.js";
import { cardRect, contains, dropSlot, isBareCloth, pieceAt } from "./hits.js";

/** @import { Player, Touched } from "../app/player.js" */
/** @import { Card } from "../engine/types.js" */
/** @import { Point, Rect } from "./geometry.js" */
/** @import { TableView } from "./view.js" */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Touched | null} touched Null on the cloth.
 * @property {Point} start
 * @property {Point} grip From the card's corner to the pointer.
 * @property {number} time
 * @property {boolean} echo It repeats the last tap, so it can only become a drag.
 * @property {Card[] | null} lifted The cards that follow the pointer, once it has stirred.
 * @property {boolean} dragging It has gone too far to be a tap.
 * @property {ReturnType<typeof setTimeout>} timer
 */

const STIR = 5;
const LONG_PRESS = 500;
/** How far a double tap may drift: on the face of the card that it played, and off it. */
const DRIFT = { onFace: 16, offFace: 8 };

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class PointerInput {
  #view;
  #player;
  /** @type {Press | null} */
  #press = null;
  /** @type {{face: Rect, strip: number} | "cloth" | null} What the last tap was on, as it then lay. */
  #lastTapped = null;

  /**
   * @param {TableView} view
   * @param {Player} player
   */
  constructor(view, player) {
    this.#view = view;
    this.#player = player;
    const table = view.element;
    table.addEventListener("pointerdown", (event) => this.#down(event));
    // The first half of a double tap may be on a button or a dialog, which then goes away.
    addEventListener("pointerdown", (event) => {
      if (!within(event, "#table")) this.#lastTapped = null;
    });
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", ({ pointerId }) => {
      if (pointerId === this.#press?.pointer) this.#abandon();
    });
    addEventListener("blur", () => this.#abandon());
    // A finger that rests on a card is looking for its rank, not for a menu.
    table.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    table.addEventListener("click", (event) => {
      const touched = cameFromPress(event) ? null : this.#named(event);
      if (touched) player.tap(touched);
    });
    view.upset.listen(() => this.#abandon());
    // A key or a hint may take the card out of the pointer's hand.
    player.hand.changed.listen(({ held }) => {
      if (held?.dragged && !player.hand.state.held?.dragged) this.#release();
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#abandon();
    const start = this.#pointOf(event);
    const named = this.#named(event);
    const mover = named?.card ? this.#view.mover(named.card) : null;
    // A card in the air is not what the finger aims at.
    const touched = mover?.flying ? pieceAt(this.#view.layout, start) : named;
    // But one that waits its turn to go home looks as if it were still in play.
    if (mover?.waiting && !(touched?.card && touched.card === this.#player.hand.hint.card)) return;
    const card = touched?.card;
    const corner = card ? this.#view.mover(card).seenAt() : start;
    const grip = { x: start.x - corner.x, y: start.y - corner.y };
    const timer = setTimeout(
      () => card && this.#player.find(cardsOfRank(rankOf(card))),
      LONG_PRESS,
    );
    const { pointerId: pointer, timeStamp: time } = event;
    const echo = this.#isEcho(start, touched);
    this.#press = {
      pointer,
      touched,
      start,
      grip,
      time,
      echo,
      timer,
      lifted: null,
      dragging: false,
    };
  }

  /**
   * A tap on the index of the card that the last one uncovered is meant, however soon it comes.
   * @param {Point} point
   * @param {Touched | null} touched
   */
  #isEcho(point, touched) {
    const last = this.#lastTapped;
    if (last === "cloth" && !touched) return isEcho();
    if (last === "cloth" || !last) return isEcho(0);
    const onFace = contains(last.face, point);
    return isEcho(onFace ? Math.min(DRIFT.onFace, last.strip - 1) : DRIFT.offFace);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const card = press.touched?.card;
    const reach = distance(press.start, this.#pointOf(event));
    if (!press.dragging && reach >= TAP_REACH) {
      clearTimeout(press.timer);
      if (card) this.#player.pickUp(card, true);
      press.dragging = true;
      if (!this.#player.hand.state.held?.dragged) return this.#release();
    }
    if (!card || (reach < STIR && !press.lifted)) return;
    press.lifted ??= this.#player.liftable(card);
    this.#view.carry(press.lifted, this.#cornerOf(press, event));
    if (press.dragging) this.#player.aimAt(this.#slotUnder(press, event));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const slot = press.dragging ? this.#slotUnder(press, event) : null;
    const card = press.touched?.card;
    this.#release();
    if (slot) this.#player.putDown(slot);
    else if (press.dragging) this.#player.putBack();
    else if (card && event.timeStamp - press.time >= LONG_PRESS) {
      this.#player.find(cardsOfRank(rankOf(card)));
    } else if (press.touched) this.#tap(press.touched, press);
    else this.#tapCloth(press);
  }

  /** @param {Touched} touched @param {Press} press */
  #tap(touched, { echo, start }) {
    if (echo) return;
    const { layout } = this.#view;
    const place = touched.card ? this.#view.place(touched.card) : layout.slots.get(touched.slot);
    const beneath = place && pieceAt(layout, { x: start.x, y: place.y - 1 })?.card;
    const strip = beneath ? this.#view.place(beneath).strip : layout.strip;
    this.#player.tap(touched);
    // If nothing has moved, the next tap is on what the player sees.
    const moved = place && layout !== this.#view.layout;
    this.#lastTapped = moved ? { face: cardRect(layout, place), strip } : null;
  }

  /**
   * A double tap collects only if both halves are well clear of the cards, and the first did
   * nothing else.
   * @param {Press} press
   */
  #tapCloth({ echo, start }) {
    const bare = isBareCloth(this.#view.layout, start);
    if (!echo) this.#lastTapped = !this.#player.dismiss() && bare ? "cloth" : null;
    else if (bare && this.#lastTapped === "cloth") {
      this.#lastTapped = null;
      this.#player.collect();
    }
  }

  /**
   * What an event is addressed to. A slot stands for its top card.
   * @param {Event} event
   * @returns {Touched | null}
   */
  #named(event) {
    const slot = within(event, "[data-slot]")?.dataset.slot;
    if (slot) return { slot, card: topOf(this.#view.position, slot) };
    const card = within(event, "[data-card]")?.dataset.card;
    const marked = within(event, "[data-move]")?.dataset.move;
    return card ? { slot: this.#view.place(card).slot, card, marked } : null;
  }

  /** @param {Press} press @param {PointerEvent} event */
  #slotUnder(press, event) {
    const { held } = this.#player.hand.state;
    const drag = { corner: this.#cornerOf(press, event), finger: this.#pointOf(event) };
    return held && dropSlot(this.#view.layout, held.card, drag, [...held.ways.keys()]);
  }

  /** Ends the press, and whatever drag it had become. */
  #abandon() {
    this.#release();
    if (this.#player.hand.state.held?.dragged) this.#player.putBack();
  }

  #release() {
    clearTimeout(this.#press?.timer);
    this.#press = null;
    this.#view.release();
  }

  /** @param {Press} press @param {PointerEvent} event */
  #cornerOf({ grip }, event) {
    const { x, y } = this.#pointOf(event);
    return { x: x - grip.x, y: y - grip.y };
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#view.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
