// A card is put in its place at once. An animation only shows how it got there, so stopping one at
// any moment leaves the table right.

/** @import { Point } from "./geometry.js" */

/** @typedef {Point & {depth: number}} Stop */

export const GLIDE = 190;
const EASING = "cubic-bezier(0.25, 0.6, 0.3, 1)";
const IN_THE_AIR = 100;
const ABOVE_THE_WAITING = 20;
const LONGEST_PARADE = 1600;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !stillness.matches;

/** @param {Point} point */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/**
 * The time between automatic moves: enough to follow, but a long run must not keep anyone waiting.
 * @param {number} count
 */
export const paradeStep = (count) => Math.min(120, LONGEST_PARADE / Math.max(1, count));

/** Moves one element. */
export class Mover {
  /** @type {Point} */
  point = { x: 0, y: 0 };
  #depth = 0;
  #wait = 0;
  /** @type {Animation[]} */
  #animations = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  get moving() {
    return this.#animations.some(({ playState }) => playState === "running");
  }

  /** Whether it is, or is about to be, above the other cards. */
  get flying() {
    return this.#animations[1]?.playState === "running";
  }

  /** Whether it has yet to set off. */
  get waiting() {
    return this.flying && Number(this.#animations[0].currentTime) < this.#wait;
  }

  /** @returns {Point} Where the eye sees it. */
  seenAt() {
    if (!this.moving) return this.point;
    const { e, f } = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x: e, y: f };
  }

  stop() {
    for (const animation of this.#animations) animation.cancel();
    this.#animations = [];
  }

  /**
   * @param {Point} point
   * @param {number} depth
   */
  put({ x, y }, depth) {
    this.stop();
    this.point = { x, y };
    this.#depth = depth;
    this.element.style.transform = translation(this.point);
    this.element.style.zIndex = String(depth + 1);
  }

  /**
   * @param {Point} point
   * @param {number} depth
   * @param {{from: Point, fly: boolean, wait?: number, via?: Stop}} route It waits at `via`, if
   *   that is given, and else at `from`. To fly is to pass over the other cards.
   */
  glide(point, depth, { from, fly, wait = 0, via }) {
    const waitingLayer = via ? IN_THE_AIR + via.depth : this.#depth + 1;
    this.put(point, depth);
    if (!mayMove()) return;
    this.#wait = wait;
    const duration = wait + GLIDE;
    const leaves = wait / duration;
    const stop = translation(via ?? from);
    const path = [
      { transform: translation(from), easing: EASING },
      { transform: stop, offset: Math.min(leaves, GLIDE / duration) },
      { transform: stop, offset: leaves, easing: EASING },
      { transform: translation(point) },
    ];
    this.#animations = [this.element.animate(path, duration)];
    if (!fly) return;
    // The layer has an animation of its own, so that the compositor can run the movement.
    const zIndex = IN_THE_AIR + depth + (wait > 0 ? ABOVE_THE_WAITING : 0);
    const layers = [
      { zIndex: waitingLayer },
      { zIndex: waitingLayer, offset: leaves },
      { zIndex, offset: leaves },
      { zIndex },
    ];
    this.#animations.push(this.element.animate(layers, duration));
  }

  shake() {
    if (!mayMove()) return;
    this.element.animate({ translate: ["0", "-3px", "3px", "-2px", "0"] }, 220);
  }
}
