// The front page's results, where any entry can be put right and the round scored again.

import { request } from "./api.js";
import { h } from "./dom.js";
import {
  badge,
  button,
  drawer,
  handwriting,
  readingButtons,
  standingsList,
  toast,
  wordField,
  wordRow,
} from "./parts.js";
import { page } from "./score-state.js";
import { excuse, t } from "./text.js";

const ASIDES = ["crossed_out", "earlier_round", "rejected"];

/** Score the round with one entry changed, or added. The page changes only if that works. */
async function amend({ seat, index }, changes) {
  const sheets = page.report.sheets.map((sheet) => ({ ...sheet, entries: [...sheet.entries] }));
  const before = sheets[seat].entries[index] ?? { alternatives: [] };
  const alternatives = [before.text, ...before.alternatives].filter(Boolean);
  sheets[seat].entries[index] = { ...before, alternatives, status: null, ask: false, ...changes };
  const settled = sheets.map(({ entries }) => ({
    entries: entries.map(({ text, status }) => ({
      text,
      aside: ASIDES.includes(status) ? status : null,
    })),
  }));
  try {
    const scored = await request("/api/rescore", { ...page.round(), sheets: settled });
    scored.sheets.forEach(({ total, entries }, number) => {
      const marked = entries.map(({ status, points }, at) => ({
        ...sheets[number].entries[at],
        status,
        points,
      }));
      Object.assign(sheets[number], { total, entries: marked });
    });
    page.change({ report: { ...page.report, sheets }, opened: null });
  } catch (refusal) {
    toast(excuse(refusal), { isError: true });
  }
}

export function entryDrawer(opened) {
  const close = () => page.change({ opened: null });
  const entry = page.report.sheets[opened.seat].entries[opened.index];
  const respell = (text) => amend(opened, { text });
  if (!entry) return drawer(t("menu-add"), close, wordField(opened, t("phone-word"), respell));
  const setAside = (status) => () => amend(opened, { status });
  return drawer(
    entry.text,
    close,
    handwriting(entry.ink),
    readingButtons([...new Set([entry.text, ...entry.alternatives])].slice(0, 4), respell),
    wordField(opened, t("phone-something-else"), respell),
    ASIDES.includes(entry.status)
      ? button(t("menu-restore"), setAside(null))
      : [
          button(t("phone-score-reject"), setAside("rejected")),
          button(t("menu-cross-out"), setAside("crossed_out")),
        ],
  );
}

function sheetSection(sheet, seat) {
  const open = (index) => () => page.change({ opened: { seat, index } });
  return h(
    "section.group",
    { key: seat },
    h("h2.owner", {}, badge(seat), h("span", {}, page.name(seat)), h("em", {}, sheet.total)),
    h(
      "ul.words",
      {},
      sheet.entries.map((entry, key) =>
        wordRow(entry, { key, ink: entry.ink, onclick: open(key) }),
      ),
    ),
    button(t("menu-add"), open(sheet.entries.length), "quiet"),
  );
}

function sides() {
  const all = page
    .points()
    .map((points, seat) => ({
      name: page.name(seat),
      seats: [seat],
      points,
      total: points.reduce((sum, each) => sum + each),
    }));
  return all
    .map((side) => ({ ...side, place: 1 + all.filter((other) => other.total > side.total).length }))
    .sort((a, b) => a.place - b.place);
}

export function reportScreen() {
  const { letter, sheets } = page.report;
  const unread = sheets.flatMap((sheet, seat) =>
    sheet.problem ? [`${page.name(seat)}: ${t(`phone-${sheet.problem}`)}`] : [],
  );
  return [
    h(
      "main",
      {},
      h("h1", {}, t("phone-tab-standings"), " · ", letter),
      unread.map((line) => h("p.trouble", { role: "alert" }, line)),
      standingsList(sides()),
      h("p.hint", {}, t("phone-tap-to-correct")),
      sheets.map(sheetSection),
    ),
    h(
      "footer",
      {},
      h(
        "div.pair",
        {},
        button(t("menu-back"), () => page.change({ report: null })),
        button(t("hint-next-round"), page.nextRound, "main"),
      ),
    ),
  ];
}
