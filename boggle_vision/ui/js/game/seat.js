// Leave a seat that was taken by mistake, and bring its words to the right one.

import { call } from "../lib/api.js";
import { enter } from "../lib/box.js";
import { dismiss, listsTypedIn, post, waitingFor } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { confirmed } from "../parts/dialogs.js";
import { addressOf, typedWords } from "../round/typed-words.js";

/** @param {Live} live @param {() => void} stop ends the polling, and puts the word in the box on the list */
export async function leaveSeat(live, stop) {
  const { round, my_seat: seat } = live.game;
  if (seat) {
    const list = round && !round.closed && addressOf(live, seat);
    // Whoever holds a seat by its code also sees what the host has entered, which stays.
    const own = () => live.listOf(seat).words.filter((word) => word.entered_by === "player");
    const typed = () => (list ? typedWords(live, seat, own()) : []);
    const detail = [
      say.seat.thenChoose,
      typed().length > 0 && say.seat.wordsGoAlong({ count: typed().length }),
      list && live.listOf(seat).page_list.length > 0 && say.seat.snapAgain,
    ];
    if (!(await confirmed(say.seat.leave({ name: live.nameOf(seat) }), detail, say.seat.leaveIt)))
      return;
    const at = { game_id: live.id, seat_id: seat };
    const { token } = await call("DELETE /games/{game_id}/seats/{seat_id}/holder", { at });
    stop();
    if (list) {
      remember("carried", { ...list, words: typed() });
      dismiss(waitingFor(list));
    }
    remember("join", token);
  }
  for (const name of ["typed-in", "seat", "watching"]) remember(name, null);
  location.replace("#/join");
}

/** Put the words that left a wrong seat on the list of the right one, with their own times.
 * @param {Game} game */
export function unpackCarriedWords({ my_seat: seat, is_host: isHost, live: round }) {
  if (!seat) return;
  if (round && !isHost) readdress(round.id, seat);
  const carried = recall("carried");
  if (!carried) return;
  const list = { path: inSeat(carried.path, seat), round: carried.round };
  for (const { id, at, ...word } of carried.words) enter(list, { ...word, at: at ?? 0 });
  remember("carried", null);
}

/** @param {string} path of a list @param {string} seat */
const inSeat = (path, seat) => path.replace(/[^/]+$/, seat);

/** The referee moves a freed seat's words, but not those that had yet to reach it.
 * @param {string} round @param {string} seat */
function readdress(round, seat) {
  const left = listsTypedIn(round).filter((path) => path !== inSeat(path, seat));
  if (!left.length) return;
  remember("typed-in", null);
  for (const { list, kind, change } of left.flatMap((path) => waitingFor({ path, round })))
    post({ path: inSeat(list.path, seat), round }, kind, change);
}
