// The commands that start a look, end it, or make it the game.

import { covers, lineOf, played } from "../game/line.js";
import { say } from "../words/say.js";

/** @import { Coach } from "../coach/coach.js" */
/** @import { Line } from "../game/line.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Note } from "../ui/note.js" */

/** @param {{session: Session, coach: Pick<Coach, "review">, note: Pick<Note, "tell">}} app */
export function lookingCommands({ session, coach, note }) {
  /** @type {Line | null} Where the last review stood. */
  let reviewed = null;
  /** @type {Line | null} The game's line before the player chose to play on from a look. */
  let earlier = null;
  let offered = false;

  session.changed.listen(({ cause }) => {
    if (cause === "open") [reviewed, earlier] = [null, null];
    if (session.looking?.kind === "review") reviewed = session.line;
    if (!earlier || offered || covers(session.attempt, earlier)) return;
    offered = true;
    note.tell(say("looking.replaced", { count: earlier.moves.length }), "bringBack");
  });

  const playOn = () => {
    [earlier, offered] = [lineOf(session.attempt), false];
    session.playFromHere();
  };
  return {
    review() {
      const { line, looking } = session;
      if (line.moves.length === 0 || looking?.kind === "review") return;
      const isSame = reviewed && covers(line, reviewed) && covers(reviewed, line);
      if (isSame) session.look("review", { cursor: reviewed?.cursor });
      else coach.review();
    },
    watch() {
      const won = session.position.state === "won";
      session.look("watch", { line: won ? { moves: [] } : played(session.line) });
    },
    playOn,
    takeOver: playOn,
    endReview: () => session.stopLooking(),
    bringBack: () => earlier && session.bringBack(earlier),
  };
}
