// The recap of a finished game. The phone keeps it when the kiosk moves on.

import { signatureOf } from "./guest/names.js";
import { keep, recall } from "./memory.js";
import { drawer } from "./parts.js";
import { recapCard as card } from "./shared/recap-card.js";
import { ink } from "./guest/crops.js";
import { refresh } from "./guest/actions.js";
import { table } from "./shared/feed.js";
import { t } from "./text.js";

/** Keep the recap of a finished game current: words can still be challenged after the end. */
export function noteRecap(game) {
  if (!table.recap) return;
  const stored = recall("recap");
  const kept = stored?.id === table.recap.id ? stored : null;
  // The kiosk serves the handwriting of the game on show only.
  const inkOf = ({ round, seat, crop }) =>
    [...(kept?.finds ?? []), ...(kept?.awards ?? [])].find((find) => find.crop === crop)?.ink ??
    (game.id === table.recap.id ? ink(round, seat, crop) : null) ??
    null;
  const signed = ({ seats: [seat], players }) =>
    game.id === table.recap.id
      ? !players.length && signatureOf(seat)
      : kept?.standings.find((side) => side.seats[0] === seat)?.signature;
  const recap = {
    ...table.recap,
    standings: table.recap.standings.map((side) => ({ ...side, signature: signed(side) || null })),
    finds: table.recap.finds.map((find) => ({ ...find, ink: inkOf(find) })),
    awards: table.recap.awards.map((award) => ({ ...award, ink: inkOf(award) })),
    atMs: kept?.atMs ?? Date.now(),
  };
  if (JSON.stringify(kept) !== JSON.stringify(recap)) keep("recap", recap);
}

export function recapCard() {
  return card(recall("recap"), () => refresh());
}

export function recapDrawer() {
  return drawer(t("phone-last-recap"), () => refresh({ drawer: null }), recapCard());
}
