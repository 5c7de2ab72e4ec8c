// The host's first screen, and what anyone without a working link sees.

import { api, briefly } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { isHost } from "../lib/session.js";
import { setting } from "../lib/setting.js";
import { recall, remember } from "../lib/storage.js";
import { button, caption, card, item, menu, toast } from "../parts/controls.js";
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
  const carryOn = slot();
  const offer = (games) =>
    carryOn.show(games, () => games.length > 0 && card("Carry on", menu(games.map(gameRow))));
  offer(recall("unfinished") ?? []); // so that the menu seldom moves when the referee answers
  const loading = api("GET", "/history").then(({ games }) => {
    remember("unfinished", games.filter((game) => !game.over).slice(0, 3));
    offer(recall("unfinished"));
    return games;
  });
  await briefly(loading);
  root.append(
    h(
      "main",
      hero("Game night", "Shake the tray. We'll settle the arguments."),
      h("a.button.primary", { href: "#/new" }, icon("plus"), "New game"),
      carryOn,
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
          item("score-sheet.html", icon("pad"), caption("Blank score sheet", "One page to print")),
        ]),
      ),
      setting.homeCards(loading),
    ),
  );
  await loading;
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
  const retry = button("Start again", () => {
    history.replaceState(null, "", "#/");
    location.reload();
  });
  root.replaceChildren(h("main", hero(title, text), error && retry));
}
