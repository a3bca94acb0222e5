// Quiet cues, made here from tones and noise, and the button that mutes them.

import { make } from "../elements.js";
import { recall, remember } from "./memory.js";

/** Each note is its pitch in hertz, or 0 for a rustle; its start and length in seconds; and its volume. */
const CUES = {
  card: [[0, 0, 0.07, 0.12]],
  chips: [0, 0.05, 0.11].map((start, at) => [2300 + 350 * at, start, 0.04, 0.04]),
  turn: [587, 784].map((pitch, at) => [pitch, 0.1 + 0.11 * at, 0.22, 0.06]),
  win: [523, 659, 784, 1047].map((pitch, at) => [pitch, 0.09 * at, 0.4, 0.06]),
};
const BUZZ_MS = 60;

/** A browser allows sound only after a press. @type {AudioContext | null} */
let audio = null;
let isMuted = recall("muted") === true;

/** @param {AudioContext} audio @param {number} seconds */
function rustle(audio, seconds) {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

/** @param {keyof typeof CUES} cue */
export function sound(cue) {
  if (isMuted || !audio) return;
  if (cue === "turn") navigator.vibrate?.(BUZZ_MS);
  if (audio.state !== "running") return;
  for (const [frequency, delay, seconds, volume] of CUES[cue]) {
    const source = frequency ? new OscillatorNode(audio, { frequency }) : rustle(audio, seconds);
    const [start, fade] = [audio.currentTime + delay, new GainNode(audio, { gain: 0 })];
    fade.gain.setTargetAtTime(volume, start, 0.002).setTargetAtTime(0, start + 0.01, seconds / 4);
    const soften = new BiquadFilterNode(audio, { frequency: 3500 });
    source.connect(soften).connect(fade).connect(audio.destination);
    source.start(start);
    source.stop(start + 2 * seconds);
  }
}

export function muteButton() {
  const marks = { type: "button", class: "mute", "aria-label": "Mute", title: "Mute" };
  const element = make("button", { ...marks, "aria-pressed": isMuted }, make("span", {}, "♪"));
  element.addEventListener("click", () => {
    isMuted = !isMuted;
    remember("muted", isMuted);
    element.setAttribute("aria-pressed", `${isMuted}`);
  });
  return element;
}

function wake() {
  if (isMuted) return;
  audio ??= new AudioContext();
  audio.resume();
}

for (const name of ["click", "keydown"]) addEventListener(name, wake);
