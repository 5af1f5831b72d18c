// What this browser brings to a game: its language, and the totals of the page that scored alone.

import { h } from "../dom.js";
import { keep, recall } from "../memory.js";
import { ask, caughtUp, redraw } from "../shared/feed.js";
import { browserLanguage, t } from "../text.js";
import { guarded } from "./controls.js";
import { apologise, hold, send } from "./orders.js";
import { keepDraft } from "./sheets.js";
import { controlsOf } from "./state.js";

/**
 * @import { Refusal, Update } from "./types.js"
 * @typedef {{name?: string, points?: number[], text?: string | null}} Player
 * @typedef {{letter?: string | null, earlier?: string, players: Player[]}} Totals
 */

let isGreeted = false;

/** @returns {Totals | null} */
function leftTotals() {
  const kept = recall("scoring");
  const isWorthKeeping = (/** @type {Player} */ each) =>
    each?.name || each?.points?.length || each?.text;
  return Array.isArray(kept?.players) && kept.players.some(isWorthKeeping) ? kept : null;
}

/** @param {Totals} totals */
async function carryOver(totals) {
  const players = totals.players.map(({ name = "", points = [] }) => ({ name, points }));
  const letter = totals.players.some(({ text }) => text) ? totals.letter : null;
  const language = recall("language") ?? browserLanguage();
  try {
    await ask("/api/host/totals", { language, earlier: totals.earlier ?? "", letter, players });
    keep("scoring", null);
    await caughtUp();
    for (const [seat, { text }] of totals.players.entries()) keepDraft(seat, text ?? "");
  } catch (error) {
    apologise(/** @type {Refusal} */ (error));
  }
  redraw();
}

/**
 * A lobby that nobody has set up takes both without asking.
 * @param {Update} update
 */
export function greet({ is_untouched, has_kiosk }) {
  if (isGreeted) return;
  isGreeted = true;
  if (!is_untouched || has_kiosk) return;
  const totals = leftTotals();
  const language = () => controlsOf("settings").find(({ name }) => name === "language");
  if (totals) hold(carryOver(totals));
  else if (!recall("greeted")) send(language, recall("language") ?? browserLanguage(), () => {});
  keep("greeted", true);
}

/** Otherwise the totals wait for a lobby, and a click. */
export function totalsCard() {
  const totals = leftTotals();
  if (!totals) return null;
  const sum = (/** @type {number[]} */ points) => points.reduce((a, b) => a + b, 0);
  const lines = totals.players.map(
    ({ name, points = [] }, seat) => `${name || t("player", { number: seat + 1 })} ${sum(points)}`,
  );
  const discard = () => {
    keep("scoring", null);
    redraw();
  };
  return h(
    "section.card.prompt",
    {},
    h("h2", {}, t("host-left-totals")),
    h("p.hint", {}, lines.join(" · ")),
    h(
      "div.choices",
      {},
      guarded(t("menu-carry-on"), () => hold(carryOver(totals)), "paper"),
      guarded(t("host-discard"), discard),
    ),
  );
}
