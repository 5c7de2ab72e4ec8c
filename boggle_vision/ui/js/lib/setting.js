// What differs between the pages that a laptop serves and the app that runs alone on a phone.

export const setting = {
  isAlone: false,
  /** (method, path, body, options) resolves with { reply, warnings }, or throws an ApiError. */
  send: null,
  homeCards: () => null,
  familyCards: () => null,
};
