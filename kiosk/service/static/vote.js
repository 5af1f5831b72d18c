// A challenge. The phones only vote: the kiosk counts, and applies the rule for a tie.

import { h } from "./dom.js";
import { pointing } from "./guest/pointing.js";
import { badge, button, handwriting } from "./parts.js";
import { tally } from "./shared/tally.js";
import { act } from "./guest/actions.js";
import { ink } from "./guest/crops.js";
import { table } from "./shared/feed.js";
import { t } from "./text.js";

function exhibits(game, vote) {
  return h(
    "ul.exhibits",
    {},
    vote.entries.map(([seat], index) =>
      h(
        "li",
        { key: seat },
        badge(seat),
        handwriting(ink(vote.round, seat, vote.crops[index])) || h("b", {}, game.seats[seat].name),
      ),
    ),
  );
}

export function voteScreen(game) {
  const { vote } = game;
  const ballot = (stands, key, style) =>
    button(
      t(key),
      () => act("/api/ballot", { round: vote.round, entry: vote.entries[0], stands }, {}),
      style,
      {
        key: `${vote.round} ${vote.entries[0]}`,
        "aria-pressed": String(vote[stands ? "stands" : "falls"].includes(table.seat)),
      },
    );
  const by =
    vote.by === null
      ? t("phone-challenged")
      : t("phone-challenged-by", { name: game.seats[vote.by].name });
  return [
    h(
      "main",
      {},
      h(
        "section.card.vote",
        {},
        h("p", {}, by, " ", h("b", {}, t(`reason-${vote.reason}`))),
        h("h1", {}, t("phone-vote", { word: vote.word })),
        exhibits(game, vote),
      ),
      pointing(),
      tally(vote),
      h(
        "p.hint",
        {},
        t(`phone-tie-${game.tie}`),
        " ",
        vote.voters.some((seat) => !game.seats[seat].has_phone) && t("phone-hands-too"),
      ),
    ),
    vote.voters.includes(table.seat) &&
      h(
        "footer",
        {},
        h("div.pair", {}, ballot(false, "phone-no", "no"), ballot(true, "phone-yes", "yes")),
      ),
  ];
}
