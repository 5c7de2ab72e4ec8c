// Who is playing, and the codes that let them in.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html, repeat } from "../lib/html.js";
import { flush } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { isHost } from "../lib/session.js";
import { setting } from "../lib/setting.js";
import { button } from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { form, nameInput, submit } from "../parts/forms.js";
import {
  childHandicap,
  childToggle,
  editHandicap,
  handicapText,
  isSameHandicap,
  NO_HANDICAP,
} from "../parts/handicap.js";
import {
  avatar,
  badge,
  caption,
  card,
  colourOf,
  item,
  notice,
  small,
  whenFetched,
} from "../parts/layout.js";
import { chooseTyping } from "../round/own-list.js";
import { rulesLine } from "../round/timer.js";
import { nextStep } from "./next-step.js";

const CLAIM = "PUT /seats/{seat_id}/host";
const RELEASE = "DELETE /seats/{seat_id}/holder";
const REMOVE = "DELETE /seats/{seat_id}";
const words = say.seats;

/** @param {Live} live @returns {Page} */
export function playersPage(live) {
  const presets = isHost() ? new Fetched(() => call("GET /presets")) : null;
  const joining = isHost() && !setting.isAlone ? invitation(live, "") : null;

  /** @param {Seat} seat @param {number} place */
  const row = (seat, place) => html`
    <li class="with-controls ${colourOf(place)}">
      ${item(live.game.is_host && (() => openSeat(live, seat)), [
        avatar(seat.name, place),
        caption([seat.name, " ", holder(live, seat)]),
      ])}
      ${presets?.value && child(live, seat, presets.value)}
      ${small(handicapText(seat))}
    </li>`;

  const adder = () =>
    form(
      "row",
      async ({ name }, element) => {
        await live.changeGame("POST /seats", { body: { name } });
        element.reset();
        element.scrollIntoView({ block: "nearest" });
      },
      [
        nameInput({ name: "name", label: words.further, placeholder: words.furtherHint }),
        submit(say.common.add, ""),
      ],
    );

  function view() {
    const { seats, pad, is_host: mayChange, my_seat: mine } = live.game;
    const isBefore = pad.length === 0;
    const waiting = mine ? words.youAreIn : words.watching;
    return html`
      ${isBefore && !mayChange && html`<p class="seated" role="status">${waiting}</p>`}
      ${isBefore && rulesLine(live)}
      ${
        joining &&
        html`<section class="card invitation"><h2>${words.scan}</h2>${joining()}${small(words.alsoTv)}</section>`
      }
      ${card(null, [
        seats.length > 0 &&
          html`<ul class="menu roster" aria-label=${words.title}>${repeat(seats, ({ id }) => id, row)}</ul>`,
        mayChange && adder(),
        joining && !mine && seats.length > 0 && small(words.playingToo),
      ])}
      ${isBefore && mayChange && html`<div class="onward">${nextStep(live)}</div>`}`;
  }
  return { view };
}

/** @param {Live} live @param {string} seat or "" for the code that anyone may scan
 * @returns {() => View} */
function invitation(live, seat) {
  const at = { game_id: live.id, seat };
  const fetched = new Fetched(() => call("GET /games/{game_id}/invitation", { at }));
  return () =>
    whenFetched(fetched, ({ url, qr_code: code, reachable }) => [
      reachable ? html`<img class="qr" src=${code} alt=${words.code}>` : notice(words.unreachable),
      html`<p class="link centre">${url}</p>`,
    ]);
}

/** @param {Live} live @param {Seat} seat */
function holder(live, seat) {
  if (seat.id === live.game.my_seat) return badge(words.thisPhone, "good");
  return (
    (seat.is_hosts || seat.has_phone) && badge(seat.is_hosts ? words.host : words.joined, "good")
  );
}

/** @param {Live} live @param {Seat} seat @param {Api["NewHandicap"]} body */
const setHandicap = (live, seat, body) =>
  live.changeGame("PUT /seats/{seat_id}/handicap", { at: { seat_id: seat.id }, body });

/** @param {Live} live @param {Seat} seat @param {Api["Presets"]} presets */
function child(live, seat, presets) {
  const preset = childHandicap(presets, live.game.rules.size);
  const isChild = isSameHandicap(seat, preset);
  return childToggle(seat.name, isChild, () =>
    setHandicap(live, seat, isChild ? NO_HANDICAP : preset),
  );
}

/** @param {Live} live @param {Seat} opened */
function openSeat(live, opened) {
  const code = opened.is_hosts || setting.isAlone ? null : invitation(live, opened.id);
  return openDialog(words.seat({ name: opened.name }), (close) => {
    const { seats, round, my_seat: mine } = live.game;
    const seat = seats.find(({ id }) => id === opened.id) ?? opened;
    const hasWords = Boolean(live.game.live && mine && round && live.listOf(mine).words.length);

    /** @param {typeof CLAIM | typeof RELEASE | typeof REMOVE} route
     * @param {string} question @param {string | false} [warning] */
    const change = (route, question, warning) => async () => {
      const detail = [seat.has_phone && words.letGo, warning].filter(Boolean);
      if (detail.length && !(await confirmed(question, detail, words.goAhead))) return;
      await flush();
      await live.changeGame(route, { at: { seat_id: seat.id } });
      if (route === CLAIM) chooseTyping(true);
      close();
    };
    const handicap = async () =>
      (await editHandicap(seat.name, seat, (chosen) => setHandicap(live, seat, chosen))) && close();
    return [
      code && html`<p>${words.ownCode}</p>${code()}`,
      seat.is_hosts
        ? button(words.giveUp, change(RELEASE, words.askGiveUp, hasWords && words.wordsStay))
        : button(words.claim, change(CLAIM, words.askClaim, hasWords && words.wordsMove)),
      button(say.handicap.open, handicap),
      seat.has_phone && button(words.free, change(RELEASE, words.askFree)),
      button(words.remove, change(REMOVE, words.askRemove), "plain danger"),
    ];
  });
}
