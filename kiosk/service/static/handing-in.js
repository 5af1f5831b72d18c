// Handing in a photo or a typed list, and waiting for the others.

import { pause, request } from "./api.js";
import { h } from "./dom.js";
import { button, message } from "./parts.js";
import { askForPhotos, shrink } from "./photo.js";
import { seatList } from "./seats.js";
import { refresh, table } from "./table.js";
import { excuse, t } from "./text.js";
import { changeDraft, draft, hasUnsentDraft, listField } from "./writing.js";

const UPLOAD_TIMEOUT_S = 120;
const WORTH_RETRYING = ["offline", "busy", "unavailable", "too_slow"];
const IN = ["taken", "read", "typed"];

const fresh = () => ({ isSending: false, isTyping: false, trouble: null });
let state = fresh();

/** Hand in a typed draft when the time is up, also on a phone that wakes only afterwards. */
export function tendHandIn(game) {
  const seat = game.seats[table.seat];
  if (!seat?.may_hand_in) {
    if (game.phase !== "reading") state = fresh();
  } else if (!IN.includes(seat.stage) && hasUnsentDraft()) {
    if (!state.isSending && !state.trouble && !state.isTyping) sendList();
  }
}

/** Keep trying for as long as the sheet is wanted: a gap in the Wi-Fi must not lose it. */
async function send(path, makeBody) {
  const sending = (state = { ...state, isSending: true, trouble: null });
  queueMicrotask(refresh);
  const body = await makeBody();
  while (state === sending) {
    try {
      await request(path, body, { timeoutS: UPLOAD_TIMEOUT_S });
      if (state === sending) {
        state = fresh();
        changeDraft({ isSent: true });
      }
    } catch (refusal) {
      if (WORTH_RETRYING.includes(refusal.code)) {
        sending.trouble = excuse(refusal);
        refresh();
        await pause(refusal.retryS);
      } else if (state === sending) {
        state = {
          ...state,
          isSending: false,
          isTyping: !(body instanceof Blob),
          trouble: excuse(refusal),
        };
      }
    }
  }
  refresh();
}

function sendList() {
  const list = { round: table.game.round, text: draft().text };
  send("/api/list", () => list);
}

function takePhoto(camera) {
  const path = `/api/photo?round=${table.game.round}`;
  return () => askForPhotos(([file]) => send(path, () => shrink(file)), { camera });
}

function setTyping(isTyping) {
  return () => {
    state = { ...fresh(), isTyping };
    // From here on the guest says when the list is ready.
    changeDraft({ isSent: true });
    refresh();
    document.querySelector("textarea")?.focus();
  };
}

function headline(game, seat) {
  if (state.isSending) return message(t("phone-sending"), null, true);
  if (game.phase === "reading") return message(t("phone-reading"), null, true);
  if (seat.stage === "absent") return message(t("phone-time-up"), t("phone-not-playing"));
  if (IN.includes(seat.stage))
    return message(t("phone-sheet-in"), t("phone-sheet-in-line"), seat.stage === "taken");
  if (seat.problem) return message(t("phone-again"), t(`phone-${seat.problem}`));
  return message(t("phone-time-up"), seat.may_hand_in && t("phone-hand-in-line"));
}

function actions(seat) {
  if (state.isSending) return state.trouble && button(t("menu-cancel"), setTyping(false), "quiet");
  if (!seat.may_hand_in || seat.stage === "taken") return null;
  const isIn = IN.includes(seat.stage);
  return [
    h(
      "div.pair",
      {},
      button(
        t(seat.stage === "typed" ? "phone-change-list" : "phone-type"),
        setTyping(true),
        "quiet",
      ),
      button(t("phone-choose-photo"), takePhoto(false), "quiet"),
    ),
    button(
      t(seat.stage === "read" ? "phone-retake" : "phone-photograph"),
      takePhoto(true),
      isIn ? "plain" : "main",
    ),
  ];
}

export function handInScreen(game) {
  const seat = game.seats[table.seat];
  const trouble =
    state.trouble && table.link === "up" && h("p.trouble", { role: "alert" }, state.trouble);
  if (state.isTyping && !state.isSending && seat.may_hand_in) {
    return h(
      "main",
      {},
      h("h1", {}, t("phone-list"), " · ", game.letter),
      listField(game),
      trouble,
      h(
        "div.pair",
        {},
        button(t("menu-cancel"), setTyping(false), "quiet"),
        button(t("phone-hand-in"), sendList, "main"),
      ),
    );
  }
  const note = ({ stage }) =>
    h("small", { class: IN.includes(stage) && "good" }, t(`stage-${stage ?? "absent"}`));
  return [
    h("main", {}, headline(game, seat), trouble, seatList(game, note)),
    h("footer", {}, actions(seat)),
  ];
}
