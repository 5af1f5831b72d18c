// The letter, the time, and the list that a guest types in place of a sheet.

import { h } from "./dom.js";
import { listField } from "./guest/list-field.js";
import { currentList } from "./guest/lists.js";
import { absence, here } from "./guest/state.js";
import { keep, recall } from "./memory.js";
import { button } from "./parts.js";
import { dial, WARNING_S } from "./shared/dial.js";
import { act, refresh } from "./guest/actions.js";
import { secondsLeft, table } from "./shared/feed.js";
import { searchable } from "./shared/picture.js";
import { t } from "./text.js";

let shownS = null;

function buzzNearTheEnd(game) {
  const leftS = Math.ceil(secondsLeft());
  // A browser refuses to vibrate until the page has been touched.
  const mayBuzz = game.phase === "countdown" && navigator.userActivation?.hasBeenActive;
  if (mayBuzz && leftS === WARNING_S && leftS !== shownS) navigator.vibrate?.(120);
  shownS = leftS;
}

export function writingScreen(game) {
  buzzNearTheEnd(game);
  const seat = game.seats[table.seat];
  const plays = seat.stage !== null && seat.stage !== "absent";
  const text = currentList()?.text ?? "";
  const mayType = plays && game.takes_sheets && game.phase !== "paused";
  const isTyping = mayType && (recall("types") || text !== "");
  const choose = (types) => () => {
    keep("types", types);
    refresh();
    document.querySelector("textarea")?.focus();
  };
  const isOver = game.phase === "countdown" && secondsLeft() === 0;
  return [
    h(
      table.picture ? "main.writing.searching" : "main.writing",
      { class: isTyping && "typing" },
      dial(game, secondsLeft()),
      table.picture && searchable(table.picture, { fills: true }),
      !plays && h("p.hint", {}, absence(seat)),
      isTyping && [
        listField(here(), "text", { readonly: isOver, onChange: refresh }),
        h("p.hint", {}, t(table.link === "up" ? "phone-list-line" : "phone-list-kept")),
      ],
    ),
    table.own.may_enter_round &&
      h(
        "footer",
        {},
        button(t("phone-enter-round"), () => act("/api/seat/enter", { round: game.round }), "main"),
      ),
    mayType &&
      !text &&
      h(
        "footer",
        {},
        isTyping
          ? button(t("phone-use-paper"), choose(false), "quiet")
          : button(t("phone-type"), choose(true)),
      ),
  ];
}
