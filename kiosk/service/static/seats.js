// Taking a seat, giving a name, and waiting for the first letter.

import { h } from "./dom.js";
import { absence } from "./guest/state.js";
import { nameOf } from "./guest/names.js";
import { isNobodys, releaseButton, tapSeat } from "./guest/taking-seats.js";
import { keep, recall } from "./memory.js";
import { badge, button, drawer, message } from "./parts.js";
import { act, refresh, ui } from "./guest/actions.js";
import { table } from "./shared/feed.js";
import { comingPicture } from "./shared/picture.js";
import { t } from "./text.js";

const MAX_NAME_CHARS = 16;

function typedName() {
  return ui.name ?? recall("name") ?? "";
}

function claim(seat) {
  const name = keep("name", typedName().trim());
  if (seat === null || seat === table.seat) return act("/api/seat", { seat, name });
  return tapSeat(table.game, seat, name);
}

function nameField() {
  return h("input", {
    id: "name",
    value: typedName(),
    maxlength: MAX_NAME_CHARS,
    "aria-label": t("phone-name"),
    placeholder: t("phone-name"),
    autocomplete: "given-name",
    enterkeyhint: "done",
    oninput: (event) => (ui.name = event.target.value),
    onkeydown: (event) => event.key === "Enter" && !event.target.form && event.target.blur(),
  });
}

function role(seat) {
  if (seat.presence !== "playing") return t(`presence-${seat.presence}`);
  return seat.team === null ? null : t("team", { number: seat.team + 1 });
}

function freeSeat(game, seat) {
  if (seat.has_phone) return "phone-has-phone";
  return isNobodys(game, seat) ? "phone-seat-free" : "phone-seat-paper";
}

function seatButtons(game) {
  return h(
    "div.seats",
    {},
    game.seats.map((seat, number) => {
      const disabled = !seat.takes_phone || number === table.seat;
      const notes = [t(disabled ? "phone-seat-taken" : freeSeat(game, seat)), role(seat)];
      return (
        seat.presence !== "left" &&
        h(
          "button.seat",
          { type: "button", key: number, disabled, onclick: () => claim(number) },
          badge(number),
          h(
            "span.says",
            {},
            h("b", {}, nameOf(number)),
            h("small", {}, notes.filter(Boolean).join(" · ")),
          ),
        )
      );
    }),
  );
}

export function joinScreen(game) {
  const isFree = (seat) => !seat.has_phone && seat.presence !== "left" && isNobodys(game, seat);
  return h(
    "main",
    {},
    message(t("phone-welcome"), t("phone-welcome-line")),
    nameField(),
    h("h2", {}, t("phone-pick-seat")),
    seatButtons(game),
    game.has_room &&
      button(t("menu-add-player"), () => claim(null), game.seats.some(isFree) ? "quiet" : "main"),
    game.seats.some((seat) => seat.has_phone) && h("p.hint", {}, t("phone-seat-lost")),
    h("p.hint", {}, t("phone-mobile-data")),
  );
}

function lastGameButton() {
  // At the end of a game that has no recap, an older one would pass for it.
  return (
    recall("recap") &&
    table.game.phase !== "finished" &&
    button(t("phone-last-recap"), () => refresh({ drawer: { kind: "recap" } }))
  );
}

export function seatDrawer(game) {
  const onsubmit = (event) => {
    event.preventDefault();
    claim(table.seat);
  };
  return drawer(
    t("phone-name"),
    () => refresh({ drawer: null }),
    h("form.inline", { onsubmit }, nameField(), h("button.button.main", {}, t("phone-save"))),
    game.phase === "lobby" && [h("h3", {}, t("phone-other-seat")), seatButtons(game)],
    releaseButton(),
    lastGameButton(),
  );
}

/** Everyone at the table, each with what `note` says of them. */
export function seatList(game, note) {
  return h(
    "ul.seats",
    {},
    game.seats.map(
      (seat, number) =>
        seat.presence !== "left" &&
        h(
          "li.seat",
          { key: number },
          badge(number),
          h("span.says", {}, h("b", {}, nameOf(number)), note(seat, number)),
        ),
    ),
  );
}

export function rulesScreen(game) {
  const card = ([rule, example]) => h("li.card", {}, h("h2", {}, rule), h("p", {}, example));
  return h("main", {}, message(t("phone-rules")), h("ul.rules", {}, game.rules.map(card)));
}

export function lobbyScreen(game) {
  const note = (seat) =>
    h(
      "small",
      {},
      [seat.has_phone && t("phone-has-phone"), role(seat)].filter(Boolean).join(" · "),
    );
  const picture = game.phase === "ready" && comingPicture("phone-ready-line");
  const title = game.phase === "finished" ? t("phone-game-over") : picture[0] || t("phone-seated");
  const own = game.seats[table.seat];
  return [
    h(
      "main",
      {},
      own.presence === "playing" || game.phase === "finished"
        ? message(title, picture[1] || t("phone-wait"))
        : message(absence(own)),
      seatList(game, note),
    ),
    h("footer", {}, lastGameButton()),
  ];
}
