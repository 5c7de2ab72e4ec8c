// Who is playing, and the codes that let them in.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { flush } from "../lib/outbox.js";
import { setting } from "../lib/setting.js";
import { handicapText, possessive } from "../lib/text.js";
import {
  avatar,
  button,
  caption,
  card,
  explain,
  form,
  item,
  menu,
  nameInput,
  submit,
} from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { editHandicap } from "../parts/handicap.js";
import { whatNext } from "../parts/host.js";

export function players(live) {
  const { is_host: isHost } = live.game;
  const [seats, next] = [slot(), slot()];
  const name = nameInput({ "aria-label": "A further player's name", placeholder: "Add a player" });
  const add = async () => {
    await live.change("POST", `${live.path}/seats`, { name: name.value });
    name.value = "";
  };
  const row = (seat) =>
    item(
      isHost && (() => seatDialog(live, seat)),
      avatar(seat.name),
      caption(seat.name, handicapText(seat)),
      holder(live, seat),
    );
  return {
    element: [
      next,
      isHost &&
        !setting.isAlone &&
        card(
          "Scan to join",
          invitation(live, ""),
          h("small", "Or enter everyone's lists on this phone. Playing too? Tap your name below."),
        ),
      card("Players", seats, isHost && form("row", add, name, submit("Add", ""))),
      setting.isAlone &&
        h(
          "small.centre",
          "To let other phones join, run “boggle-vision serve --lan” on a computer.",
        ),
    ],
    update() {
      const { game } = live;
      const waiting = () =>
        isHost ? whatNext(live) : h("p.notice", "You're in. The host will start the round.");
      seats.show([game.seats, game.my_seat], () => menu(game.seats.map(row)));
      next.show([game.pad.length, game.next_round], () => !game.pad.length && waiting());
    },
  };
}

function invitation(live, seat) {
  const place = slot();
  api("GET", `${live.path}/invitation?seat=${seat}`).then(
    ({ url, qr_code: code, reachable }) =>
      place.show(url, () => [
        h("img.qr", { src: code, alt: "A QR code of the link below" }),
        h("p.link.centre", url),
        !reachable && h("p.notice", "Phones cannot reach this yet. Start the server with --lan."),
      ]),
    explain,
  );
  return place;
}

function holder(live, seat) {
  if (seat.id === live.game.my_seat) return h("span.badge.good", "This phone");
  return (
    (seat.is_hosts || seat.has_phone) && h("span.badge.good", seat.is_hosts ? "Host" : "Joined")
  );
}

function seatDialog(live, seat) {
  const path = `${live.path}/seats/${seat.id}`;
  const letGo = `The phone that holds ${possessive(seat.name)} seat will be let go.`;
  const setHandicap = (handicap) => live.change("PUT", `${path}/handicap`, handicap);
  return openDialog(`${possessive(seat.name)} seat`, (close) => {
    const action = (label, method, address, style, warning) =>
      button(
        label,
        async () => {
          const detail = [seat.has_phone && letGo, warning].filter(Boolean);
          if (detail.length && !(await confirmed(`${label}?`, detail, "Go ahead"))) return;
          await flush();
          close(await live.change(method, address));
        },
        style,
      );
    const { round, my_seat: mine } = live.game;
    const hasWords =
      live.game.live && round.lists.find((one) => one.seat === mine)?.words.length > 0;
    const comeAlong = hasWords && "The words on your list will move to this seat.";
    const stay =
      hasWords &&
      seat.is_hosts &&
      "Your words stay on this list. To take them along, tap your own name instead.";
    const isHeld = seat.is_hosts || seat.has_phone;
    return [
      !(seat.is_hosts || setting.isAlone) && [
        h("p", `This code gives a phone ${possessive(seat.name)} seat. Show it to nobody else.`),
        invitation(live, seat.id),
      ],
      !seat.is_hosts && action("This is me", "PUT", `${path}/host`, "", comeAlong),
      button("Handicap", () => editHandicap(seat, setHandicap).then(close)),
      isHeld &&
        action(seat.is_hosts ? "Not me" : "Free this seat", "DELETE", `${path}/holder`, "", stay),
      action("Remove this player", "DELETE", path, "plain.danger"),
    ];
  });
}
