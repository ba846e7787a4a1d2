// Puts the page together.

import { Coach, MODES } from "../coach/coach.js";
import { Solver } from "../engine/solver.js";
import { Session } from "../game/session.js";
import { Archive } from "../storage/archive.js";
import { Place } from "../storage/place.js";
import { Store } from "../storage/store.js";
import { startBar } from "../ui/bar.js";
import { startDialogs } from "../ui/dialogs.js";
import { bindOptions } from "../ui/options.js";
import { startPause } from "../ui/pause.js";
import { guardPresses } from "../ui/presses.js";
import { startSharing } from "../ui/share.js";
import { startStrip } from "../ui/strip.js";
import { startToday } from "../ui/today.js";
import { arrive } from "./arrival.js";
import { startCommands } from "./commands.js";
import { Dealer } from "./dealer.js";
import { startKeys } from "./keys.js";
import { startPar } from "./par.js";
import { Player } from "./player.js";
import { takeAttendance } from "./presence.js";
import { keepRecord } from "./record.js";
import { startStage } from "./stage.js";
import { startWelcome } from "./welcome.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Note } from "../ui/note.js" */
/** @import { Parts } from "./dealer.js" */

/** @typedef {Parts & {store: Store, session: Session, coach: Coach, dealer: Dealer, player: Player, par: ReturnType<typeof startPar>}} App */

/**
 * @param {Engine} engine
 * @param {Store} store
 * @param {Settings} settings
 * @param {Note} note
 */
export async function start(engine, store, settings, note) {
  const archive = new Archive(store, engine);
  const parts = { engine, solver: new Solver(), archive, settings, note };
  const place = new Place(history, new Store(() => sessionStorage), archive);
  await takeAttendance(archive.attempts);

  // A link leaves the address bar, so that a reload resumes.
  const { search, pathname } = location;
  history.replaceState(history.state, "", pathname);
  const { attempt, look, displaced = null } = await arrive(search, place, parts);
  const session = new Session(engine, archive, attempt);
  const coach = new Coach(session, parts.solver, settings);
  const dealer = new Dealer(session, parts);
  const player = new Player(session, coach, note, settings);
  const par = startPar({ ...parts, session });
  const app = { ...parts, store, session, coach, dealer, player, par };

  guardPresses();
  const view = startStage(app);
  startKeys(app, view, startCommands(app));
  startBar(session, dealer);
  startToday(app);
  startStrip(session);
  startDialogs();
  startPause(session);
  startWelcome(app, /[?&;](game|deal|board|puzzle|daily)=/i.test(search));
  startSharing();
  bindOptions(settings);
  keepRecord(app, place);
  session.begin(look && look.kind in MODES ? look : null);
  dealer.offerBack(displaced);
  document.body.removeAttribute("data-loading");
}
