// Draws the controls that the game offers. Which there are, and what they do, is decided there.

import { h } from "../dom.js";
import { badge, button, handwriting } from "../parts.js";
import { redraw } from "../shared/feed.js";
import { t } from "../text.js";
import { nameOf } from "./names.js";
import { isHeld, open, send, use } from "./orders.js";
import { controlsOf, image, ui } from "./state.js";

/** @import { Control, Drawer, Panel } from "./types.js" */

const MAX_TEXT_CHARS = 80;
const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * A button that takes no click while an order is on its way.
 * @param {unknown} label
 * @param {() => unknown} onclick
 * @param {string} style
 * @param {object} attributes
 */
export function guarded(label, onclick, style = "plain", attributes = {}) {
  const held = { "aria-disabled": isHeld() && "true" };
  return button(label, () => isHeld() || onclick(), style, { ...held, ...attributes });
}

/**
 * @param {Control} control
 * @param {string} style
 * @param {Drawer | null} then The drawer to show afterwards.
 */
export function draw(control, style = "plain", then = null) {
  if (control.takes === "choice") return selectRow(control, then);
  if (control.takes === "letters") return lettersRow(control);
  if (control.takes === "text") return textForm(control, then);
  if (control.takes === "counts") return countsForm(control);
  const label = [
    control.seat !== null && badge(control.seat),
    handwriting(image(control.crop)),
    h("span", {}, control.label, control.note && h("small", {}, control.note)),
  ];
  const ask = () => open({ kind: "confirm", control });
  return guarded(label, control.confirm ? ask : () => use(control, "", then), style);
}

/**
 * @param {Control} control
 * @param {Drawer | null} then
 */
function selectRow(control, then) {
  const onchange = async (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    if (control.confirm) return open({ kind: "confirm", control, text: target.value });
    const from = ui.drawer;
    changing.add(target);
    const isTaken = await send(() => control, target.value);
    if (isTaken && ui.drawer === from) ui.drawer = then;
    changing.delete(target);
    redraw();
  };
  const options = control.choices.map(({ value, label, note }) =>
    h("option", { key: value, value }, note ? `${label} (${note})` : label),
  );
  return h(
    "label.row",
    { key: control.name },
    h("span", {}, control.label, control.note && h("small", {}, control.note)),
    h(
      "select",
      { onchange, "data-current": control.current ?? "", "aria-label": control.label },
      control.current === null && h("option", { value: "", disabled: true }, "…"),
      options,
    ),
  );
}

/**
 * @param {string} label
 * @param {(letter: string) => object} attributes
 */
export function alphabet(label, attributes) {
  const tile = (/** @type {string} */ letter) =>
    h("button.tile", { type: "button", key: letter, ...attributes(letter) }, letter);
  return h("div.alphabet", { role: "group", "aria-label": label }, ALPHABET.map(tile));
}

/**
 * The round's letter. While it can be changed, it leads to the menu.
 * @param {string | null} letter
 */
export function letterTile(letter) {
  const [change] = controlsOf("change-letter");
  const attributes = {
    type: "button",
    title: change?.label,
    onclick: () => open({ kind: "game" }),
  };
  return change ? h("button.tile", attributes, letter) : h("span.tile", {}, letter);
}

/** @param {Control} control */
function lettersRow(control) {
  const latest = () => controlsOf("settings").find(({ name }) => name === control.name);
  return alphabet(control.label, (letter) => ({
    "aria-pressed": String(control.current?.includes(letter)),
    onclick: () => send(latest, letter),
  }));
}

/**
 * @param {Control} control
 * @param {Drawer | null} then
 */
function textForm(control, then) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const [text] = valuesOf(event);
    if (text.trim()) use(control, text, then);
  };
  return h(
    "form.inline",
    { key: control.name, onsubmit },
    h("input", {
      maxlength: MAX_TEXT_CHARS,
      placeholder: control.label,
      "aria-label": control.label,
      autocapitalize: "none",
      autocomplete: "off",
      enterkeyhint: "done",
    }),
    submitButton(t("phone-save")),
  );
}

/** @param {Control} control */
function countsForm(control) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const counts = valuesOf(event).map((value) => Number(value));
    use(control, counts.join(" "));
  };
  const field = (/** @type {Control["choices"][0]} */ { label, value }) =>
    h("label", {}, label, h("input", { type: "number", min: 0, max: value, placeholder: "0" }));
  return h(
    "form.counts",
    { key: `${control.about} ${control.seat}`, onsubmit },
    control.choices.map(field),
    submitButton(t("phone-save")),
  );
}

/** @param {string} label */
export function submitButton(label) {
  return h("button.button.main", { "aria-disabled": isHeld() && "true" }, label);
}

/** @param {SubmitEvent} event */
function valuesOf(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  return [...form.querySelectorAll("input")].map((field) => field.value);
}

/** A field that has been used no longer follows its attributes, so each is set after a redraw. */
export function followFields() {
  for (const element of document.querySelectorAll("[data-current]")) {
    const field = /** @type {HTMLInputElement} */ (element);
    const isTypedIn = field.tagName === "INPUT" && field === document.activeElement;
    if (!isTypedIn && !changing.has(field)) field.value = field.dataset.current ?? "";
  }
}

/** The fields whose values are on their way to the game. */
export const changing = new WeakSet();

/**
 * A heading that opens and shuts. Its content is built only while it is open.
 * @param {string} name
 * @param {unknown} heading
 * @param {() => unknown} content
 */
export function fold(name, heading, content) {
  const isOpen = ui.unfolded.has(name);
  const onclick = () => {
    if (!ui.unfolded.delete(name)) ui.unfolded.add(name);
    redraw();
  };
  return h(
    "section.fold",
    { key: name },
    h("button.heading", { type: "button", onclick, "aria-expanded": String(isOpen) }, heading),
    isOpen && content(),
  );
}

/**
 * Something that the table has to decide, beside the handwriting that it is about.
 * @param {Panel} panel
 * @param {unknown} [extra]
 */
export function promptCard(panel, extra) {
  return h(
    "section.card.prompt",
    { key: JSON.stringify([panel.name, panel.seat, panel.exhibits]), "aria-label": panel.title },
    h("h2", {}, panel.seat !== null && badge(panel.seat), panel.title),
    panel.subtitle && h("p.hint", {}, panel.subtitle),
    panel.exhibits.length > 0 && h("ul.evidence", {}, panel.exhibits.map(exhibit)),
    extra,
    h(
      "div.choices",
      {},
      panel.controls.map((control) => draw(control, "paper")),
    ),
  );
}

/** @param {Panel["exhibits"][0]} shown */
export function exhibit({ seat, text, picture: name, about }) {
  const source = image(name);
  /** @type {Drawer} */
  const closer = about.length
    ? { kind: "about", about }
    : { kind: "photo", name: name ?? "", title: text };
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", onclick: () => open(closer), class: !about.length && "whole" },
      source ? h("img.ink", { src: source, alt: text }) : h("b.ink", {}, text),
    ),
    seat !== null && h("span.inline", {}, badge(seat), nameOf(seat)),
  );
}
