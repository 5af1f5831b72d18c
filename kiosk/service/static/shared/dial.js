// The letter inside the ring of sand, and the time.

import { h } from "../dom.js";
import { t } from "../text.js";
import { table } from "./feed.js";

export const WARNING_S = 10;

/**
 * @param {{phase: string, letter: string | null, picture: number, full_sand_s: number}} game
 * @param {number} secondsLeft Of the count-in, or else of the sand.
 */
export function dial(game, secondsLeft) {
  const leftS = Math.ceil(secondsLeft);
  const isCountIn = game.phase === "count_in";
  const sandS = isCountIn ? game.full_sand_s : leftS;
  const clock = `${Math.floor(sandS / 60)}:${String(sandS % 60).padStart(2, "0")}`;
  const face = isCountIn ? Math.max(1, leftS) : game.letter;
  const number = table.picture_source === "box" && t("picture", { number: game.picture });
  const caption = game.phase === "paused" ? t("phone-paused") : number;
  return h(
    "section.dial",
    { class: sandS <= WARNING_S && "late", vars: { "sand-left": sandS / game.full_sand_s } },
    h(
      "div.ring",
      {},
      h(face ? "b.letter" : "b.bars", { key: face, class: isCountIn && "count" }, face),
    ),
    h("div.time", {}, h("b", { role: "timer" }, clock), h("small", {}, caption)),
  );
}
