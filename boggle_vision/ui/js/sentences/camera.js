// The camera inside the page.

export const camera = /** @type {const} */ ({
  starting: "Getting ready…",
  count: "{count} of {total} lists",
  shutter: "Take the picture",
  done: "Done",
  unopened: "The camera did not open here",
  why: "It was not allowed, or another app is using it.",
  useOther: "Take a photo",
  shot: "Picture {number}",
});

export const aims = /** @type {const} */ ({
  table: "The table",
  tray: "The tray",
  lists: "The lists",
  "one-list": "The list",
});

export const hints = /** @type {const} */ ({
  "find-tray": "Point at the tray",
  "find-lists": "Get every list in view",
  "find-list": "Point at the list",
  "next-list": "Move over the next list, close up",
  "one-list": "One list at a time",
  closer: "Move closer",
  further: "Move further back",
  covered: "Something is in the way",
  glare: "Tilt away from the glare",
  dark: "It needs more light",
  still: "Hold still",
});
