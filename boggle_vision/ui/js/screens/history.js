// Past games, and each player's record.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, dateText, joined } from "../lib/text.js";
import { avatar, button, caption, card, header, item, menu } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";

export function gameRow(game) {
  const winners = game.players.filter((player) => player.won).map((player) => player.name);
  const outcome = !game.over
    ? `${counted(game.rounds, "round")} so far`
    : `${joined(winners)} ${winners.length > 1 ? "tied" : "won"}`;
  const totals = game.players.map((player) => `${player.name} ${player.total}`).join(" · ");
  return item(
    `#/game/${game.id}${game.over ? "/pad" : ""}`,
    caption(`${dateText(game.started)}: ${outcome}`, totals),
  );
}

export async function history(root) {
  const past = await api("GET", "/history");
  const games = menu(past.games.map(gameRow));
  const more = button("Show older games", async () => {
    const { games: older } = await api("GET", `/history?skip=${games.children.length}`);
    games.append(...menu(older.map(gameRow)).children);
    more.hidden = games.children.length >= past.total;
  });
  more.hidden = past.games.length >= past.total;
  root.append(
    header("History", "#/"),
    h(
      "main",
      card(
        counted(past.total, "game"),
        past.total ? games : h("p.quiet", "Your games will be kept here."),
        more,
      ),
      past.damaged.map(damagedGame),
      past.players.map(record),
      past.players.length > 0 && card("Games by month", months(past.months)),
    ),
  );
}

function damagedGame(id) {
  const remove = async () => {
    const detail = "It goes for good, and can then be restored from a backup.";
    if (!(await confirmed("Delete the damaged game?", detail, "Delete it"))) return;
    await api("DELETE", `/games/${encodeURIComponent(id)}`);
    element.remove();
  };
  const element = card(`Game ${id} is damaged`, button("Delete it", remove, "danger"));
  return element;
}

function record(player) {
  const facts = {
    Games: player.games,
    Wins: player.wins,
    "Best game": player.best_game,
    "Best round": player.best_round,
  };
  const partners = Object.entries(player.partners)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 4);
  return card(
    null,
    h(
      "div.row.wrap",
      avatar(player.name),
      h("h2.grow", player.name),
      h("small", `Last: ${dateText(player.last_played)}`),
    ),
    h(
      "dl.facts",
      Object.entries(facts).map(([name, value]) => h("div", h("dt", name), h("dd", value))),
    ),
    player.longest_word &&
      h("p", h("span.quiet", "Longest word "), h("span.word", player.longest_word)),
    partners.length > 0 &&
      h("small", `Plays with ${joined(partners.map(([name, games]) => `${name} (${games})`))}`),
  );
}

function months(counts) {
  const recent = Object.entries(counts).slice(0, 12);
  const max = Math.max(...recent.map(([, games]) => games));
  const name = (month) =>
    new Date(`${month}-15`).toLocaleDateString(undefined, { month: "short", year: "numeric" });
  const bar = ([month, value]) =>
    h(
      "li",
      h("small", name(month)),
      h("progress", { value, max, "aria-hidden": "true" }),
      h("strong", value),
    );
  return h("ul.months", recent.map(bar));
}
