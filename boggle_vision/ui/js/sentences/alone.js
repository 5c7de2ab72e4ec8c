// What the app that runs alone on a phone says of itself, and what is said of missing handwriting.
// `alone/check.js` has its own few, since it must run where no module can.

export const models = /** @type {const} */ ({
  get: "Get handwriting ({megabytes}\u00a0MB)",
  needsDownload: "It needs one download.",
  typeOrSnap: "Type your words, or send a photo to be read later.",
  kept: [
    "The photo is safe, and will be read as soon as it can be.",
    "{count} photos are safe, and will be read as soon as they can be.",
  ],
  waiting: ["A photo is waiting to be read.", "{count} photos are waiting to be read."],
  readNow: "Read now",
  getting: "Getting handwriting…",
  reading: "Reading…",
});

export const starting = /** @type {const} */ ({
  starting: "Starting…",
  firstVisit: "Getting ready for its first game.",
  cannotRun: "boggle-vision cannot run",
  tryAgain: "Try again",
  notIsolated:
    "This browser does not let the page use shared memory. Open the link in a tab of its own, or update the browser.",
  notKept: "This browser would not keep the app. Go online, and allow this site to store data.",
  otherTab: "Open in another tab",
  safeThere: "Your games are safe, and carry on there.",
  useThisTab: "Use this tab instead",
});

export const downloads = /** @type {const} */ ({
  app: "Downloading the app: {done} of {total} MB",
  handwriting: "Downloading handwriting: {done} of {total} MB",
  words: "Downloading the {language} words: {done} of {total} MB",
  unreachable: "The download stopped at {done} of {total} MB: the site cannot be reached.",
  full: "The download stopped at {done} of {total} MB: this phone's storage is full.",
  willGoOn: "{why} It will go on from there.",
  stopped: "The download stopped",
  goOnline: "Go online, and it will go on from there.",
  freeSpace: "Free some space on this phone, and it will go on from there.",
});

export const alone = /** @type {const} */ ({
  cannotRead: "This browser could not start reading photos. Reload the page, or type it in.",
  unforeseen: "That did not work. Try again, or reload the page.",
  readLast: "Read the last photo?",
  wasUnread: "A photo had not been read when the app closed.",
  wasUnreadIn: "A photo for round {number} had not been read when the app closed.",
  readIt: "Read it",
  throwAway: "Throw it away",

  mayBeCleared: "This browser may clear your games to make room, so back them up.",
  clearedInAWeek:
    "Safari clears your games after a week without a visit. Back them up, and restore them in the app on your home screen.",
  notNow: "Not now",
  onPaper: "Playing on paper?",
  getWhileOnline: "Get handwriting while you are online.",

  thisApp: "This app",
  notReady: "Not ready for offline use yet. Stay online while it downloads.",
  readyForTyping: "Ready for offline use, with typed lists.",
  ready: "Ready for offline use, paper lists included.",
  licences: "Licences",
  noLicences: "The licences are not on this phone yet. Go online, and try again.",
});

export const homeScreen = /** @type {const} */ ({
  keepIt: "Keep it on your home screen",
  install: "Install",
  howOnIphone:
    "Tap Share, and then Add to Home Screen. Do it before you play: the app there keeps its own games.",
  howElsewhere: "Choose Install, or Add to Home screen, in the browser's menu.",
  first: "First, put it on your home screen",
  why: "In this tab, your games are cleared after a week without a visit.",
  tapShare: "Tap Share, in the browser's bar or menu.",
  tapAdd: "Choose Add to Home Screen.",
  openIt: "Open Boggle from there.",
  playHere: "Play in this tab anyway",
});

export const phoneCheck = /** @type {const} */ ({
  start: "Check this phone",
  copy: "Copy the report",
  copied: "Copied.",
  copyByHand: "Press and hold the report to copy it.",
  passed: "This phone read the test picture correctly.",
  passedTray: "This phone read the test picture's tray correctly.",
  failed: "The check failed at: {step}.",
  atWork: "Checking: {step}…",
  cutShort: "The app closed during the check, at: {step}.",
  cutShortBefore: "The check before this one was cut short at: {step}.",
  version: "App: boggle-vision {version}, build {build}",
  browser: "Browser: {agent}",
  onHomeScreen: "Opened from the home screen",
  inTab: "Opened in a tab",
  hardware: "Screen: {screen}. Cores: {cores}. Memory: {gigabytes} GB",
  storage: "Storage: {used} of {quota} MB",
  has: "Has: {features}",
  lacks: "Lacks: {features}",
  nothing: "nothing",
  step: "{step} ({ms} ms): {outcome}",
  referee: "Starting the referee",
  games: "Opening the games",
  readers: "Starting the readers",
  tray: "Reading the tray",
  trayAgain: "Reading the tray again",
  handwriting: "Starting handwriting",
  lists: "Reading four lists",
  started: "already running, after a start of {ms} ms",
  done: "done",
  right: "right",
  wrong: "wrong, with {extra} in place of {missed}",
  noHandwriting: "Handwriting is not on this phone, so it was not checked.",
});

export const features = /** @type {const} */ ({
  camera: "camera stream",
  takePhoto: "ImageCapture.takePhoto",
  videoFrames: "requestVideoFrameCallback",
  imageDecoder: "ImageDecoder",
  share: "sharing files",
  wakeLock: "wake lock",
  persistent: "persistent storage",
  threads: "threads",
  vibration: "vibration",
  audioSession: "audio session",
  voice: "an offline voice",
});
