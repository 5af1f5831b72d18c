// The recap as one picture: the winner, the race round by round, the totals and the best finds.

import { h } from "./dom.js";
import { loadImage } from "./photo.js";
import { language, t } from "./text.js";

const WIDTH = 1080;
const MARGIN = 60;
const RIGHT = WIDTH - MARGIN;
const HEAD = 330;
const CHART = 620;
const ROW = 96;
const TITLE = 130;
const RADIUS = 30;

function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** `size` shrinks until the text fits `room`. */
function write(
  pen,
  text,
  x,
  y,
  { size = 44, weight = 500, ink = "white", align = "left", room = WIDTH },
) {
  pen.font = `${weight} ${size}px Rubik, sans-serif`;
  pen.font = `${weight} ${size * Math.max(0.6, Math.min(1, room / pen.measureText(text).width))}px Rubik, sans-serif`;
  Object.assign(pen, { fillStyle: colour(ink), textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

function disc(pen, seat, x, y, radius = RADIUS) {
  pen.fillStyle = colour(`seat-${seat}`);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  write(pen, seat + 1, x, y + 2, { size: radius * 1.15, weight: 800, ink: "ink", align: "center" });
}

function line(pen, points, ink, lineWidth) {
  Object.assign(pen, { strokeStyle: colour(ink), lineWidth, lineJoin: "round", lineCap: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

function drawChart(pen, { standings, letters }, top) {
  const races = standings.map((side) =>
    side.points.reduce((sums, points) => [...sums, sums[sums.length - 1] + points], [0]),
  );
  const [least, most] = [Math.min(...races.flat()), Math.max(1, ...races.flat())];
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => (most - least) / size <= 5) ?? 5000;
  const [left, right, bottom] = [MARGIN + 80, RIGHT - 90, top + CHART - 80];
  const x = (round) => left + ((right - left) * round) / letters.length;
  const y = (total) => bottom - ((bottom - top - 30) * (total - least)) / (most - least);
  for (let total = Math.ceil(least / step) * step; total <= most; total += step) {
    line(
      pen,
      [
        [left, y(total)],
        [right, y(total)],
      ],
      "panel",
      3,
    );
    write(pen, total + 0, left - 20, y(total), { size: 34, ink: "mist", align: "right" });
  }
  const size = letters.length > 16 ? 28 : 42;
  letters.forEach((letter, round) =>
    write(pen, letter, x(round + 1), bottom + 52, {
      size,
      weight: 800,
      ink: "sand",
      align: "center",
    }),
  );

  // Each line ends in its seat's number. Close finishes are spread out, so all can be read.
  const gap = 44;
  let labelY = -Infinity;
  const labels = standings.map((side) => (labelY = Math.max(y(side.total), labelY + gap)));
  for (let index = standings.length - 1; index >= 0; index--) {
    labels[index] = Math.min(labels[index], (labels[index + 1] ?? bottom + gap) - gap);
    const [seat] = standings[index].seats;
    const points = races[index].map((total, round) => [x(round), y(total)]);
    line(pen, points, `seat-${seat}`, standings[index].place === 1 ? 13 : 7);
    line(pen, [points[points.length - 1], [right + 66, labels[index]]], `seat-${seat}`, 2);
    disc(pen, seat, right + 66, labels[index], gap / 2);
  }
}

function drawSide(pen, side, signature, y) {
  const ink = side.place === 1 ? "sand" : "white";
  line(
    pen,
    [
      [MARGIN, y - ROW / 2],
      [RIGHT, y - ROW / 2],
    ],
    "panel",
    2,
  );
  write(pen, side.has_left ? "–" : `${side.place}.`, MARGIN + 66, y, { ink: "mist", align: "right" });
  side.seats.forEach((seat, index) => disc(pen, seat, MARGIN + 124 + 68 * index, y));
  const x = MARGIN + 110 + 68 * side.seats.length;
  const room = RIGHT - 170 - x;
  const note = side.has_left ? t("presence-left") : side.players?.join(", ");
  if (signature) {
    const scale = Math.min(room / signature.width, (ROW - 24) / signature.height);
    const [width, height] = [signature.width * scale, signature.height * scale];
    pen.drawImage(signature, x, y - height / 2, width, height);
  } else {
    write(pen, side.name, x, note ? y - 18 : y, { size: note ? 44 : 52, weight: 800, ink, room });
  }
  if (note && !signature) write(pen, note, x, y + 24, { size: 34, ink: "mist", room });
  write(pen, side.total, RIGHT, y, { size: 58, weight: 800, ink, align: "right", room: 160 });
}

function drawFind(pen, find, image, y) {
  disc(pen, find.seat, MARGIN + RADIUS, y);
  const room = image ? 500 : 870;
  write(pen, find.text, MARGIN + 84, y - 16, { size: 46, weight: 800, room });
  write(pen, find.name, MARGIN + 84, y + 26, { size: 30, ink: "mist", room });
  if (!image) return;
  const scale = Math.min(350 / image.width, (ROW - 14) / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  pen.drawImage(image, RIGHT - width, y - height / 2, width, height);
}

/** A PNG, as a Blob. */
export async function drawPoster(recap, headline) {
  const { standings } = recap;
  const awards = (recap.awards ?? []).map((award) => ({
    ...award,
    text: award.title,
    name: `${award.name} · ${award.line}`,
  }));
  const finds = [...awards, ...recap.finds];
  const titles = [awards.length && "awards", recap.finds.length && "phone-finds"].filter(Boolean);
  const orNothing = (promise) => promise.catch(() => null);
  await Promise.all(
    [500, 800].map((weight) => orNothing(document.fonts.load(`${weight} 40px Rubik`))),
  );
  const load = (sources) =>
    Promise.all(sources.map((source) => source && orNothing(loadImage(source))));
  const [emblem, ...inks] = await load(["/static/icon.svg", ...finds.map((find) => find.ink)]);
  const signatures = await load(standings.map((side) => side.signature));
  const findsTop = HEAD + CHART + 30 + ROW * standings.length;
  const height = findsTop + TITLE * titles.length + ROW * finds.length + MARGIN;
  const canvas = h("canvas", { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = colour("deep");
  pen.fillRect(0, 0, WIDTH, height);

  if (emblem) pen.drawImage(emblem, MARGIN, 50, 80, 80);
  const date = new Date(recap.atMs).toLocaleDateString(language, { dateStyle: "long" });
  write(pen, "Kaleidos", MARGIN + 100, 92, { size: 48, weight: 800 });
  write(pen, date, RIGHT, 92, { size: 36, ink: "mist", align: "right" });
  write(pen, headline, WIDTH / 2, 230, {
    size: 104,
    weight: 800,
    ink: "sand",
    align: "center",
    room: RIGHT - MARGIN,
  });
  drawChart(pen, recap, HEAD);
  standings.forEach((side, index) =>
    drawSide(pen, side, signatures[index], HEAD + CHART + 30 + ROW * (index + 0.5)),
  );
  let y = findsTop;
  finds.forEach((find, index) => {
    if (index === 0 || index === awards.length) {
      write(pen, t(titles.shift()), MARGIN, y + 80, { weight: 800, ink: "mint" });
      y += TITLE;
    }
    drawFind(pen, find, inks[index], y + ROW / 2);
    y += ROW;
  });
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  canvas.width = 0;
  return blob;
}
