// What any screen may say.

export const common = /** @type {const} */ ({
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  add: "Add",
  oneMoment: "One moment",
  failed: "That did not work. Try again.",
  offline: "No connection. Your words are safe on this phone.",
  unreachable: "The laptop cannot be reached. Check the Wi-Fi, and try again.",
  screensLanguage: "Language of the screens",
  asTheGame: "The same as the game",
  round: "Round {number}",
  words: ["{count} word", "{count} words"],
  points: ["{count} point", "{count} points"],
});

export const names = /** @type {const} */ ({
  forYou: "you",
  forMe: "me i",
  your: "Your",
  my: "My",
  owner: "{name}'s",
});

export const upload = /** @type {const} */ ({
  savedFor: "{label}: choose a saved picture",
  which: "Photo {number} of {total}.",
  sending: "Sending…",
  reading: "Reading…",
  awaited: "Waiting for the photo to arrive…",
  noBoard: "No board was read",
  notArrived: "It did not arrive",
  notTaken: "It did not go in",
  someTaken: "{count} of {total} went in",
  retry: "Retry",
});

export const saving = /** @type {const} */ ({
  ready: "Your file is ready",
  how: "To keep {name} on this phone, choose Save to Files.",
  share: "Save or send it",
  mayBeLost: "This phone may not have saved it. Look in Files, under Downloads.",
});

export const links = /** @type {const} */ ({
  needed: "You need a link",
  howToGet: "Scan the code on the host's screen. Hosting? Scan the one on the laptop.",
  didNotOpen: "That didn't open",
  startAgain: "Start again",
  seatLost: "This phone no longer holds that seat.",
});
