// The front page's game. Names, typed lists and points outlast a reload; photos do not.

import { keep, recall } from "./memory.js";
import { language, t } from "./text.js";

const blank = (player) => ({ name: "", points: [], text: null, ...player, file: null });
const kept = recall("scoring") ?? { letter: null, earlier: "", players: [{}, {}] };

export const page = {
  ...kept,
  players: kept.players.map(blank),
  report: null,
  opened: null,
  onChange: () => {},

  change(changes = {}) {
    const { letter, earlier, players } = Object.assign(page, changes);
    keep("scoring", {
      letter,
      earlier,
      players: players.map(({ name, points, text }) => ({ name, points, text })),
    });
    page.onChange();
  },

  name: (seat) => page.players[seat].name.trim() || t("player", { number: seat + 1 }),

  round: () => ({ letter: page.letter, earlier: page.earlier, language }),

  /** Each player's points for every round, the one on show included. */
  points: () =>
    page.players.map((player, seat) => [...player.points, page.report.sheets[seat].total]),

  nextRound() {
    const players = page
      .points()
      .map((points, seat) => blank({ name: page.players[seat].name, points }));
    page.change({ players, earlier: page.earlier + page.letter, letter: null, report: null });
    scrollTo(0, 0);
  },

  newGame() {
    page.change({
      players: page.players.map(({ name }) => blank({ name })),
      earlier: "",
      letter: null,
    });
  },
};
