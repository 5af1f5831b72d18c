// The stage of the show. The game says which beat is on and when it lands; show.css moves it.

import { h } from "../dom.js";
import { badge, wordRow } from "../parts.js";
import { t } from "../text.js";
import { redraw, table } from "./feed.js";
import { litPicture } from "./picture.js";
import { isTooSoon } from "./settling.js";

/**
 * @import { Score, Show, Slip } from "./types.js"
 *
 * @typedef {object} Audience
 * @property {(slip: Slip) => string | null} inkOf For a list, whose crops do not come with it.
 * @property {(seat: number) => unknown} nameOf
 * @property {(show: Show, slip?: Slip) => void} onStop With the beat on show as the press began.
 * @property {() => void} [onSkip]
 */

const HOLD_MS = 450;
const COUNT_S = 0.36;
const COUNT_STEP_S = 0.06;
const SPARKS = 14;

let timer = 0;
/** @type {{show: Show, slip?: Slip, atMs: number} | null} */
let press = null;

/**
 * Negative until the beat lands.
 * @param {Show} show
 */
export function sinceLandingS(show) {
  return show.elapsed_s + (performance.now() - table.atMs) / 1000 - show.lands_s;
}

/** @param {number} seat */
function coloured(seat) {
  return { seat: `var(--seat-${seat})` };
}

/**
 * @param {Show} show
 * @param {Audience} audience
 */
function nameBeat({ seat, line }, { nameOf }) {
  return [h("h1.herald", {}, badge(seat), nameOf(seat)), h("p.verdict", {}, line)];
}

/**
 * @param {Show} show
 * @param {Audience} audience
 * @param {boolean} hasLanded
 */
function wordBeat({ slips, word, line, outcome }, { nameOf }, hasLanded) {
  const shown = hasLanded ? slips : slips.slice(0, 1);
  const slip = (/** @type {Slip} */ { seat, jpeg, text, status }, /** @type {number} */ index) =>
    h(
      "li.slip",
      {
        key: seat,
        "data-slip": index,
        class: hasLanded && status,
        vars: { ...coloured(seat), index, side: index % 2 ? 1 : -1 },
      },
      jpeg ? h("img", { src: `data:image/jpeg;base64,${jpeg}`, alt: text }) : h("b", {}, text),
      h("span.signed", {}, nameOf(seat)),
    );
  const spark = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { vars: { turn: index / SPARKS, ...coloured(index % 8) } });
  return [
    hasLanded && outcome === "unique" && h("div.sparks", {}, Array.from({ length: SPARKS }, spark)),
    h("ul.slips", { vars: { count: shown.length } }, shown.map(slip)),
    h("h1.spoken", { "data-slip": 0 }, slips[0].jpeg && word),
    hasLanded
      ? h("p.verdict", { key: "landed", class: outcome }, line)
      : h("p.verdict.asking", {}, t("show-who-else")),
  ];
}

/**
 * @param {Show} show
 * @param {Audience} audience
 */
function listBeat(show, { inkOf, nameOf, onStop }) {
  const row = (/** @type {Slip} */ slip) =>
    wordRow(slip, { key: slip.entry, ink: inkOf(slip), onclick: () => onStop(show, slip) });
  return [
    h("h2.herald", {}, badge(show.seat), nameOf(show.seat)),
    show.slips.length
      ? h("ul.words", {}, show.slips.map(row))
      : h("p.verdict", {}, t("phone-no-words")),
  ];
}

/**
 * Each side's score, as a column that grows. Points fly to it from the middle of the stage.
 * @param {Show} show
 * @param {Audience} audience
 * @param {number} landedS
 */
function podium({ id, scores, seat, leader_before, leader }, { nameOf }, landedS) {
  const counted = Math.max(0, Math.min(1, landedS / COUNT_S));
  const totals = scores.map(({ before, after }) => before + Math.trunc((after - before) * counted));
  const best = Math.max(6, ...totals);
  const column = (/** @type {Score} */ { name, seats, before, after }, /** @type {number} */ n) => {
    const gain = landedS >= 0 && after - before;
    const share = Math.max(0, totals[n]) / best;
    const vars = { ...coloured(seats[0]), share, from: (scores.length - 1) / 2 - n };
    const leads = n === (landedS < COUNT_S ? leader_before : leader);
    const isOnePlayers = name === table.game.seats[seats[0]].name;
    return h(
      "li",
      { key: seats[0], vars, class: seats.includes(seat) && "turn" },
      gain !== 0 && gain && h("span.gain", { key: id }, h("b", {}, gain > 0 && "+", gain)),
      leads && h("span.crown", {}),
      h("em", {}, totals[n]),
      h("span.column", {}),
      h("b.side", {}, seats.map(badge), h("span", {}, isOnePlayers ? nameOf(seats[0]) : name)),
    );
  };
  return h("ol.podium", { class: scores.length > 6 && "crowded" }, scores.map(column));
}

/**
 * A tap on a word, or a hold anywhere, stops on it. Any other tap skips ahead.
 * @param {Show} show
 * @param {Audience} audience
 */
function gestures(show, { onStop, onSkip }) {
  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const index = target.closest("[data-slip]")?.getAttribute("data-slip");
    const slip = index ? show.slips[Number(index)] : undefined;
    const isOurs = !event.button && !target.closest("button") && !isTooSoon(event);
    press = isOurs ? { show, slip, atMs: performance.now() } : null;
  };
  // Not a click: there is none if the beat has ended under the finger.
  const onpointerup = () => {
    if (!press) return;
    if (press.slip || performance.now() - press.atMs > HOLD_MS) onStop(press.show, press.slip);
    else onSkip?.();
    press = null;
  };
  const oncontextmenu = (/** @type {Event} */ event) => press && event.preventDefault();
  return { onpointerdown, onpointerup, oncontextmenu, "data-control": "stage" };
}

/** @type {Record<string, typeof wordBeat | undefined>} */
const BEATS = {
  name: nameBeat,
  word: wordBeat,
  list: listBeat,
  missed: ({ line }) => [h("p.verdict", {}, line)],
};

/**
 * @param {Show} show
 * @param {Audience} audience
 */
export function stage(show, audience) {
  const landedS = sinceLandingS(show);
  clearTimeout(timer);
  if (landedS < COUNT_S) timer = setTimeout(redraw, 1000 * (landedS < 0 ? -landedS : COUNT_STEP_S));
  const vars = { ...coloured(show.seat), progress: (show.index + 1) / show.count };
  const content = BEATS[show.kind]?.(show, audience, landedS >= 0);
  return h(
    "section.stage",
    { vars, ...gestures(show, audience) },
    h("span.tile", {}, table.game.letter),
    h(
      "div.boards",
      { "data-kind": show.kind, class: table.picture && "with-picture" },
      table.picture && show.kind !== "list" && litPicture(table.picture, show),
      h("div.beat", { key: show.id }, content),
    ),
    landedS >= 0 && show.lead_line && h("p.lead", { key: show.id }, show.lead_line),
    podium(show, audience, landedS),
    show.is_secret && h("p.hint", {}, t("show-this-round")),
  );
}

/** While the winner is about to be named. */
export function drumroll() {
  const vars = { seat: "var(--sand)", progress: 0 };
  return h("section.stage.drumroll", { vars }, h("div.beat", {}, h("h1", {}, t("phone-suspense"))));
}
