// The letter, the time, and the list that a guest types in place of a sheet.

import { h } from "./dom.js";
import { keep, recall } from "./memory.js";
import { button } from "./parts.js";
import { refresh, secondsLeft, table } from "./table.js";
import { t } from "./text.js";

const MAX_TYPED_CHARS = 4000;
const WARNING_S = 10;
const DRAFT_LIFE_MS = 6 * 3600 * 1000;
const ROUND_IS_OPEN = ["count_in", "countdown", "paused", "hand_in", "reading"];

/** What has been typed for this round: { text, isSent }. */
export function draft() {
  return recall("draft") ?? { text: "", isSent: false };
}

export function hasUnsentDraft() {
  return draft().text.trim() !== "" && !draft().isSent;
}

export function changeDraft(changes) {
  const { round, letter } = table.game;
  keep("draft", { ...draft(), round, letter, atMs: Date.now(), ...changes });
}

/** Drop a draft that belongs to another round, or to a letter that was drawn again. */
export function tendDraft(game) {
  const kept = recall("draft");
  if (!kept) return;
  const isOtherLetter = game.letter ? game.letter !== kept.letter : game.phase === "count_in";
  const isOld = kept.round !== game.round || Date.now() - kept.atMs > DRAFT_LIFE_MS;
  if (isOld || isOtherLetter || !ROUND_IS_OPEN.includes(game.phase)) {
    keep("draft", null);
    for (const field of document.querySelectorAll("textarea")) field.value = "";
  }
}

export function listField(game, { readonly = false } = {}) {
  return h(
    "textarea.list",
    {
      key: game.round,
      readonly,
      maxlength: MAX_TYPED_CHARS,
      rows: 6,
      lang: game.language,
      placeholder: t("phone-list-hint"),
      "aria-label": t("phone-list"),
      autocapitalize: "none",
      // Not `readonly` in the count-in: a phone opens no keyboard for such a field.
      oninput: ({ target }) =>
        table.game.letter ? changeDraft({ text: target.value }) : (target.value = ""),
    },
    draft().text,
  );
}

/** Call `draw` whenever the seconds on show change. */
export function tickClock(draw) {
  let shownS = null;
  setInterval(() => {
    const leftS = table.is_running ? Math.ceil(secondsLeft()) : null;
    if (leftS === shownS) return;
    // A browser refuses to vibrate until the page has been touched.
    const mayBuzz = table.game.phase === "countdown" && navigator.userActivation?.hasBeenActive;
    if (mayBuzz && leftS === WARNING_S) navigator.vibrate?.(120);
    shownS = leftS;
    draw();
  }, 100);
}

function dial(game) {
  const leftS = Math.ceil(secondsLeft());
  const isCountIn = game.phase === "count_in";
  const sandS = isCountIn ? game.full_sand_s : leftS;
  const clock = `${Math.floor(sandS / 60)}:${String(sandS % 60).padStart(2, "0")}`;
  const face = isCountIn ? Math.max(1, leftS) : game.letter;
  const caption =
    game.phase === "paused" ? t("phone-paused") : t("picture", { number: game.picture });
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

export function writingScreen(game) {
  const plays = game.seats[table.seat].stage !== "absent";
  const mayType = plays && game.takes_sheets && game.phase !== "paused";
  const isTyping = mayType && (recall("types") || draft().text !== "");
  const choose = (types) => () => {
    keep("types", types);
    refresh();
    document.querySelector("textarea")?.focus();
  };
  const isOver = game.phase === "countdown" && secondsLeft() === 0;
  return [
    h(
      "main.writing",
      { class: isTyping && "typing" },
      dial(game),
      !plays && h("p.hint", {}, t("phone-not-playing")),
      isTyping && [listField(game, { readonly: isOver }), h("p.hint", {}, t("phone-list-line"))],
    ),
    mayType &&
      !draft().text &&
      h(
        "footer",
        {},
        isTyping
          ? button(t("phone-use-paper"), choose(false), "quiet")
          : button(t("phone-type"), choose(true)),
      ),
  ];
}
