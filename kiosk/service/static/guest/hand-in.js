// The screen for handing in. It says what the kiosk has of this seat, and what it has not.

import { h } from "../dom.js";
import { button, message } from "../parts.js";
import { askForPhotos } from "../photo.js";
import { seatList } from "../seats.js";
import { table } from "../shared/feed.js";
import { searchable } from "../shared/picture.js";
import { excuse, t } from "../text.js";
import { act, refresh } from "./actions.js";
import {
  cancel,
  isSending,
  mayCancel,
  photoTrouble,
  run,
  sendPhoto,
  wouldReplace,
} from "./courier.js";
import { listField } from "./list-field.js";
import { cancelChange, changeList, commit, isOwed, listAt } from "./lists.js";
import { morePagesButton } from "./more-pages.js";
import { absence, here, isSamePlace, isTypedIn, ownRound, ownSeat, PHOTO_IS_IN } from "./state.js";

/**
 * @typedef {import("./lists.js").List} List
 * @typedef {import("../shared/types.js").Seat} Seat
 */

const IS_IN = [...PHOTO_IS_IN, "typed"];

/** @param {() => void} change */
function thenDraw(change) {
  return () => {
    change();
    run();
    refresh();
  };
}

/** @param {string | null | false | undefined} text */
function trouble(text) {
  return text && h("p.trouble", { role: "alert" }, text);
}

/**
 * A list that the kiosk had, and has no more: the host called the seat again, or took a photo.
 * @param {List} list
 * @param {Seat} seat
 */
function isDisplaced(list, seat) {
  return !list.isSettled && Boolean(list.sent?.trim()) && !isTypedIn(seat.stage);
}

/**
 * @param {List} list
 * @param {Seat} seat
 */
function headline(list, seat) {
  if (isSending(list)) {
    const isStuck = table.link !== "up" && mayCancel();
    return message(t(isStuck ? "phone-not-in" : "phone-sending"), t("phone-keep-open"), true);
  }
  if (table.own?.asked) return message(t("phone-not-in"), null);
  if (seat.is_doubted) {
    return message(t("phone-doubted", { letter: list.letter }), t("phone-doubted-line"));
  }
  // After the reveal, a seat may hand in only because it has been called again.
  const isCalled = seat.may_hand_in && ownRound(list)?.is_revealed && seat.stage !== "taken";
  if (isCalled) return message(t("phone-again"), t("phone-hand-in-here"));
  switch (seat.stage) {
    case "taken":
      return message(t("phone-checking"), t("phone-checking-line"), true);
    case "read":
    case "typed":
      return message(
        t(seat.stage === "read" ? "phone-sheet-in" : "phone-list-in"),
        t(table.game.phase === "reading" ? "phone-reading" : "phone-sheet-in-line"),
        table.game.phase === "reading",
      );
    case "skipped":
    case "by_hand":
      return message(t(`phone-is-${seat.stage}`), seat.may_hand_in && t("phone-still-time"));
    case "waiting":
      if (seat.problem) return message(t("phone-again"), t(`phone-${seat.problem}`));
      return message(
        t("phone-time-up"),
        t(table.has_camera ? "phone-hand-in-line" : "phone-hand-in-here"),
      );
    default:
      return message(t("phone-time-up"), absence(seat));
  }
}

/**
 * @param {List} list
 * @param {Seat} seat
 */
function troubles(list, seat) {
  if (isSending(list)) return null;
  const photo = photoTrouble();
  const fate = photo && isSamePlace(photo, list) ? photo.fate : null;
  if (fate === "photo") {
    return trouble(photo?.refusal ? excuse(photo.refusal) : t("phone-photo-lost"));
  }
  const isKept = fate === "retake" || (seat.problem && IS_IN.includes(seat.stage ?? ""));
  const cause = t(seat.problem ? `phone-${seat.problem}` : "phone-fate-retake", list);
  return trouble(isKept && `${t("phone-first-kept")} ${cause}`);
}

/** @param {List} list */
function noWords(list) {
  return t("phone-no-letter-words", { letter: list.letter });
}

/**
 * @param {List} list
 * @param {Seat} seat
 */
function listNotIn(list, seat) {
  const letGo = thenDraw(() => changeList(list, { isSettled: true }));
  const handIn = thenDraw(() => commit(list));
  const hasOther = IS_IN.includes(seat.stage ?? "");
  return h(
    "main",
    { key: "not-in" },
    message(t("phone-list-not-in"), t(hasOther ? "phone-other-is-in" : "phone-fate-replaced-line")),
    h("p.typed", {}, list.text),
    hasOther &&
      button(
        t("phone-add-page"),
        thenDraw(() => commit(list, true)),
        "main",
      ),
    hasOther ? button(t("phone-hand-in-list"), handIn) : button(t("phone-hand-in"), handIn, "main"),
    button(t("phone-do-without"), letGo),
  );
}

