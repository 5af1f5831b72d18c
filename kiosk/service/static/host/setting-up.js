// The players, the settings and the invitation: the lobby, and their drawers during a game.

import { h } from "../dom.js";
import { badge, button } from "../parts.js";
import { redraw } from "../shared/feed.js";
import { t } from "../text.js";
import { changing, draw, fold } from "./controls.js";
import { nameOf, signatureOf } from "./names.js";
import { apologise, open, send } from "./orders.js";
import { sourceCard, takingPictures } from "./pictures.js";
import { controlsOf, ui } from "./state.js";

/** @import { Code, Control, Panel, Seat, Update } from "./types.js" */

const MAX_NAME_CHARS = 16;
const TYPING_PAUSE_MS = 500;
const FIRST_SETTINGS = ["preset", "language", "rounds", "hourglass_s", "teams", "picture_level"];

let typingTimer = 0;

/**
 * A name is stored as it is typed. It is an error only once the field is left.
 * @param {HTMLInputElement} field
 * @param {number} seat
 * @param {boolean} isLeft
 */
async function saveName(field, seat, isLeft) {
  clearTimeout(typingTimer);
  const name = field.value.trim();
  const ifChanged = () => controlsOf("name", seat).find(({ current }) => current !== name);
  changing.add(field);
  await send(ifChanged, name, isLeft ? apologise : () => {});
  changing.delete(field);
  redraw();
}

/**
 * @param {Seat} seat
 * @param {number} number
 */
function nameField(seat, number) {
  const [control] = controlsOf("name", number);
  /** @typedef {{target: HTMLInputElement, key: string}} FieldEvent */
  const oninput = (/** @type {FieldEvent} */ { target }) => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => saveName(target, number, false), TYPING_PAUSE_MS);
  };
  const onkeydown = (/** @type {FieldEvent} */ { target, key }) => {
    if (key !== "Enter") return;
    target.blur();
    target.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
  };
  return h("input", {
    "data-current": control.current,
    maxlength: MAX_NAME_CHARS,
    placeholder: seat.name,
    "aria-label": t("host-name-of", { number: number + 1 }),
    autocomplete: "off",
    enterkeyhint: "next",
    oninput,
    onkeydown,
    onchange: (/** @type {FieldEvent} */ { target }) => saveName(target, number, true),
  });
}

/**
 * @param {Seat} seat
 * @param {number} number
 */
function playerRow(seat, number) {
  const notes = [
    seat.team !== null && t("team", { number: seat.team + 1 }),
    seat.presence !== "playing" && t(`presence-${seat.presence}`),
    seat.has_phone && t("phone-has-phone"),
  ].filter(Boolean);
  const more = { "aria-label": t("host-more-for", { name: seat.name }) };
  return h(
    "li.inline",
    { key: number },
    badge(number),
    signatureOf(number) && nameOf(number),
    nameField(seat, number),
    notes.length > 0 && h("small", {}, notes.join(", ")),
    button("⋯", () => open({ kind: "player", seat: number }), "more", more),
  );
}

/** @param {Update} update */
export function players({ game }) {
  return [
    h("ul.players", {}, game.seats.map(playerRow)),
    controlsOf("players").map((control, index) =>
      draw(control, index ? "quiet" : "plain", ui.drawer),
    ),
  ];
}

/** @param {string} [except] The name of one that is asked elsewhere. */
export function settings(except) {
  const controls = controlsOf("settings").filter(({ name }) => name !== except);
  const isFirst = (/** @type {Control} */ { name }) => FIRST_SETTINGS.includes(name);
  const row = (/** @type {Control} */ control) => draw(control, "plain", ui.drawer);
  return [
    controls.filter(isFirst).map(row),
    fold("settings", t("host-more-settings"), () => controls.filter((x) => !isFirst(x)).map(row)),
  ];
}

/**
 * @param {Code} code
 * @param {string} line
 */
function scannable({ link, picture }, line) {
  return h(
    "div.code",
    {},
    h("img", { src: picture, alt: "QR" }),
    h("p.hint", {}, line),
    h("a.hint", { href: link, target: "_blank" }, link),
  );
}

/** @param {Update} update */
export function invitation({ guests, host }) {
  if (!guests || !host) return h("p.hint", {}, t("host-only-here"));
  return [
    scannable(guests, t("host-guests-line")),
    h("p.hint", {}, t("wifi-no-internet")),
    fold("host-code", t("host-own-phone"), () => scannable(host, t("host-own-phone-line"))),
  ];
}

/** @param {Panel} panel */
function tallyCard({ title, subtitle, exhibits, controls }) {
  const row = (/** @type {Panel["exhibits"][0]} */ { seat, text, note }) =>
    h("li.inline", {}, badge(seat), h("b.says", {}, text), note);
  return h(
    "section.card",
    { key: "tally" },
    h("h2", {}, title, " ", h("small", {}, subtitle)),
    h("ol.players", {}, exhibits.map(row)),
    controls.map((control) => draw(control, "quiet")),
  );
}

/** @param {Update} update */
export function lobby(update) {
  const card = (/** @type {string} */ key, /** @type {unknown} */ content) =>
    h("section.card", { key }, h("h2", {}, t(key)), content);
  const cards = h(
    "div.columns.lobby",
    {},
    card("menu-players", players(update)),
    card("menu-settings", settings("picture_source")),
    card("menu-phones", invitation(update)),
    update.panels.filter(({ name }) => name === "tally").map(tallyCard),
  );
  return h("div.stack", takingPictures(), sourceCard(), cards);
}
