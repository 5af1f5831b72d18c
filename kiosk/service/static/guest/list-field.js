// The field in which a list is typed. It shows the stored list, whichever tab last changed that.

import { h } from "../dom.js";
import { table } from "../shared/feed.js";
import { t } from "../text.js";
import { changeList, listAt } from "./lists.js";

/**
 * What each field held when it last agreed with the stored list.
 * @type {WeakMap<HTMLTextAreaElement, string>}
 */
const agreed = new WeakMap();

/**
 * `mine`, and the lines that another tab has added since both held `base`. A tab that was frozen
 * hears of them only now.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs
 */
function merge(base, mine, theirs) {
  const known = new Set(["", ...`${base}\n${mine}`.split("\n").map((line) => line.trim())]);
  const added = theirs.split("\n").filter((line) => !known.has(line.trim()));
  // They go first, since the guest is most likely typing at the end.
  return [...added, mine].join("\n");
}

/**
 * @param {import("./state.js").Place | null} place Null while there is no letter to write for.
 * @param {"text" | "edit"} part
 * @param {{readonly?: boolean, onChange?: () => void}} options
 */
export function listField(place, part, { readonly = false, onChange } = {}) {
  const stored = () => (place && listAt(place)[part]) ?? "";
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
    // Not `readonly` in the count-in: a phone opens no keyboard for such a field.
    if (!place) return show(target, "");
    const text = merge(agreed.get(target) ?? "", target.value, stored());
    changeList(place, part === "text" ? { text, isSettled: false } : { edit: text });
    show(target, text);
    onChange?.();
  };
  return h("textarea.list", {
    readonly,
    rows: 6,
    lang: table.game.language,
    placeholder: t(place ? "phone-list-hint" : "phone-list-wait"),
    "aria-label": t("phone-list"),
    autocapitalize: "none",
    "data-text": stored(),
    oninput,
  });
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function show(field, text) {
  // Setting even the same value would end a word that the keyboard is composing.
  if (field.value !== text) field.value = text;
  agreed.set(field, text);
}

/** Call this after drawing. */
export function fillFields() {
  for (const field of document.querySelectorAll("textarea")) show(field, field.dataset.text ?? "");
}
