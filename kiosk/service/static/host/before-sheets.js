// From the picture to the end of the time.

import { h } from "../dom.js";
import { keep, recall } from "../memory.js";
import { message } from "../parts.js";
import { dial } from "../shared/dial.js";
import { redraw, secondsLeft } from "../shared/feed.js";
import { comingPicture, searchable } from "../shared/picture.js";
import { t } from "../text.js";
import { alphabet, fold } from "./controls.js";
import { isHeld, use } from "./orders.js";
import { controlsOf, ui } from "./state.js";

/** @import { Update } from "./types.js" */

/** For a group that uses the box's cards, and perhaps its hourglass. */
function letterCards() {
  const [timed, untimed] = controlsOf("letter");
  const hasHourglass = untimed && recall("own-hourglass") === true;
  const onchange = () => {
    keep("own-hourglass", !hasHourglass);
    redraw();
  };
  return [
    untimed &&
      h(
        "label.tick",
        {},
        h("input", { type: "checkbox", checked: hasHourglass, onchange }),
        untimed.label,
      ),
    alphabet(timed.label, (letter) => ({
      disabled: !timed.choices.some(({ value }) => value === letter),
      "aria-disabled": isHeld() && "true",
      onclick: () => use(hasHourglass ? untimed : timed, letter),
    })),
  ];
}

if (recall("own-cards")) ui.unfolded.add("letter");

export function ready() {
  const [pick] = controlsOf("letter");
  const [title, line] = comingPicture("screen-put-up");
  const mayDeal = controlsOf("main").length > 0;
  keep("own-cards", ui.unfolded.has("letter"));
  return [
    message(title, line),
    pick &&
      h("div.cards.stack", {}, mayDeal ? fold("letter", pick.label, letterCards) : letterCards()),
  ];
}

/** @param {Update} update */
export function sand({ game, picture }) {
  return picture ? searchable(picture) : h("div.sand", {}, dial(game, secondsLeft()));
}

/** @param {Update} update */
export function rules({ game }) {
  const card = (/** @type {string[]} */ [rule, example]) =>
    h("li.card", {}, h("h2", {}, rule), h("p", {}, example));
  return [message(t("phone-rules"), null), h("ul.columns.lobby", {}, game.rules.map(card))];
}
