// A lesson of three moves and an undo, on a real deal: every move onto a column uses up a place.
// It is a look, so the player's own game waits untouched. A test has the solver confirm its claims.

import { cardOf } from "../game/notation.js";
import { say } from "../words/say.js";
import { pointingAt } from "./advice.js";
import { MODES } from "./coach.js";

/** @import { Session } from "../game/session.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Mode, Task } from "./coach.js" */

const START = { game: "bakers-dozen", deal: 17992, moves: [] };
const [LOSING, WINNING, HOME] = ["TS-9", "TD-9", "3D-F"];
const CARDS = {
  card: cardOf(LOSING),
  rival: cardOf(WINNING),
  parent: "JC",
  ace: "AC",
  next: cardOf(HOME),
};

/** @param {Session} session */
export function startLesson(session) {
  MODES.lesson = () => new Lesson();
  session.look("lesson", { spot: START });
}

/** @implements {Mode} */
class Lesson {
  #hasLost = false;
  #done = false;

  /** @returns {Advice} */
  controls() {
    return { offers: [this.#done ? "finishLesson" : "skipLesson"] };
  }

  /** @param {Task} task */
  async *advise({ session }) {
    const played = String(session.spot.moves);
    this.#hasLost ||= played === LOSING;
    this.#done ||= played === `${WINNING},${HOME}`;
    yield this.#stepAfter(played);
  }

  /** @param {string} played @returns {Advice} */
  #stepAfter(played) {
    if (played === "")
      return this.#hasLost ? step("again", pointingAt(WINNING)) : step("first", pointingAt(LOSING));
    if (played === LOSING)
      return step("lost", { offers: ["undo"], shown: [CARDS.rival, CARDS.ace] });
    if (played === WINNING) return step("home", pointingAt(HOME));
    return this.#done ? step("idea") : step("astray", { offers: ["undo"] });
  }
}

/** @param {string} name @param {Advice} [lights] @returns {Advice} */
const step = (name, lights) => ({
  headline: say(`lesson.${name}.headline`, CARDS),
  detail: say(`lesson.${name}.detail`, CARDS),
  ...lights,
});
