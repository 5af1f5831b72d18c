// The host sets the pace of the show.

import { ask, caughtUp, redraw } from "../shared/feed.js";
import { stage } from "../shared/show.js";
import { t } from "../text.js";
import { guarded } from "./controls.js";
import { nameOf } from "./names.js";
import { apologise, open } from "./orders.js";
import { image, table, ui } from "./state.js";

/** @import { Show, Slip } from "../shared/types.js" */

/** The show was stopped to open a word, and goes on once that has been dealt with. */
let isAtAWord = false;

/**
 * @param {"skip" | "stop" | "go_on" | "end"} action
 * @param {string} [beat]
 */
async function pace(action, beat) {
  await ask("/api/host/show", { action, beat }).catch(apologise);
  await caughtUp();
}

/**
 * @param {Show} show
 * @param {Slip | undefined} slip
 */
async function stop(show, slip = show.kind === "word" ? show.slips[0] : undefined) {
  await pace("stop", show.id);
  if (!slip) return;
  isAtAWord = true;
  open({ kind: "about", about: [show.round, slip.seat, slip.entry] });
}

function skip() {
  pace(table.show?.is_paused ? "go_on" : "skip");
}

/** Call this with each drawing. */
export function goOnAfterAWord() {
  if (!isAtAWord || ui.drawer || table.game.vote) return;
  isAtAWord = false;
  if (table.show?.is_paused) pace("go_on").then(redraw);
}

/** @param {Show} show */
export function hostStage(show) {
  return stage(show, {
    inkOf: ({ crop }) => image(crop),
    nameOf,
    onStop: stop,
    onSkip: skip,
  });
}

let pressedOn = table.show;

/** @param {Show} show */
export function paceButtons(show) {
  const onpointerdown = () => {
    pressedOn = show;
  };
  const stopHere = () => {
    stop(pressedOn ?? show);
    pressedOn = null;
  };
  return [
    guarded(t("show-end"), () => pace("end"), "quiet"),
    !show.is_paused && guarded(t("hint-stop"), stopHere, "plain", { onpointerdown }),
    guarded(t(show.is_paused ? "show-go-on" : "hint-skip"), skip, "main"),
  ];
}

// A presenter's clicker sends these.
addEventListener("keydown", ({ key, target, repeat }) => {
  const isSkip =
    key === "ArrowRight" || key === "PageDown" || (key === " " && target === document.body);
  if (isSkip && !repeat && table.show && !ui.drawer && !table.game.vote) skip();
});
