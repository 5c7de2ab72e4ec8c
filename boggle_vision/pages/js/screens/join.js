// A guest picks their name, and this phone takes that seat.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { invitedGame, randomId, recall, remember } from "../lib/session.js";
import { button, card, field, form, nameInput, submit } from "../parts/controls.js";
import { go } from "../parts/host.js";
import { hero } from "./home.js";

export async function join(root) {
  const game = invitedGame();
  const { free_names: free } = await api("GET", `/games/${game}/lobby`);
  const typed = nameInput();
  const sit = async (name) => {
    remember("phone", recall("phone") ?? randomId(16));
    const { token } = await api("POST", `/games/${game}/seats`, { name, phone: recall("phone") });
    remember("seat", token);
    go(`#/game/${game}`);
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
    ),
  );
}
