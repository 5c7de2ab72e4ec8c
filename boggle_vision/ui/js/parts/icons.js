import { html } from "../lib/html.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M4 6h16M4 12h16M4 18h16",
  tick: "M5 13l4.5 4.5L19 7",
  plus: "M5 12h14M12 5v14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  picture: "M4 4h16v16H4zM4 16l5-5 4 4 2-2 5 5M15 8.5h.01",
  dice: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  pad: "M5 3h14v18H5zM5 9h14M5 15h14M11 3v18",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 6 0 0113 0M16 4.5a3.5 3.5 0 010 6M18.5 15a6 6 0 013 5",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  cup: "M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v6M8 21h8",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  again: "M4 5v5h5M4.5 10a8 8 0 11.5 6",
  voice: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  screen: "M3 4h18v13H3zM8 21h8",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
