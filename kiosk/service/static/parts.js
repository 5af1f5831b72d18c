// The pieces that both pages are made of.

import { h, show } from "./dom.js";
import { followBack } from "./shared/back.js";
import { unsettle } from "./shared/settling.js";
import { t } from "./text.js";

const TOAST_MS = 4500;
const MAX_ENTRY_CHARS = 80;
let toastTimer;

export function toast(text, { isError = false } = {}) {
  const box = document.querySelector("#toast");
  box.replaceChildren(h("p", { class: isError && "error" }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MS);
}

export function button(label, onclick, style = "plain", attributes = {}) {
  return h(`button.button.${style}`, { type: "button", onclick, ...attributes }, label);
}

/** A seat is always its number as well as its colour. */
export function badge(seat) {
  return h("span.badge", { vars: { seat: `var(--seat-${seat})` } }, seat + 1);
}

export function emblem(isTurning = false) {
  return h("img.emblem", { src: "/static/icon.svg", alt: "", class: isTurning && "turning" });
}

export function message(title, line, isWaiting = false) {
  return h("section.message", {}, emblem(isWaiting), h("h1", {}, title), line && h("p", {}, line));
}

export function handwriting(source) {
  return source && h("img.ink", { src: source, alt: t("phone-handwriting") });
}

/** One entry: its handwriting, its text, and what it earns. */
export function wordRow(word, { key, ink, seats = [], onclick }) {
  const note = word.ask ? t("phone-unsure") : word.status && t(`status-${word.status}`);
  const name = !(ink && word.text === t("unnamed-word")) && h("b", {}, word.text);
  return h(
    "li",
    { key },
    h(
      `button.word.${word.status ?? "unscored"}`,
      { type: "button", onclick, class: word.ask && "unsure" },
      handwriting(ink),
      h("span.says", {}, name, h("small", {}, note, seats.map(badge))),
      h("span.points", {}, word.status ? word.points : "?"),
    ),
  );
}

/** A field for a word. `holder.typed` keeps what is in it while it is off the screen. */
export function wordField(holder, label, save) {
  const onsubmit = (event) => {
    event.preventDefault();
    if (holder.typed?.trim()) save(holder.typed.trim());
  };
  return h(
    "form.inline",
    { onsubmit },
    h("input", {
      value: holder.typed,
      maxlength: MAX_ENTRY_CHARS,
      placeholder: label,
      "aria-label": label,
      autocapitalize: "none",
      autocomplete: "off",
      enterkeyhint: "done",
      oninput: (event) => (holder.typed = event.target.value),
    }),
    h("button.button.main", {}, t("phone-save")),
  );
}

export function standingsList(sides, ownSeat = null, nameOf = (side) => side.name) {
  const best = Math.max(1, ...sides.map((side) => side.total));
  return h(
    "ol.standings",
    {},
    sides.map((side) => {
      const last = side.points[side.points.length - 1];
      const vars = { share: Math.max(0, side.total) / best, seat: `var(--seat-${side.seats[0]})` };
      return h(
        "li",
        { key: side.seats[0], vars, class: side.seats.includes(ownSeat) && "own" },
        h("span.place", {}, side.is_secret ? "?" : !side.has_left && [side.place, "."]),
        h("span.badges", {}, side.seats.map(badge)),
        h("b", {}, nameOf(side), h("small", {}, side.players?.join(", "))),
        h("small", {}, side.has_left ? t("presence-left") : last > 0 ? `+${last}` : last || ""),
        h("em", {}, side.is_secret ? "?" : side.total),
      );
    }),
  );
}

/** A panel that slides up under the thumb. */
export function drawer(title, close, ...content) {
  const onclick = (event) => event.target === event.currentTarget && close();
  return h(
    "div.veil",
    {
      onclick,
      onclose: close,
      onkeydown: (event) => event.key === "Escape" && close(),
      "data-back": true,
      "data-control": title,
    },
    h(
      "div.drawer",
      { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
      h("h2", {}, title),
      content,
      button(t("menu-close"), close, "quiet"),
    ),
  );
}

let opener = null;

/** Show a page, and perhaps a drawer over it, which takes the focus and then gives it back. */
export function showPage(page, openDrawer) {
  const app = document.querySelector("#app");
  const wasOpen = app.querySelector(".drawer");
  if (openDrawer && !wasOpen) opener = document.activeElement;
  unsettle(() => show(app, [h("div.page", { inert: Boolean(openDrawer) }, page), openDrawer]));
  followBack();
  if (openDrawer && !wasOpen) app.querySelector(".drawer").focus();
  if (wasOpen && !openDrawer) opener?.focus({ preventScroll: true });
}
