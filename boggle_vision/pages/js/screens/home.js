// The host's first screen, and what anyone without a working link sees.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { isHost } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { caption, card, item, menu, toast } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { gameRow } from "./history.js";

export const hero = (title, text) =>
  h(
    "div.hero",
    h(
      "div.logo",
      { "aria-hidden": "true" },
      [..."BOGGLE"].map((letter) => h("span", letter)),
    ),
    h("h1", { tabindex: -1 }, title),
    h("p.quiet", text),
  );

export async function home(root) {
  const { games } = await api("GET", "/history");
  const unfinished = games.filter((game) => !game.over).slice(0, 3);
  root.append(
    h(
      "main",
      hero("Game night", "Shake the tray. We'll settle the arguments."),
      h("a.button.primary", { href: "#/new" }, icon("plus"), "New game"),
      unfinished.length > 0 && card("Carry on", menu(unfinished.map(gameRow))),
      card(
        null,
        menu([
          item(
            "#/check",
            icon("search"),
            caption("Check a word", "Settle one dispute from a photo"),
          ),
          item("#/history", icon("clock"), caption("History", "Past games, wins and records")),
          item(
            "#/family",
            icon("people"),
            caption("Family", "Players, rulings, dictionary, backups"),
          ),
          item("/score-sheet", icon("pad"), caption("Blank score sheet", "One page to print")),
        ]),
      ),
    ),
  );
}

export function shutOut(root, error) {
  if (error?.code === "no-link") {
    const hadSeat = !isHost() && recall("seat");
    remember(["host", "seat", "join"].find(recall), null);
    if (hadSeat && recall("join")) {
      toast("This phone no longer holds that seat.");
      return location.replace("#/join");
    }
  }
  const text =
    error?.message ??
    "Scan the code on the host's phone. Hosting? Scan the one in the laptop's terminal.";
  const title = error && error.code !== "no-link" ? "That didn't open" : "You need a link";
  const retry = h("a.button", { href: "/" }, "Start again");
  root.replaceChildren(h("main", hero(title, text), error && retry));
}
