// What the family keeps between games.

import { api, briefly } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { setting } from "../lib/setting.js";
import { handicapText } from "../lib/text.js";
import { backUpAll } from "../parts/backup.js";
import * as ui from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { dictionaryCard } from "../parts/dictionary.js";
import { handControls, knownHands } from "../parts/handwriting.js";
import { fileButton } from "../parts/upload.js";

export async function familyScreen(root) {
  const body = slot();
  async function refresh() {
    const [kept, hands, languages] = await Promise.all([
      api("GET", "/family"),
      knownHands(),
      api("GET", "/languages"),
    ]);
    const family = { ...kept, ...hands };
    body.show(family, () =>
      [players, rulings, dictionaryCard, backups].map((part) => part(family, change, languages)),
    );
  }
  async function change(...request) {
    const reply = await api(...request);
    await refresh();
    return reply;
  }
  const loading = refresh();
  await briefly(loading);
  root.append(ui.header("Family", "#/"), h("main", body, setting.familyCards()));
  await loading;
}

function players(family, change) {
  const rename = ({ name: old }) => {
    const input = ui.nameInput({ value: old });
    const hand = family.hands.find(({ name }) => name === old);
    const save = async (close) => {
      const send = (merge) => change("POST", "/family/rename", { old, new: input.value, merge });
      try {
        close(await send(false));
      } catch (error) {
        if (error.code !== "would-merge") throw error;
        const detail = [error.message, "This cannot be undone."];
        if (await confirmed("Merge the two?", detail, "Merge")) close(await send(true));
      }
    };
    const remove = async (close) => {
      const detail = "Their handicap and handwriting are forgotten. Their games stay in History.";
      if (await confirmed(`Remove ${old} from the family?`, detail, "Remove"))
        close(await change("POST", "/family/remove", { name: old }));
    };
    return openDialog(old, (close) => [
      ui.form(
        "stack",
        () => save(close),
        ui.field("New name", input),
        h("small", "Another player's name merges the two."),
        ui.submit("Rename"),
      ),
      handControls(hand, family.lesson, async () => close(await change("GET", "/family/hands"))),
      ui.button("Remove from the family", () => remove(close), "plain.danger"),
    ]);
  };
  const row = (player) =>
    ui.item(
      () => rename(player),
      ui.avatar(player.name),
      ui.caption(player.name, handicapText(player)),
      h("small", "Change"),
    );
  return ui.card(
    "Players",
    family.players.length
      ? ui.menu(family.players.map(row))
      : h("p.quiet", "They appear after their first game."),
  );
}

function rulings(family, change) {
  const words = ui.lettersInput({
    "aria-label": "Words to rule on",
    placeholder: "One or more words",
  });
  const rule = (text, allowed) => change("PUT", "/family/rulings", { words: text, allowed });
  const row = ([word, allowed]) =>
    ui.item(
      null,
      h("span.word.grow", word),
      h(`span.badge.${allowed ? "good" : "doubt"}`, allowed ? "Allowed" : "Denied"),
      ui.iconButton("close", `Forget the ruling on ${word}`, () => rule(word, null)),
    );
  return ui.card(
    "Remembered rulings",
    ui.menu(Object.entries(family.rulings).sort().map(row)),
    words,
    h(
      "div.row.even",
      ui.button("Always allow", () => rule(words.value, true)),
      ui.button("Always deny", () => rule(words.value, false)),
    ),
  );
}

function backups(_, change) {
  const restore = async (file, options) => {
    const done = await change("POST", "/backup", file, options);
    // Shown once the upload's dialog has gone.
    setTimeout(() => ui.toast(done.message));
  };
  return ui.card(
    "Backups",
    h(
      "div.row.even",
      ui.button("Back up all", backUpAll),
      fileButton("Restore", restore, { accept: ".zip" }),
    ),
    h("small", "Restoring adds games. It never overwrites one."),
  );
}
