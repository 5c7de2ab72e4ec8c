export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const joined = (names) => new Intl.ListFormat("en-GB").format(names);

// People do call a player You, or Me.
const PRONOUNS = new Map([
  ["you", { subject: "You", owner: "Your" }],
  ["me", { subject: "I", owner: "My" }],
  ["i", { subject: "I", owner: "My" }],
]);

export const possessive = (name) => PRONOUNS.get(name.toLowerCase())?.owner ?? `${name}'s`;

export function wins(name) {
  const pronoun = PRONOUNS.get(name.toLowerCase());
  return pronoun ? `${pronoun.subject} win` : `${name} wins`;
}

export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const dateText = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });

export function goalText({ rounds, target }) {
  return target ? `Race to ${target}` : rounds ? counted(rounds, "round") : "Open game";
}

export function handicapText(player) {
  const minimum = player.min_length && `${player.min_length} letters or more`;
  return [minimum, player.keeps_shared && "keeps shared words"].filter(Boolean).join(", ");
}
