// Whose seat this phone holds, and how to leave it.

import { api } from "../lib/api.js";
import { enter } from "../lib/box.js";
import { h } from "../lib/dom.js";
import { dismiss, waitingFor } from "../lib/outbox.js";
import { recall, remember } from "../lib/storage.js";
import { counted, possessive } from "../lib/text.js";
import { button } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { listOf, typedWords } from "./typed-words.js";

/** `stop()` ends the screen's polling, and puts the word in the box on the list. */
export function seatBar(live, stop) {
  const seat = live.game.seats.find(({ id }) => id === live.game.my_seat);
  const leave = async () => {
    const { round } = live.game;
    const list = round && !round.closed && listOf(live, seat.id);
    const view = () => live.game.round.lists.find((one) => one.seat === seat.id);
    const typed = () => (list ? typedWords(live, list, view()) : []);
    const detail = [
      "You can then choose your own name.",
      typed().length > 0 && `Your ${counted(typed().length, "word")} will go with you.`,
      list && view().page_list.length > 0 && "Your paper must be photographed again.",
    ];
    if (!(await confirmed(`Leave ${possessive(seat.name)} seat?`, detail, "Leave it"))) return;
    const { token } = await api("DELETE", `${live.path}/seats/${seat.id}/holder`);
    stop();
    if (list) {
      remember("carried", { ...list, words: typed() });
      dismiss(waitingFor(list));
    }
    remember("typed-in", null);
    remember("seat", null);
    remember("join", token);
    location.replace("#/join");
  };
  return h(
    "div.row",
    h("p.grow", "Playing as ", h("strong", seat.name)),
    !live.game.is_host && button("Not me", leave, "plain"),
  );
}

/** Put the words that left a wrong seat on the list of the right one, with their own times. */
export function unpackCarriedWords({ my_seat: seat }) {
  const carried = recall("carried");
  if (!carried || !seat) return;
  const list = { path: carried.path.replace(/[^/]+$/, seat), round: carried.round };
  for (const { id, at, ...word } of carried.words) enter(list, { ...word, at: at ?? 0 });
  remember("carried", null);
}
