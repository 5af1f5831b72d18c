// Short tunes, made on the spot.

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets it sound only once the page has been tapped. */
export function audioContext() {
  audio ??= new AudioContext();
  return audio;
}

addEventListener("click", () =>
  audioContext()
    .resume()
    .catch(() => {}),
);

/**
 * On an iPhone, "playback" sounds in spite of the silent switch, and "ambient" lets music play on.
 * @param {"playback" | "ambient"} type
 */
export function useAudioSession(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession && audioSession.type !== type) audioSession.type = type;
}

/**
 * @param {number} noteS
 * @param {number[]} tune Frequencies in hertz.
 */
export function play(noteS, tune) {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of tune.entries()) {
    const startS = audio.currentTime + index * noteS;
    const endS = startS + 2 * noteS;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, startS).exponentialRampToValueAtTime(0.005, endS);
    tone.connect(volume).connect(audio.destination);
    tone.start(startS);
    tone.stop(endS);
  }
}
