// Keeps the screen on. `navigator.wakeLock` needs HTTPS, but a playing video holds the screen too:
// in Chromium any visible live stream, and in WebKit only an unmuted one with a sound track.

import { audioContext } from "./sounds.js";

const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
const stream = canvas.captureStream();
const video = Object.assign(document.createElement("video"), {
  className: "awake",
  ariaHidden: "true",
  muted: true,
  playsInline: true,
});
document.body.append(video);

/** @param {boolean} isWanted Call this with each drawing: a hidden page's video may have stopped. */
export function keepAwake(isWanted) {
  // A video that waits for its first frame would hold up the page's loading.
  if (!isWanted || document.readyState !== "complete") return video.pause();
  video.srcObject ??= stream;
  canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
  // A browser that refuses lets the screen sleep, and the page catches up when it wakes.
  if (video.paused) video.play().catch(() => {});
}

// Only a tap may unmute. The track is silent.
addEventListener(
  "click",
  () => {
    stream.addTrack(audioContext().createMediaStreamDestination().stream.getAudioTracks()[0]);
    video.muted = false;
    keepAwake(true);
  },
  { once: true },
);
