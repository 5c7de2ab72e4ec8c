// What differs between the pages that a laptop serves and the app that runs alone on a phone.

/** Rejects with an ApiError. `call` gives the reply its type.
 * @typedef {(method: string, path: string, body: unknown, transfer: Transfer)
 *   => Promise<{ reply: any, warnings?: string[] }>} Send */
/** @typedef {{ isAlone: boolean, send: Send, homeCards: (hasPlayed: boolean) => View,
 *   fetchLanguage: (code: string) => void,
 *   familyCards: () => View, firstView: (id: string, number: number) => Game | undefined }} Setting */

export const setting = /** @type {Setting} */ ({
  isAlone: false,
  homeCards: (_) => null,
  familyCards: () => null,
  fetchLanguage: (_code) => {},
  firstView: (_id, _number) => undefined, // of a game, to show until its referee answers
});
