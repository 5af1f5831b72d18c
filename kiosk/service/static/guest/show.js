// The show on a phone. A tap on a word opens it, while the show goes on behind.

import { stage } from "../shared/show.js";
import { refresh } from "./actions.js";
import { ink } from "./crops.js";
import { nameOf } from "./names.js";

/** @import { Show, Slip } from "../shared/types.js" */

/**
 * @param {Show} show
 * @param {Slip | undefined} slip
 */
function openWord({ kind, round, slips }, slip = kind === "word" ? slips[0] : undefined) {
  if (slip) refresh({ drawer: { kind: "word", round, seat: slip.seat, entry: slip.entry } });
}

/** @param {Show} show */
export function guestStage(show) {
  const inkOf = (/** @type {Slip} */ { seat, crop }) => ink(show.round, seat, crop);
  return stage(show, { inkOf, nameOf, onStop: openWord });
}
