// What anyone without a working link sees.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { isHost } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { button, toast } from "../parts/controls.js";
import { hero } from "../parts/layout.js";

/** A link that the referee has refused is forgotten.
 * @param {import("../lib/api.js").ApiError} [error] @returns {Page} */
export function shutOutPage(error) {
  if (error?.code === "no-link") {
    const hadSeat = !isHost() && recall("seat");
    remember(["host", "seat"].find(recall) ?? "join", null);
    if (hadSeat && recall("join")) {
      toast(say.links.seatLost);
      location.replace("#/join");
    }
  }
  const title = error && error.code !== "no-link" ? say.links.didNotOpen : say.links.needed;
  const startAgain = () => {
    history.replaceState(null, "", "#/");
    location.reload();
  };
  return {
    view: () => html`
      <main>
        ${hero(title, error?.message ?? say.links.howToGet)}
        ${error && button(say.links.startAgain, startAgain)}
      </main>`,
  };
}
