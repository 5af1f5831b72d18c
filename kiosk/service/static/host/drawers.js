// What opens over the page. Back closes it.

import { h } from "../dom.js";
import { drawer } from "../parts.js";
import { fetched } from "../shared/fetching.js";
import { pictureDrawer } from "../shared/picture.js";
import { t } from "../text.js";
import { draw, exhibit, fold, guarded } from "./controls.js";
import { open, use } from "./orders.js";
import { ownPictures, takingPictures } from "./pictures.js";
import { poster } from "./results.js";
import { invitation, players, settings } from "./setting-up.js";
import { listForm, sheetButtons } from "./sheets.js";
import { controlsOf, image, ui } from "./state.js";

/** @import { Control, Drawer, Panel, Update } from "./types.js" */

const MAX_UNFOLDED = 4;

/** @param {Control} control */
function inDrawer(control) {
  if (control.takes !== "sheet") return draw(control);
  return h("div.stack", {}, sheetButtons(control), control.note && h("p.hint", {}, control.note));
}

/** @param {Control[]} controls One for each other seat. */
function swaps(controls) {
  return controls.length > 0 && fold("swaps", t("menu-swap-this"), () => buttons(controls));
}

/** @param {Control[]} controls */
function handInContent(controls) {
  const isSwap = (/** @type {Control} */ { name }) => name === "swap";
  return [controls.filter((x) => !isSwap(x)).map(inDrawer), swaps(controls.filter(isSwap))];
}

/** @param {Panel} panel */
function group({ name, title, controls }) {
  if (name === "sheet-swap") return swaps(controls);
  const areButtons = controls.every(({ takes }) => takes === "nothing");
  const drawn = () => h(areButtons ? "div.choices" : "div.stack", {}, controls.map(inDrawer));
  if (title && controls.length > MAX_UNFOLDED) return fold(name, title, drawn);
  const heading = title && !areButtons && h("h3", {}, title);
  return controls.length > 0 && h("div.stack", { key: name }, heading, drawn());
}

/** @returns {Panel[]} Those of the word or sheet whose drawer is open. */
function drawerPanels() {
  if (ui.drawer?.kind !== "about") return [];
  const query = new URLSearchParams(ui.drawer.about.map((number) => ["about", String(number)]));
  return /** @type {Panel[] | undefined} */ (fetched(`/api/host/panels?${query}`)) ?? [];
}

/**
 * All that can be done about a word or a sheet. The first panel says which it is.
 * @returns {[string, unknown]}
 */
function aboutContent() {
  const [head, ...rest] = drawerPanels();
  if (!head) return ["…", null];
  return [
    head.title ?? "",
    [
      h("p.hint", {}, head.subtitle),
      head.exhibits.length > 0 && h("ul.evidence", {}, head.exhibits.map(exhibit)),
      rest.map(group),
    ],
  ];
}

/** @param {string} name */
function enlarged(name) {
  const query = new URLSearchParams({ name, whole: "true" });
  const whole = /** @type {Record<string, string>} */ (fetched(`/api/host/pictures?${query}`));
  const source = whole?.[name] ?? image(name);
  return source && h("img.photo", { src: source, alt: t("phone-handwriting") });
}

/** @param {Control[]} controls */
function buttons(controls, then = /** @type {Drawer | null} */ (null)) {
  return controls.map((control) => draw(control, "plain", then));
}

/** @param {Update} update */
function gameMenu({ game }) {
  /** @type {[string, Drawer][]} */
  const places = [
    ["menu-players", { kind: "players" }],
    ["menu-settings", { kind: "settings" }],
    ["menu-phones", { kind: "invite" }],
  ];
  return [
    game.phase !== "lobby" && places.map(([key, place]) => guarded(t(key), () => open(place))),
    buttons([...controlsOf("change-letter"), ...controlsOf("game")]),
  ];
}

/**
 * @param {Update} update
 * @param {Exclude<Drawer, {kind: "picture"}>} opened
 * @returns {[string, unknown]}
 */
function content(update, opened) {
  const { seats, phase } = update.game;
  switch (opened.kind) {
    case "game":
      return [t("menu-title"), gameMenu(update)];
    case "players":
      return [t("menu-players"), [h("p.hint", {}, t("menu-from-next-round")), players(update)]];
    case "settings":
      return [t("menu-settings"), h("div.stack", takingPictures(), settings(), ownPictures())];
    case "invite":
      return [t("menu-phones"), invitation(update)];
    case "last-game":
      return [t("phone-last-recap"), poster(update)];
    case "undo":
      return [t("menu-undo"), buttons(controlsOf("undo"))];
    case "player": {
      /** @type {Drawer | null} */
      const then = phase === "lobby" ? null : { kind: "players" };
      return [seats[opened.seat]?.name ?? "", buttons(controlsOf("player", opened.seat), then)];
    }
    case "hand-in":
      return [seats[opened.seat]?.name ?? "", handInContent(controlsOf("hand-in", opened.seat))];
    case "more": {
      const controls = controlsOf("more", opened.seat);
      return [controls[0]?.label ?? "", controls.map(inDrawer)];
    }
    case "about":
      return aboutContent();
    case "photo":
      return [opened.title, enlarged(opened.name)];
    case "list":
      return [seats[opened.seat]?.name ?? "", listForm(opened.seat, opened.control)];
    case "confirm": {
      const { control, text } = opened;
      const choice = control.choices.find(({ value }) => value === text);
      const label = [control.label, choice?.label].filter(Boolean).join(": ");
      return [control.confirm ?? "", guarded(label, () => use(control, text), "main")];
    }
  }
}

/**
 * @param {Update} update
 * @param {Drawer} opened
 */
export function openDrawer(update, opened) {
  if (opened.kind === "picture") return pictureDrawer(() => open(null));
  const [title, inside] = content(update, opened);
  const key = JSON.stringify(opened);
  return drawer(title, () => open(null), h("div.stack", { key, class: opened.kind }, inside));
}
