// Where each of a game's screens is.

/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
}

/** @param {string} id @param {...(string | number)} rest */
export const gameHash = (id, ...rest) => ["#/game", id, ...rest].join("/");

/** One of the shown round's screens. @param {Live} live @param {string} name @param {...string} rest */
export const partHash = (live, name, ...rest) =>
  gameHash(live.id, name, live.round.number, ...rest);

/** The table's round has the plain address, which moves on with the game. @param {Live} live */
export function roundHash(live) {
  const { round, live: inPlay, pad } = live.game;
  const isCurrent = !round || round.number === (inPlay?.number ?? pad.length);
  return isCurrent ? gameHash(live.id) : partHash(live, "round");
}
