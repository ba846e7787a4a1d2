// One gesture does one thing. The second half of a double tap, and a press that ends on something
// other than it began on, must not work whatever has come to lie under the finger.

import { mark, within } from "./dom.js";

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} time Of its start and then, once it has ended, of its end.
 * @property {Element | null} control
 * @property {number} drift From the tap just before it, or Infinity if there was none.
 * @property {number} echoes How many taps in a row, just before it, were ignored.
 * @property {boolean} ignored
 */

const BUTTONS = ["button:not([data-slot])", "a", "label", "select", "input", "textarea"].join();
const CONTROLS = `${BUTTONS}, #table`;
/** How far a finger may roll and still have tapped. */
export const TAP_REACH = 14;
const DOUBLE_TAP = { time: 400, drift: 20 };
/** A triple click is one gesture too. Whoever goes on tapping means it. */
const MOST_ECHOES = 2;
/** The longest that a browser takes to turn a press into a click. */
const CLICK_DELAY = 600;

/** @type {Press | null} */
let press = null;
/** @type {Press | null} */
let lastTap = null;
/** @type {Press | null} It has ended, and its click has yet to come. */
let unclicked = null;
/** @type {WeakSet<Event>} */
const pressedClicks = new WeakSet();

/** @type {(one: Press, event: MouseEvent) => number} */
const distance = ({ x, y }, { clientX, clientY }) => Math.hypot(x - clientX, y - clientY);

export function guardPresses() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", end, true);
  addEventListener("click", checkClick, true);
  addEventListener(
    "keydown",
    () => {
      lastTap = null;
    },
    true,
  );
}

/**
 * Whether the press under way only repeats the last tap. If so, it counts as ignored.
 * @param {number} [drift] How near to that tap it has to be.
 */
export function isEcho(drift = DOUBLE_TAP.drift) {
  if (!press) return false;
  press.ignored ||= press.drift < drift && press.echoes < MOST_ECHOES;
  return press.ignored;
}

/** A screen reader's or a script's click comes with no press. @param {MouseEvent} click */
export const cameFromPress = (click) => pressedClicks.has(click);

/** @param {PointerEvent} event */
function begin(event) {
  if (!event.isPrimary) return;
  const last = lastTap && event.timeStamp - lastTap.time < DOUBLE_TAP.time ? lastTap : null;
  const control = within(event, CONTROLS);
  press = {
    x: event.clientX,
    y: event.clientY,
    time: event.timeStamp,
    control,
    drift: last ? distance(last, event) : Infinity,
    echoes: last?.ignored ? last.echoes + 1 : 0,
    ignored: false,
  };
  // Pressing one button again, as with Undo, is meant. The table judges its own taps.
  if (control !== last?.control || control?.matches("[data-once]")) isEcho();
}

/** @param {PointerEvent} event */
function end(event) {
  if (!press || !event.isPrimary) return;
  press.time = event.timeStamp;
  lastTap = distance(press, event) < TAP_REACH ? press : null;
  // A finger that has dragged leaves no click.
  unclicked = lastTap || event.pointerType === "mouse" ? press : null;
  if (lastTap) numbNewcomers(lastTap, performance.now() + DOUBLE_TAP.time);
}

/** @param {MouseEvent} event */
function checkClick(event) {
  const own = unclicked;
  unclicked = null;
  if (!own || event.detail === 0 || event.timeStamp - own.time > CLICK_DELAY) return;
  pressedClicks.add(event);
  const control = within(event, CONTROLS);
  if (own.ignored || (own.control && control && own.control !== control)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * A button that comes up under a tap does not even look pressable until a double tap is over.
 * @param {Press} tap
 * @param {number} until
 */
function numbNewcomers(tap, until) {
  requestAnimationFrame(() => {
    const left = until - performance.now();
    if (left <= 0 || tap !== lastTap) return;
    const button = document.elementFromPoint(tap.x, tap.y)?.closest(BUTTONS);
    if (button && tap.control && !button.contains(tap.control)) {
      mark(button, { "data-numb": true });
      setTimeout(() => mark(button, { "data-numb": false }), left);
    }
    numbNewcomers(tap, until);
  });
}
