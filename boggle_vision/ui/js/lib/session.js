// The links that this phone holds. A player's token is GAME.KEY.

import { setting } from "./setting.js";
import { recall, remember } from "./storage.js";

/** @param {string | null} token */
const keyOf = (token) => token?.split(".")[1];
const playersToken = () => recall("seat") ?? recall("join");

export const isHost = () => setting.isAlone || Boolean(recall("host"));
/** @returns {string} */
export const invitedGame = () => playersToken()?.split(".")[0];

/** A TV, say: it has the joining link, and wants no seat. */
export const isWatching = () => Boolean(recall("watching")) && !recall("seat");

/** One key opens a game and its rematches, so words for an earlier game can still be sent. */
export function token(path = "") {
  const game = path.match(/^\/games\/([\w-]+)/)?.[1] ?? invitedGame();
  return recall("host") ?? (playersToken() && `${game}.${keyOf(playersToken())}`);
}

/** Keep the key from a link such as #join=GAME.KEY. Returns where to go, or null for no link.
 * @param {string} hash */
export function acceptLink(hash) {
  const [, kind, key] = hash.match(/^#(host|join|seat)=([\w.-]+)$/) ?? [];
  if (!kind) return null;
  const game = key.split(".")[0];
  const isSameTable = invitedGame() === game || keyOf(recall("join")) === keyOf(key);
  if (kind === "join" && !isSameTable) remember("seat", null);
  if (kind === "seat" && invitedGame() !== game) remember("join", null);
  remember("watching", null);
  remember(kind, key);
  return kind !== "host" && isHost() ? `#/game/${game}` : "#/";
}

/** @param {string} game */
export function moveTo(game) {
  for (const kind of ["seat", "join"])
    if (recall(kind)) remember(kind, `${game}.${keyOf(recall(kind))}`);
}
