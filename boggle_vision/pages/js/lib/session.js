// What this phone remembers. Where a browser refuses storage, that lasts until a reload.

const unsaved = new Map();

export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`boggle.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`boggle.${name}`);
    else localStorage.setItem(`boggle.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** crypto.randomUUID is missing on plain HTTP; getRandomValues is not. */
export const randomId = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export const isHost = () => Boolean(recall("host"));
export const token = () => recall("host") ?? recall("seat") ?? recall("join");
export const invitedGame = () => (recall("seat") ?? recall("join"))?.split(".")[0];

/** Keep the key from a link such as #join=GAME.KEY. Returns where to go, or null for no link. */
export function acceptLink(hash) {
  const [, kind, key] = hash.match(/^#(host|join|seat)=([\w.-]+)$/) ?? [];
  if (!kind) return null;
  const game = key.split(".")[0];
  if (kind === "join" && invitedGame() !== game) remember("seat", null);
  remember(kind, key);
  return kind !== "host" && isHost() ? `#/game/${game}` : "#/";
}

export function followRematch(game) {
  remember("seat", `${game}.${recall("seat").split(".")[1]}`);
}
