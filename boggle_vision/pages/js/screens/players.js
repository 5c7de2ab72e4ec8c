// Who is playing, and the codes that let them in.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { handicapText } from "../lib/text.js";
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
import { openDialog } from "../parts/dialogs.js";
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
      seat.has_phone && h("span.badge.good", seat.id === live.game.my_seat ? "You" : "Joined"),
    );
  return {
    element: [
      next,
      isHost &&
        card(
          "Scan to join",
          invitation(live, ""),
          h("small", "Or enter everyone's lists on this phone."),
        ),
      card("Players", seats, isHost && form("row", add, name, submit("Add", ""))),
    ],
    update() {
      const { game } = live;
      const waiting = () =>
        isHost ? whatNext(live) : h("p.notice", "You're in. The host will start the round.");
      seats.show(game.seats, () => menu(game.seats.map(row)));
      next.show(game.pad.length, () => !game.pad.length && waiting());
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

const seatDialog = (live, seat) =>
  openDialog(`${seat.name}'s seat`, (close) => [
    h(
      "p",
      `On a new phone, or after losing the tab, ${seat.name} scans this. Show it to nobody else.`,
    ),
    invitation(live, seat.id),
    button(
      "Remove this player",
      async () => close(await live.change("DELETE", `${live.path}/seats/${seat.id}`)),
      "plain.danger",
    ),
  ]);
