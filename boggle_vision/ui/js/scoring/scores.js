// After the reveal: the round's scores, and the way on.

import { dictionaryDoubt } from "../game/dictionary.js";
import { nextStep, outcome } from "../game/next-step.js";
import { partHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, link } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { notice, stage } from "../parts/layout.js";
import { paperProblem } from "../parts/paper-problem.js";
import { cueReveal, rejoinReveal, tablesPlayhead } from "./playhead.js";
import { doubtText } from "./questions/open.js";
import { roundNotes } from "./questions/pages.js";
import { scoreboard } from "./scoreboard.js";

/** @param {Live} live @returns {Page} */
export const scoresPage = (live) => ({
  view: () =>
    stage(
      "scores",
      [
        isLatest(live) && outcome(live),
        caveats(live),
        scoreboard(live, live.game.pad[live.round.number - 1].points),
        isLatest(live) && !live.game.over && goalLine(live),
      ],
      [nextStep(live), lookBack(live)],
    ),
});

/** @param {Live} live */
const isLatest = ({ game, round }) => round.number === game.pad.length;

/** @param {Live} live */
function goalLine({ game: { goal }, round: { number } }) {
  const text = goal.target
    ? say.scores.race({ target: goal.target })
    : goal.rounds && say.scores.ofRounds({ number, total: goal.rounds });
  return text && html`<p class="centre quiet">${text}</p>`;
}

/** Why these scores may not be the last word. @param {Live} live */
export function caveats(live) {
  const { counts, deciding, lists, table } = live.round;
  const doubts = doubtText(live);
  const gaps = lists.flatMap(({ gap, complete }) => (gap && !complete ? gap.notices : []));
  const settle = live.game.is_host
    ? link(
        say.questions.settle,
        partHash(live, "questions"),
        live.game.held_by.length || live.game.is_in_doubt ? "primary" : "",
      )
    : html`<small>${say.questions.hostSettles}</small>`;
  return [
    dictionaryDoubt(live),
    doubts &&
      html`<div class="notice stack"><strong>${doubts}</strong>${gaps.map((text) => html`<p>${text}</p>`)}${settle}</div>`,
    roundNotes(live).map(notice),
    table?.lists_failed && paperProblem(live),
    notice(
      counts
        ? deciding && !live.game.ending?.decider && say.scores.deciding
        : say.scores.pastTheEnd,
    ),
  ];
}

/** @param {Live} live */
export function lookBack(live) {
  const { results, reveal } = live.round;
  const mayReplay = live.game.is_host && Boolean(reveal?.steps.length);
  return html`
    <div class="row even">
      ${tablesPlayhead(live).state !== "over" && button([icon("play"), say.reveal.rejoin], rejoinReveal, "plain")}
      ${results && link([icon("search"), say.results.title], partHash(live, "results"), "plain")}
      ${mayReplay && button([icon("again"), say.reveal.again], () => cueReveal(live, "playing"), "plain")}
    </div>`;
}
