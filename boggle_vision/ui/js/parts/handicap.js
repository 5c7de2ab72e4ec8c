// One player's own house rules.

import { possessive } from "../lib/text.js";
import * as ui from "./controls.js";
import { openDialog } from "./dialogs.js";

export const LENGTHS = [2, 3, 4, 5, 6].map((letters) => [letters, `${letters} letters`]);

export function editHandicap(player, save) {
  const minimum = ui.select([["", "The same as everyone"], ...LENGTHS], player.min_length);
  const keeps = ui.checkbox(player.keeps_shared);
  const chosen = () => ({ min_length: Number(minimum.value) || null, keeps_shared: keeps.checked });
  return openDialog(`${possessive(player.name)} handicap`, (close) =>
    ui.form(
      "stack",
      async () => close(await save(chosen())),
      ui.field("Shortest word", minimum),
      ui.tick("Their words are never crossed off", keeps),
      ui.submit("Save"),
    ),
  );
}
