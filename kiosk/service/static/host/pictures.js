// Where the pictures come from, the host's own pictures, and pointing in a challenge.

import { h } from "../dom.js";
import { button } from "../parts.js";
import { askForPhotos } from "../photo.js";
import { ask, redraw } from "../shared/feed.js";
import { fetched } from "../shared/fetching.js";
import { searchable } from "../shared/picture.js";
import { t } from "../text.js";
import { apologise, refuseFile, send } from "./orders.js";
import { controlsOf, table } from "./state.js";

/**
 * @import { Picture } from "../shared/types.js"
 * @import { Choice } from "./types.js"
 * @typedef {{name: string, is_removable: boolean, problem: string | null}} OwnPicture
 */

const OWN = "/api/host/own-pictures";
const UPLOAD_TIMEOUT_S = 150;

const isSmall = matchMedia("(max-width: 50rem)");
let sending = 0;
let changes = 0;

/** @param {File[]} files */
async function add(files) {
  sending += files.length;
  redraw();
  for (const file of files) {
    const query = new URLSearchParams({ name: file.name });
    await ask(`${OWN}?${query}`, file, { timeoutS: UPLOAD_TIMEOUT_S }).catch((refusal) =>
      refuseFile(file, refusal),
    );
    sending -= 1;
    changes += 1;
    redraw();
  }
}

/** @param {string} name */
async function remove(name) {
  await ask(`${OWN}?${new URLSearchParams({ name })}`, null, { method: "DELETE" }).catch(apologise);
  changes += 1;
  redraw();
}

/** @param {OwnPicture} picture */
function ownRow({ name, is_removable, problem }) {
  const label = { "aria-label": t("phone-remove-picture", { name }) };
  return h(
    "li.inline",
    { key: name, class: problem && "unusable" },
    h("span.says", {}, name, problem && h("small", {}, problem)),
    is_removable && button("×", () => remove(name), "more", label),
  );
}

/** Files that are dropped here join the host's own pictures, while those are in use. */
export function takingPictures() {
  const ondrop = (/** @type {DragEvent} */ { dataTransfer }) =>
    add([...(dataTransfer?.files ?? [])]);
  return table.picture_source === "own" ? { ondrop } : {};
}

export function ownPictures() {
  if (table.picture_source !== "own") return null;
  const version = [changes, table.game.language, table.game.round].join();
  const { pictures = [] } = /** @type {{pictures?: OwnPicture[]}} */ (fetched(OWN, version) ?? {});
  const pick = () => askForPhotos(add, { camera: false, multiple: true });
  return h(
    "div.own-pictures",
    {},
    button(t("phone-add-pictures"), pick),
    h("p.hint", {}, t(sending ? "phone-sending" : "phone-drop-pictures")),
    h("ul", {}, pictures.map(ownRow)),
  );
}

function sourceControl() {
  return controlsOf("settings").find(({ name }) => name === "picture_source");
}

/** The lobby's first question. */
export function sourceCard() {
  const control = sourceControl();
  if (!control) return null;
  const choice = (/** @type {Choice} */ { value, label }) =>
    button(
      h("span", {}, label, h("small", {}, t(`phone-source-${value}`))),
      () => send(sourceControl, value),
      "plain",
      { key: value, "aria-pressed": String(value === control.current) },
    );
  const lacksScreens =
    control.current !== "box" && isSmall.matches && table.game.seats.some((x) => !x.has_phone);
  return h(
    "section.card.sources",
    {},
    h("h2", {}, control.label),
    h("div.choices", {}, control.choices.map(choice)),
    lacksScreens && h("p.warning", {}, t("phone-screen-too-small")),
    ownPictures(),
  );
}

/** @param {Picture} picture */
export function pointing(picture) {
  const onPoint = (/** @type {object} */ spot) => ask("/api/host/pointing", spot).catch(apologise);
  return h(
    "div.stack",
    {},
    h("p.hint", {}, t("phone-writer-points")),
    searchable(picture, { onPoint }),
  );
}
