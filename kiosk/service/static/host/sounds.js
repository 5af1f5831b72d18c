// With no kiosk, the page makes the game's sounds.

import { WARNING_S } from "../shared/dial.js";
import { secondsLeft } from "../shared/feed.js";
import { sinceLandingS } from "../shared/show.js";
import { play, useAudioSession } from "../shared/sounds.js";

/** @import { Update } from "./types.js" */

/**
 * For each moment as it begins: the length of a note in seconds, and the notes in hertz.
 * @type {Record<string, [number, number[]] | undefined>}
 */
const TUNES = {
  count_in: [0.16, [440]],
  countdown: [0.16, [660, 880]],
  late: [0.16, [740, 740]],
  over: [0.16, [784, 659, 523, 392]],
  name: [0.06, [392, 523, 659]],
  word: [0.03, [880]],
  unique: [0.07, [784, 1175, 1568]],
  shared: [0.1, [659, 494, 415]],
  trouble: [0.16, [233, 175]],
  lead: [0.1, [523, 523, 523, 659, 784, 1047]],
  drumroll: [0.06, Array.from({ length: 30 }, (_, step) => 110 + 3 * step)],
  won: [0.14, [392, 523, 659, 784, 659, 784, 1047]],
};

/** @type {{name: string, of?: string} | null} */
let before = null;

/** @param {Update} update */
function momentOf({ game, show, recap, is_in_suspense }) {
  if (is_in_suspense) return { name: "drumroll" };
  if (show) return { name: (sinceLandingS(show) >= 0 && show.sound) || show.kind, of: show.id };
  if (game.phase === "countdown" && secondsLeft() <= WARNING_S) return { name: "late" };
  return { name: game.phase === "finished" && recap?.id === game.id ? "won" : game.phase };
}

/** @param {Update} update */
export function sound(update) {
  const isOn = update.has_sound && !update.has_kiosk;
  useAudioSession(isOn ? "playback" : "ambient");
  const now = momentOf(update);
  if (isOn && before && (now.name !== before.name || now.of !== before.of)) {
    const wasRunning = ["countdown", "late"].includes(before.name);
    const tune = TUNES[wasRunning && ["hand_in", "time_up"].includes(now.name) ? "over" : now.name];
    if (tune) play(...tune);
  }
  before = now;
}
