// The recap of a finished game. The phone keeps it when the kiosk moves on.

import { h } from "./dom.js";
import { keep, recall } from "./memory.js";
import { button, drawer } from "./parts.js";
import { drawPoster } from "./poster.js";
import { ink, refresh } from "./table.js";
import { language, t } from "./text.js";

let poster = { of: null, url: null };

/** Keep the recap of a finished game current: words can still be challenged after the end. */
export function noteRecap(game) {
  if (game.phase !== "finished" || !game.rounds.length) return;
  const recap = {
    letters: game.rounds.map(({ letter }) => letter),
    standings: game.standings,
    finds: game.finds.map(({ seat, round, text, crop }) => ({
      seat,
      text,
      name: game.seats[seat].name,
      ink: ink(round, seat, crop) ?? null,
    })),
  };
  const { atMs, ...kept } = recall("recap") ?? {};
  if (JSON.stringify(kept) !== JSON.stringify(recap)) keep("recap", { ...recap, atMs: Date.now() });
}

function headline(recap) {
  const names = recap.standings.filter((side) => side.place === 1).map((side) => side.name);
  return t(names.length > 1 ? "phone-winners" : "phone-winner", {
    name: new Intl.ListFormat(language).format(names),
  });
}

function posterUrl(recap) {
  if (poster.of !== recap) {
    poster.of = recap;
    drawPoster(recap, headline(recap)).then((blob) => {
      if (poster.of !== recap) return;
      URL.revokeObjectURL(poster.url);
      poster.url = URL.createObjectURL(blob);
      refresh();
    });
  }
  return poster.url;
}

function fileName(recap, extension) {
  return `kaleidos-${new Date(recap.atMs).toLocaleDateString("sv")}.${extension}`;
}

function saveTable(recap) {
  // A spreadsheet would run a name that begins like a formula.
  const quote = (text) => `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  const rows = [
    ["#", t("phone-player"), ...recap.letters, t("phone-total")],
    ...recap.standings.map((side) => [side.place, side.name, ...side.points, side.total]),
  ];
  const lines = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? quote(cell) : cell)).join(","),
  );
  const href = URL.createObjectURL(
    new Blob(["\ufeff", lines.join("\r\n"), "\r\n"], { type: "text/csv" }),
  );
  h("a", { href, download: fileName(recap, "csv") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The picture on show is the one that is saved, so a long press on it saves it too. */
export function recapCard() {
  const recap = recall("recap");
  const url = posterUrl(recap);
  const totals = recap.standings.map((side) => `${side.place}. ${side.name}: ${side.total}`);
  return (
    url && [
      h("img.poster", { src: url, alt: [headline(recap), ...totals].join("; ") }),
      h(
        "a.button.main.save",
        { href: url, download: fileName(recap, "png") },
        t("phone-save-picture"),
      ),
      button(t("phone-save-table"), () => saveTable(recap), "quiet"),
    ]
  );
}

export function recapDrawer() {
  return drawer(t("phone-last-recap"), () => refresh({ drawer: null }), recapCard());
}
