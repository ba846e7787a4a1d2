// Shows the session and the coach on the table, to the eye and to the ear.

import { HOME, pileOf } from "../game/notation.js";
import { celebrate, stopCelebrating } from "../table/celebration.js";
import { lightAdvice } from "../table/lights.js";
import { PointerInput } from "../table/pointer.js";
import { TableView } from "../table/view.js";
import { announce } from "../ui/announcer.js";
import { find, mark } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { showStrip } from "../ui/strip.js";
import { counted } from "../words/cards.js";
import { moveText } from "../words/moves.js";
import { titleOf } from "../words/results.js";

/** @import { Change, Session } from "../game/session.js" */
/** @import { App } from "./start.js" */

/** @param {App} app */
export function startStage({ session, coach, player, note, settings }) {
  const table = find("#table");
  const space = () => ({
    width: table.clientWidth,
    height: table.clientHeight,
    noteHeight: coach.advice.won ? 0 : note.element.offsetHeight,
    // The style sheet decides where the note goes.
    noteBeside: getComputedStyle(note.element).getPropertyValue("--beside") !== "",
    leftHanded: settings.values.leftHanded,
  });
  const view = new TableView(table, space(), session.game, session.position);
  new PointerInput(view, player);

  const fit = () => view.resize(space());
  new ResizeObserver(() => {
    fit();
    fit(); // The first sets the note's width, and with it the height that the note takes.
  }).observe(table);
  note.changed.listen(fit);
  settings.changed.listen(fit);

  /** @param {Parameters<typeof playSound>[0]} tune */
  const sound = (tune) => settings.values.sound && playSound(tune);

  session.changed.listen((change) => {
    const { game, position, line } = session;
    const { move, cause } = change;
    stopCelebrating(view);
    // The visit's first position is simply there; later deals are seen to be dealt.
    const fresh = cause === "open" && line.cursor === 0 && table.hasAttribute("data-state");
    const dealt = fresh ? session.engine.dealt(session.spot) : undefined;
    const landing = view.show(game, position, { move, dealt });
    mark(table, { "data-state": position.state });
    find("#welcome-rule").textContent = game.alternateColours
      ? "Tap or drag a top card onto the next rank up, red on black."
      : "Tap or drag a top card onto any card one rank higher.";
    const won = position.state === "won" && cause === "move" && !session.looking;
    note.element.style.setProperty("--landing", `${won ? landing : 0}ms`);
    if (won) celebrate(view, landing);
    if (move) sound(won ? "won" : pileOf(move) === HOME ? "home" : "move");
    announce(changeText(change, session));
    coach.follow(change);
  });

  coach.advised.listen((advice) => {
    // A card that the player is asked to tap has to be where it seems to be.
    if (advice.card && !coach.mode) view.settle();
    lightAdvice(view, advice);
    showStrip(advice, session.line.cursor);
    note.advise(advice);
  });

  player.refused.listen((card) => {
    view.mover(card).shake();
    sound("refused");
  });
  return view;
}

/**
 * @param {Change} change
 * @param {Session} session
 */
function changeText({ cause, move, before }, { attempt, line, position }) {
  if (cause === "open") return `${titleOf(attempt)}.`;
  if (!move) return line.cursor === 0 ? "Back at the deal." : `Now at move ${line.cursor}.`;
  const { length } = position.automatic;
  return `${moveText(move, before)}.${length > 0 ? ` ${counted(length, "card")} went home.` : ""}`;
}
