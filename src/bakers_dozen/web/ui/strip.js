// The review strip, and the buttons that drive the solution.

import { say } from "../words/say.js";
import { find, make, mark } from "./dom.js";

/** @import { Advice } from "../coach/advice.js" */
/** @import { Session } from "../game/session.js" */

/** @param {Session} session */
export function startStrip(session) {
  const slider = find("#strip input", HTMLInputElement);
  slider.addEventListener("input", () => session.seek(slider.valueAsNumber));
}

/**
 * @param {Advice} advice
 * @param {number} cursor
 */
export function showStrip({ timeline, playback }, cursor) {
  if (playback) {
    find('[data-command="pause"]').textContent = say(
      playback.playing ? "offers.pause" : "coach.watch.resume",
    );
    find('[data-command="speed"]').textContent = say("coach.watch.speed", {
      speed: playback.speed,
    });
  }
  find("#strip").hidden = !timeline;
  if (!timeline) return;
  const cells = timeline.map((verdict, index) =>
    make("i", { "data-outcome": verdict, "data-here": index === cursor }),
  );
  find("#strip-cells").replaceChildren(...cells);
  const slider = mark(find("#strip input", HTMLInputElement), {
    max: timeline.length - 1,
    "aria-valuetext": say(`review.slider.${timeline[cursor]}`, { number: cursor }),
  });
  slider.valueAsNumber = cursor;
}
