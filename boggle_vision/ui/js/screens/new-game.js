// Choose the players, the edition, the goal and the house rules.

import { api, briefly } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { setting } from "../lib/setting.js";
import { randomId, recall, remember } from "../lib/storage.js";
import { clockText, handicapText } from "../lib/text.js";
import * as ui from "../parts/controls.js";
import { editHandicap, LENGTHS } from "../parts/handicap.js";
import { icon } from "../parts/icons.js";

const TIMES = [60, 90, 120, 180, 240, 300, 420, 600].map((seconds) => [
  seconds,
  clockText(seconds),
]);
const numberIn = (control) => Number(control.value) || null;

export async function newGame(root) {
  const [who, goal, rulesPlace] = [playerPicker(), goalPicker(), slot()];
  rulesPlace.show(false, () =>
    h("p.quiet.centre", "The edition and house rules are on their way."),
  );
  const loading = Promise.all([api("GET", "/family"), api("GET", "/editions")]).then(
    ([family, editions]) => {
      const rules = rulesPicker(family.rules, editions);
      who.learn(family.players);
      rulesPlace.show(true, () => rules.element);
      return rules;
    },
  );
  const id = randomId(4);
  const start = async () => {
    if (setting.isAlone && !who.value().length) return ui.toast("Add the players' names first.");
    const rules = await loading;
    if (!root.isConnected) return; // they went elsewhere while the referee was starting
    await api("PUT", `/games/${id}`, {
      players: who.value(),
      goal: goal.value(),
      rules: rules.value(),
    });
    if (who.hostsPlace() >= 0) {
      const { seats } = await api("GET", `/games/${id}`);
      await api("PUT", `/games/${id}/seats/${seats[who.hostsPlace()].id}/host`);
    }
    location.replace(`#/game/${id}`);
  };
  await briefly(loading);
  root.append(
    ui.header("New game", "#/"),
    h("main", who.element, goal.element, rulesPlace, ui.button("Start the game", start, "primary")),
  );
  await loading;
}

function choices(label, options, chosen, onchange) {
  const option = ([value, title, detail]) =>
    h(
      "label",
      h("input", { type: "radio", name: label, value, checked: value === chosen }),
      title,
      detail && h("small", detail),
    );
  const element = h("fieldset.choices", { "aria-label": label, onchange }, options.map(option));
  return { element, value: () => element.querySelector(":checked").value };
}

function playerPicker() {
  let known = [];
  const [seated, list, me] = [[], slot(), slot()];
  const name = ui.nameInput({ "aria-label": "A player's name", placeholder: "Name" });
  const isCalled = (text) => (player) => player.name.toLowerCase() === text.toLowerCase();
  const seat = (text) => {
    if (text && !seated.some(isCalled(text)))
      seated.push({ ...(known.find(isCalled(text)) ?? { name: text }) });
    show();
  };
  const seatTyped = () => {
    for (const text of name.value.split(",")) seat(text.trim().replace(/\s+/g, " "));
    name.value = "";
  };
  const row = (player) =>
    ui.item(
      null,
      ui.avatar(player.name),
      ui.caption(player.name, handicapText(player)),
      ui.button(
        "Handicap",
        () => editHandicap(player, (chosen) => show(Object.assign(player, chosen))),
        "plain",
      ),
      ui.iconButton("close", `Remove ${player.name}`, () =>
        show(seated.splice(seated.indexOf(player), 1)),
      ),
    );
  function whoIsMe() {
    const names = seated.map((player) => [player.name, player.name]);
    const control = ui.select([["", "Nobody"], ...names], seated[hostsPlace()]?.name);
    control.addEventListener("change", () => remember("me", control.value));
    return control;
  }
  const hostsPlace = () => seated.findIndex(isCalled(recall("me") ?? ""));
  function show() {
    const others = known.filter((player) => !seated.some(isCalled(player.name)));
    me.show(seated, () => seated.length > 0 && ui.field("Who plays on this phone?", whoIsMe()));
    list.show([seated, known], () => [
      seated.length > 0 && ui.menu(seated.map(row)),
      others.length > 0 &&
        h(
          "div.chips",
          others.map((player) => ui.button([icon("plus"), player.name], () => seat(player.name))),
        ),
    ]);
  }
  show();
  const adder = ui.form("row", seatTyped, name, ui.submit("Add", ""));
  return {
    element: ui.card(
      "Players",
      list,
      adder,
      !setting.isAlone && h("small", "Others can also join from their own phones."),
      me,
    ),
    hostsPlace,
    /** A name that was typed before this takes its spelling and its handicap from the family. */
    learn(players) {
      known = players;
      for (const player of seated) {
        const usual = known.find(isCalled(player.name));
        if (!handicapText(player)) Object.assign(player, usual);
      }
      show();
    },
    value() {
      seatTyped();
      return seated;
    },
  };
}

function goalPicker() {
  const number = (value) => h("input", { type: "number", inputmode: "numeric", min: 1, value });
  const [rounds, target] = [number(3), number(50)];
  const fields = {
    rounds: ui.field("How many rounds", rounds),
    race: ui.field("First to", target),
  };
  const kind = choices(
    "Length of the game",
    [
      ["one", "One round"],
      ["rounds", "Rounds"],
      ["race", "Race"],
    ],
    "race",
    show,
  );
  function show() {
    for (const [name, element] of Object.entries(fields)) element.hidden = kind.value() !== name;
  }
  show();
  return {
    element: ui.card("Play to", kind.element, Object.values(fields)),
    value: () =>
      ({
        one: { rounds: 1 },
        rounds: { rounds: Number(rounds.value) },
        race: { target: Number(target.value) },
      })[kind.value()],
  };
}

function rulesPicker(rules, editions) {
  const usual = ["", "As in the edition"];
  const [seconds, minimum] = [
    ui.select([usual, ...TIMES], rules.seconds),
    ui.select([usual, ...LENGTHS], rules.min_length),
  ];
  const points = h("input", { value: rules.points, autocomplete: "off" });
  const [everyday, shared, brackets] = [
    ui.checkbox(rules.everyday),
    ui.checkbox(rules.shared_words_score),
    ui.checkbox(rules.bracket_endings),
  ];
  const size = choices(
    "Edition",
    editions.map((one) => [one.size, `${one.size}×${one.size}`, one.name.replace(" Boggle", "")]),
    rules.size,
    show,
  );
  function show() {
    points.placeholder = editions.find((one) => one.size === Number(size.value())).points;
  }
  show();
  const isChanged = Boolean(
    rules.seconds ||
      rules.min_length ||
      rules.points ||
      rules.everyday ||
      rules.shared_words_score ||
      !rules.bracket_endings,
  );
  const house = h(
    "div.stack",
    ui.field("Timer", seconds),
    ui.field("Shortest word", minimum),
    ui.field("Points, as letters:points", points),
    ui.tick("Everyday words only, unless the table votes", everyday),
    ui.tick("Shared words score for everyone", shared),
    ui.tick("dog(s) stands for DOG and DOGS", brackets),
  );
  return {
    element: [
      ui.card("Edition", size.element),
      h("details.card", { open: isChanged }, h("summary", "House rules"), house),
    ],
    value: () => ({
      size: Number(size.value()),
      seconds: numberIn(seconds),
      min_length: numberIn(minimum),
      points: points.value.trim() || null,
      shared_words_score: shared.checked,
      bracket_endings: brackets.checked,
      everyday: everyday.checked,
    }),
  };
}
