// What must not go unseen, whichever of a game's tabs is showing.

import { h } from "../lib/dom.js";
import { dismiss } from "../lib/outbox.js";
import { button } from "./controls.js";

export function undeliveredNotice(entries) {
  const words = entries.filter((one) => one.kind === "added").map((one) => one.change.text);
  return (
    words.length > 0 &&
    h(
      "div.notice.stack",
      h("p", "These never reached the table: ", h("span.word", words.join(", ")), "."),
      h("p", entries[0].reason),
      button("Dismiss", () => dismiss(entries)),
    )
  );
}

/** The results of round `onScreen` ask about their own late words. */
export const lateNotices = ({ id, late_rounds: rounds, is_host: isHost }, onScreen) =>
  rounds
    .filter(({ game, number }) => game !== id || number !== onScreen)
    .map(({ game, number }) => {
      const where = `round ${number}${game === id ? "" : " of an earlier game"}`;
      return h(
        "div.notice.stack",
        h("p", `Words reached ${where} after its results, so the scores are not settled.`),
        isHost && h("a.button", { href: `#/game/${game}/round/${number}` }, "Rule on them"),
      );
    });

export function elsewhereNotice(live) {
  const call = () => live.change("PUT", `${live.path}/called`);
  return (
    live.game.phones_elsewhere &&
    live.game.live &&
    h(
      "div.notice.stack",
      h("p", "The players' phones are in another game."),
      button("Bring them here", call),
    )
  );
}
