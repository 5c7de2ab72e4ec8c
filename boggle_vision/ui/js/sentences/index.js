// The one catalogue of the screens' sentences. `lib/say.js` words them.
//
// `{name}` is a field, and several values in one are joined with "and". `{name:'s}` is a possessive,
// and `{word:caps}` is in capitals. A pair is the singular and the plural, chosen by `count`.

export * from "./alone.js";
export * from "./camera.js";
export * from "./common.js";
export * from "./household.js";
export * from "./playing.js";
export * from "./scoring.js";
