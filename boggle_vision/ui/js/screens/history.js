// Past games, and each player's record.

import { gameHash } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html, repeat } from "../lib/html.js";
import { dateText, personOf, say, spoken } from "../lib/say.js";
import { button, iconButton, toast } from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { field, form, select, submit } from "../parts/forms.js";
import {
  avatar,
  badge,
  caption,
  card,
  colourOf,
  header,
  item,
  menu,
  small,
  whenFetched,
} from "../parts/layout.js";
import { deleteGame, renamePlayer } from "../parts/past-games.js";
import { dictionaryName } from "../setup/dictionary.js";

/** @typedef {Api["PastGame"]} Summary */
/** @typedef {() => Promise<void>} Refresh */

const [PAGE, NAMED, MONTHS] = [30, 4, 12];
const words = say.past;

/** @returns {Page} */
export function historyPage() {
  let count = PAGE;
  const past = new Fetched(() => call("GET /history", { at: { count } }));
  const refresh = () => past.refresh();
  function showOlder() {
    count += PAGE;
    return refresh();
  }
  /** @param {Api["History"]} history */
  const body = ({ total, games, damaged, players, months }) => html`
    ${damaged.map((id) => damagedGame(id, refresh))}
    ${card(words.games({ count: total }), [
      total ? gameList(games, refresh) : html`<p class="quiet">${words.none}</p>`,
      games.length < total && button(words.older, showOlder),
    ])}
    ${players.length > 0 && [records(players, refresh), card(words.months, monthBars(months))]}`;
  return { view: () => html`${header(words.title, "#/")}<main>${whenFetched(past, body)}</main>` };
}

/** A row for a menu. @param {Summary} game */
export function gameRow(game) {
  const ranked = [...game.players.entries()].sort(([, a], [, b]) => b.total - a.total);
  const count = ranked.length - NAMED;
  const totals = ranked
    .slice(0, NAMED)
    .map(
      ([place, { name, total }]) => html`<span class=${colourOf(place)}>${name} ${total}</span> `,
    );
  return item(
    game.over ? gameHash(game.id, "pad") : gameHash(game.id),
    html`
      <span class="grow past-game">
        <strong>${headline(game)}</strong>
        <small>${dateText(game.started)}${game.dictionary && ` · ${dictionaryName(game.dictionary)}`}</small>
        <small>${totals}${count > 0 && words.others({ count })}</small>
      </span>`,
  );
}

/** @param {Summary} game */
function headline({ over, rounds, players }) {
  const names = players.filter((player) => player.won).map((player) => player.name);
  if (!over) return rounds ? words.soFar({ count: rounds }) : words.notBegun;
  if (names.length > NAMED) return words.manyTied({ count: names.length });
  if (names.length !== 1) return words.tied({ names });
  return personOf(names[0]) === "me" ? words.iWon : words.won({ name: names[0] });
}

/** @param {Summary[]} games @param {Refresh} refresh */
function gameList(games, refresh) {
  /** @param {Summary} game */
  function row(game) {
    const remove = async () => (await deleteGame(game)) && refresh();
    const label = words.delete({ date: dateText(game.started) });
    return html`<li class="with-controls">${gameRow(game)}${iconButton("bin", label, remove, "bare")}</li>`;
  }
  return html`<ul class="menu">${repeat(games, ({ id }) => id, row)}</ul>`;
}

/** @param {string} id @param {Refresh} refresh */
function damagedGame(id, refresh) {
  async function remove() {
    if (!(await confirmed(words.askDeleteDamaged, words.damagedGoes, words.deleteIt))) return;
    await call("DELETE /games/{game_id}", { at: { game_id: id } });
    await refresh();
  }
  return card(words.damaged, [small(words.damagedWhy), button(words.deleteIt, remove, "danger")]);
}

/** @param {Api["PlayerRecord"][]} players @param {Refresh} refresh */
function records(players, refresh) {
  const row = (/** @type {Api["PlayerRecord"]} */ player) =>
    item(
      () => openRecord(player, players, refresh),
      [
        avatar(player.name),
        caption(player.name, words.games({ count: player.games })),
        player.wins > 0 && badge(words.wins({ count: player.wins }), "good"),
      ],
    );
  return card(words.players, [
    menu(players.map(row)),
    players.length > 1 && small(words.mergeHint),
  ]);
}

/** @param {Api["PlayerRecord"]} player @param {Api["PlayerRecord"][]} players @param {Refresh} refresh */
function openRecord(player, players, refresh) {
  const facts = [
    [words.gamesPlayed, player.games],
    [words.gamesWon, player.wins],
    [words.bestGame, player.best_game],
    [words.bestRound, player.best_round],
  ];
  const names = Object.entries(player.partners)
    .sort(([, a], [, b]) => b - a)
    .slice(0, NAMED)
    .map(([name, games]) => words.partner({ name, games }));
  /** @type {[string, string][]} */
  const others = players.filter((one) => one !== player).map(({ name }) => [name, name]);
  return openDialog(player.name, (close) => {
    /** @param {import("../parts/forms.js").Values} values */
    async function merge({ other }) {
      if (!other) return toast(words.chooseFirst);
      if (await renamePlayer(player.name, other)) close(await refresh());
    }
    return html`
      <dl class="facts">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      ${
        player.longest_word &&
        html`<p><span class="quiet">${words.longest}</span> <span class="word">${player.longest_word}</span></p>`
      }
      <small>
        ${words.lastPlayed({ date: dateText(player.last_played) })}
        ${names.length > 0 && words.partners({ names })}
      </small>
      ${
        others.length > 0 &&
        form("row named", merge, [
          field(words.sameAs, select("other", [["", words.choose], ...others])),
          submit(say.family.merge, ""),
        ])
      }`;
  });
}

/** @param {Record<string, number>} months */
function monthBars(months) {
  const recent = Object.entries(months).slice(0, MONTHS);
  const most = Math.max(...recent.map(([, games]) => games));
  const nameOf = (/** @type {string} */ month) =>
    new Date(`${month}-15`).toLocaleDateString(spoken(), { month: "short", year: "numeric" });
  const bar = (/** @type {[string, number]} */ [month, games]) => html`
    <li>
      <small>${nameOf(month)}</small>
      <progress value=${games / most} aria-hidden="true"></progress>
      <strong>${games}</strong>
    </li>`;
  return html`<ul class="months">${recent.map(bar)}</ul>`;
}