/**
 * @param {List} list
 * @param {Seat} seat
 */
function actions(list, seat) {
  if (isSending(list)) return mayCancel() && button(t("menu-cancel"), () => cancel(list), "quiet");
  if (!seat.may_hand_in || seat.stage === "taken") return null;
  const isIn = IS_IN.includes(seat.stage ?? "");
  const photograph = (/** @type {boolean} */ camera) => () =>
    askForPhotos((/** @type {File[]} */ [file]) => sendPhoto(list, file, false), { camera });
  const type = () => {
    changeList(list, { edit: listAt(list).text });
    refresh();
    document.querySelector("textarea")?.focus();
  };
  const confirm = () => act("/api/photo/confirm", { round: list.round });
  return [
    seat.is_doubted ? button(noWords(list), confirm, "main") : morePagesButton("plain"),
    h(
      "div.pair",
      {},
      button(t(seat.stage === "typed" ? "phone-change-list" : "phone-type"), type, "quiet"),
      button(t("phone-choose-photo"), photograph(false), "quiet"),
    ),
    button(
      t(
        { read: "phone-retake", typed: "phone-photo-instead" }[seat.stage ?? ""] ??
          "phone-photograph",
      ),
      photograph(true),
      isIn ? "plain" : "main",
    ),
  ];
}

/**
 * @param {List} list
 * @param {Seat} seat
 */
function editor(list, seat) {
  const bringBack = thenDraw(() => changeList(list, { edit: list.cancelled, cancelled: null }));
  const close = thenDraw(() => cancelChange(list));
  const handIn = thenDraw(() => commit(list));
  const handInNothing = async () => {
    if (await act("/api/list", { round: list.round, text: "" })) close();
  };
  const isIn = IS_IN.includes(seat.stage ?? "");
  const isBlank = !list.edit?.trim();
  const isUntouched = list.edit === list.text;
  const mayAdd = isIn && (list.isSettled || list.sent === null);
  return h(
    "main",
    { key: "editor", "data-back": true, onclose: close },
    h("h1", {}, t("phone-list"), " · ", list.letter),
    listField(list, "edit", { onChange: () => refresh() }),
    trouble(list.refusal && excuse({ code: list.refusal })),
    h(
      "div.pair",
      {},
      button(t("menu-cancel"), close, "quiet"),
      mayAdd
        ? button(
            t("phone-add-page"),
            thenDraw(() => commit(list, true)),
            "main",
            { disabled: isBlank },
          )
        : button(t("phone-hand-in"), handIn, "main", { disabled: isBlank }),
    ),
    mayAdd && button(t("phone-hand-in-list"), handIn, "plain", { disabled: isBlank }),
    isIn && !mayAdd && h("p.hint", {}, t("phone-replaces")),
    !isIn && isBlank && button(noWords(list), handInNothing, "quiet"),
    list.cancelled && isUntouched && button(t("phone-bring-back"), bringBack, "quiet"),
  );
}

/** @param {Seat} seat */
function stageNote({ stage, is_doubted, pages }) {
  const isGood = !is_doubted && ["read", "typed"].includes(stage ?? "");
  return h(
    "small",
    { class: isGood && "good" },
    t(`stage-${isGood && pages > 1 ? "pages" : (stage ?? "absent")}`, { count: pages }),
  );
}

export function handInScreen() {
  const [place, seat] = [here(), ownSeat()];
  if (!place || !seat) return null;
  const list = listAt(place);
  // An open change stays on show while the sheets are read. It is dealt with once they are out.
  if (list.edit !== null && !isSending(list)) return editor(list, seat);
  const isOut = isOwed(list) ? wouldReplace(list) : isDisplaced(list, seat);
  if (isOut && seat.may_hand_in && !isSending(list)) return listNotIn(list, seat);
  return [
    h("main", {}, headline(list, seat), troubles(list, seat), seatList(table.game, stageNote)),
    h("footer", {}, actions(list, seat)),
  ];
}

/** Where the kiosk takes no sheets. A list typed before that was set is there to be read out. */
export function timeUpScreen() {
  const place = here();
  const text = place && listAt(place).text.trim();
  return h(
    "main",
    {},
    message(t("phone-time-up"), t("phone-wait")),
    table.picture && searchable(table.picture),
    text && h("p.typed", {}, text),
  );
}
