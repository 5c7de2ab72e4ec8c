// A guest picks their name, and this phone takes that seat.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { tryRefusedAgain } from "../lib/outbox.js";
import { moveTo } from "../lib/session.js";
import { lastingId, remember } from "../lib/storage.js";
import { joined } from "../lib/text.js";
import { button, card, field, form, nameInput, submit } from "../parts/controls.js";
import { hero } from "./home.js";

export async function join(root) {
  const { game } = await api("GET", "/whereabouts");
  moveTo(game);
  const { free_names: free, taken_names: taken } = await api("GET", `/games/${game}/lobby`);
  const typed = nameInput();
  const sit = async (name) => {
    // The table may have moved on to a rematch while this screen was open.
    const { game } = await api("GET", "/whereabouts");
    const joining = { name, phone: lastingId("phone", 16) };
    remember("seat", (await api("POST", `/games/${game}/seats`, joining)).token);
    tryRefusedAgain();
    location.replace(`#/game/${game}`);
  };
  root.append(
    h(
      "main",
      hero("Who are you?", "Your list stays hidden until everyone is in."),
      free.map((name) => button(name, () => sit(name), "primary")),
      card(
        null,
        form(
          "stack",
          () => sit(typed.value),
          field(free.length ? "Someone else" : "Your name", typed),
          submit("Join", ""),
        ),
      ),
      taken.length > 0 &&
        h(
          "p.quiet.centre",
          `Already seated: ${joined(taken)}. If one is you, ask the host for your own code.`,
        ),
    ),
  );
}
