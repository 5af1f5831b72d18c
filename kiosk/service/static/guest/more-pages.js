// A list that runs over, and the game's question about a photo that it has seen before.

import { h } from "../dom.js";
import { button } from "../parts.js";
import { askForPhotos } from "../photo.js";
import { table } from "../shared/feed.js";
import { t } from "../text.js";
import { act } from "./actions.js";
import { isSending, sendPhoto } from "./courier.js";
import { here, ownSeat } from "./state.js";

/** @param {string} style */
export function morePagesButton(style) {
  const [place, seat] = [here(), ownSeat()];
  if (!place || !seat?.may_add_photo || seat.stage !== "read") return null;
  if (isSending(place)) return h("p.hint", {}, t("phone-sending"));
  const send = (/** @type {File[]} */ [file]) => sendPhoto(place, file, true);
  return button(t("phone-more-pages"), () => askForPhotos(send, { camera: true }), style);
}

export function askedCard() {
  const asked = table.own?.asked;
  if (!asked) return null;
  const answer = (/** @type {{act: string, label: string}} */ { act: chosen, label }) =>
    button(label, () => act("/api/photo/answer", { round: asked.round, act: chosen }), "paper");
  return h(
    "section.card.question.own.asked",
    { role: "alert" },
    h("h2", {}, asked.text),
    asked.answers.length
      ? h("div.choices", {}, asked.answers.map(answer))
      : h("p.hint", {}, t("phone-waits")),
  );
}
