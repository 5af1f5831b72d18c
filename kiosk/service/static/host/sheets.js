// Taking the sheets: a photo of the whole table, or a photo, a file or a typed list for each seat.

import { h } from "../dom.js";
import { keep, recall } from "../memory.js";
import { badge, button } from "../parts.js";
import { askForPhotos } from "../photo.js";
import { redraw } from "../shared/feed.js";
import { language, t } from "../text.js";
import { guarded, letterTile, submitButton } from "./controls.js";
import { nameOf } from "./names.js";
import { open, sending, upload, use } from "./orders.js";
import { controlsOf, image, table } from "./state.js";

/** @import { Control, Seat, Update } from "./types.js" */

const MAX_TYPED_CHARS = 4000;

const hasCamera = matchMedia("(pointer: coarse)").matches;

/**
 * Where this browser keeps what was typed for a seat, so that it can be changed after a reload.
 * @param {number} seat
 */
function draftName(seat, adds = false) {
  return `host-${adds ? "more" : "list"}-${seat}`;
}

function roundName() {
  const { id, round, letter } = table.game;
  return [id, round, letter].join();
}

/**
 * @param {number} seat
 * @returns {string}
 */
function draft(seat, adds = false) {
  const kept = recall(draftName(seat, adds));
  return kept?.round === roundName() ? kept.text : "";
}

/**
 * @param {number} seat
 * @param {string} text
 */
export function keepDraft(seat, text, adds = false) {
  keep(draftName(seat, adds), { round: roundName(), text });
}

/**
 * @param {number} seat
 * @param {Control} control
 */
export function listForm(seat, control) {
  const adds = control.name === "more-from";
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const isTaken = await use(control, form.querySelector("textarea")?.value);
    if (isTaken && adds) keepDraft(seat, "", adds);
  };
  const field = {
    rows: 8,
    required: true,
    maxlength: MAX_TYPED_CHARS,
    lang: language,
    placeholder: t("phone-list-hint"),
    "aria-label": t("phone-list-hint"),
    autocapitalize: "none",
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
      keepDraft(seat, target.value, adds);
      redraw();
    },
  };
  return h(
    "form.stack",
    { key: seat, onsubmit },
    h("textarea.list", field, draft(seat, adds)),
    submitButton(t("phone-hand-in")),
  );
}

/**
 * @param {Control} control
 * @param {boolean} camera
 */
function pickFiles(control, camera) {
  const onFiles = (/** @type {File[]} */ files) => {
    open(null);
    upload(control, files);
  };
  askForPhotos(onFiles, { camera, multiple: !camera });
}

/**
 * The ways to hand in one seat's sheet.
 * @param {Control} control
 */
export function sheetButtons(control) {
  const seat = control.seat ?? 0;
  return h(
    "div.choices",
    {},
    hasCamera && guarded(t("host-camera"), () => pickFiles(control, true)),
    guarded(t("host-file"), () => pickFiles(control, false)),
    guarded(t("host-type"), () => open({ kind: "list", seat, control })),
  );
}

/** @param {Control | undefined} control */
function dropsGoTo(control) {
  return {
    ondrop: (/** @type {DragEvent} */ event) => {
      if (!control || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      upload(control, [...event.dataTransfer.files]);
    },
  };
}

// A photo that is dropped anywhere else must not take the page's place.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());

/**
 * @param {string | null} name
 * @param {string} title
 */
export function thumbnail(name, title) {
  const source = image(name);
  const onclick = () => name && open({ kind: "photo", name, title });
  const attributes = { type: "button", onclick, "aria-label": t("host-enlarge", { name: title }) };
  return source && h("button.thumb", attributes, h("img", { src: source, alt: "" }));
}

/**
 * @param {Seat} seat
 * @param {number} number
 */
function progress(seat, number) {
  if (sending.includes(number)) return t("phone-sending");
  if (seat.pages > 1 && seat.stage !== "taken") return t("stage-pages", { count: seat.pages });
  if (seat.stage !== "waiting") return t(`stage-${seat.stage}`);
  if (seat.problem) return t(`phone-${seat.problem}`);
  return draft(number).trim() ? t("host-draft") : t("host-no-sheet");
}

/**
 * @param {Seat} seat
 * @param {number} number
 * @param {string | null} photo
 */
function seatCard(seat, number, photo) {
  const sheet = controlsOf("hand-in", number).find(({ takes }) => takes === "sheet");
  const more = { "aria-label": t("host-more-for", { name: seat.name }) };
  return h(
    "li.card.sheet",
    { key: number, class: seat.stage, "aria-label": seat.name, ...dropsGoTo(sheet) },
    h(
      "div.inline",
      {},
      badge(number),
      h("span.says", {}, h("b", {}, nameOf(number)), h("small", {}, progress(seat, number))),
      image(photo) && h("span.thumb.veiled", {}, h("img", { src: image(photo), alt: "" })),
      sheet && button("⋯", () => open({ kind: "hand-in", seat: number }), "more", more),
    ),
    sheet && seat.stage === "waiting" && sheetButtons(sheet),
    controlsOf("more", number).map(({ label }) =>
      button(label, () => open({ kind: "more", seat: number }), "quiet"),
    ),
  );
}

/** @param {Control} control */
function wholeTable(control) {
  const isSending = sending.includes(null);
  return h(
    "section.card.whole-table",
    {},
    h("p", {}, isSending ? t("phone-sending") : control.note),
    h(
      "div.choices",
      {},
      hasCamera && button(control.label, () => pickFiles(control, true), "main"),
      button(
        t("host-choose-photos"),
        () => pickFiles(control, false),
        hasCamera ? "plain" : "main",
      ),
    ),
  );
}

/** @param {Update} update */
export function sheets({ game, photos }) {
  const [photosControl] = controlsOf("photos");
  const cards = game.seats.map(
    (seat, number) =>
      seat.stage && seat.stage !== "absent" && seatCard(seat, number, photos[number]),
  );
  const title = game.phase === "reading" ? t("phone-reading") : t("screen-hand-in");
  return h(
    "div.stack",
    dropsGoTo(photosControl),
    h("h1.titled", {}, letterTile(game.letter), title),
    photosControl && wholeTable(photosControl),
    h("ul.columns", {}, cards),
  );
}
