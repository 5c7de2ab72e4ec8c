// One word of the results in full: its evidence, the table's vote, and its correction.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { form, submit, tick } from "../parts/forms.js";
import { avatar, badge, item, menu, notice, small, unseen } from "../parts/layout.js";
import { evidence, isOpenToVote } from "../parts/ruling.js";
import { changeText, editWord, ink } from "../round/amend.js";
import { trayOf } from "../round/tray.js";
import { copyOf, isUnsure } from "./copies.js";

/** @typedef {import("./copies.js").Copy} Copy */
/** A word that nobody found has only its verdict. @typedef {Partial<Copy> & { verdict: Verdict }} Shown */

/** @param {Verdict} verdict */
export const pointsOf = ({ points: count }) =>
  html`<span class="points" aria-hidden="true">${count}</span>${unseen(say.common.points({ count }))}`;

/** @param {Live} live @param {Shown} copy */
export function showVerdict(live, { verdict, seat, written }) {
  const [tray, mayRule] = [trayOf(live), live.game.is_host && (written || verdict.overruled)];
  return openDialog(verdict.word.toUpperCase(), (close) => [
    written && ink(live, written),
    evidence(verdict, tray),
    isUnsure({ written }) && notice(say.results.unconfirmed),
    written && small(changeText(written)),
    mayRule
      ? voting(live, verdict, close)
      : isOpenToVote(verdict) && small(say.results.hostTakesVote),
    mayRule &&
      written &&
      seat &&
      button(written.struck ? say.results.restore : say.results.correct, () =>
        editWord(live, seat, written).then(close),
      ),
  ]);
}

/** @param {Live} live @param {Api["SharedWord"]} shared */
export function showShared(live, { word, writers: names, copies: where }) {
  const [tray, copies] = [trayOf(live), where.map((one) => copyOf(live, one))];
  const [{ verdict }] = copies;
  // Points can differ from copy to copy, so they stand in the rows.
  /** @type {Verdict} */
  const common = {
    ...verdict,
    verdict: "shared",
    points: 0,
    reason: say.results.wroteIt({ names }),
  };
  return openDialog(word.toUpperCase(), (close) => [
    evidence(common, tray),
    html`<div class="verdicts">${menu(copies.map((copy) => copyRow(live, copy, close)))}</div>`,
    live.game.is_host && voting(live, verdict, close),
  ]);
}

/** @param {Live} live @param {Copy} copy @param {() => void} close */
function copyRow(live, { seat, name, place, verdict, written }, close) {
  const correct = live.game.is_host && written && (() => editWord(live, seat, written).then(close));
  return item(correct ?? null, [
    avatar(name, place),
    html`
      <span class="grow">
        <strong class=${correct ? "action" : ""}>${correct ? say.results.correctTheirs({ name }) : name}</strong>
        ${isUnsure({ written }) && badge(say.results.unsure, "doubt")}
        ${verdict.points > 0 && small(verdict.reason)}
        ${written && small(changeText(written))}
      </span>`,
    written && ink(live, written),
    pointsOf(verdict),
  ]);
}

/** @param {Live} live @param {Verdict} verdict @param {(result: unknown) => void} close */
function voting(live, { word, accepted, ...verdict }, close) {
  /** @type {(allowed: boolean | null, more?: { remember?: boolean, forget?: boolean }) => Promise<void>} */
  const vote = async (allowed, more) =>
    close(await live.changeRound("PUT /vote", { body: { word, allowed, forget: false, ...more } }));
  if (verdict.remembered)
    return [
      button(say.results.undoOnce, () => vote(null)),
      button(say.results.undoForGood, () => vote(null, { forget: true })),
    ];
  if (verdict.overruled) return button(say.results.undoVote, () => vote(null));
  return (
    verdict.votable &&
    form("stack", ({ remember }) => vote(!accepted, { remember: Boolean(remember) }), [
      tick(say.results.remember, "remember"),
      submit(accepted ? say.results.deny : say.results.allow, ""),
    ])
  );
}
