// @ts-check
// Gets a person's attention: a toast for the eyes, a chime for the ears, and live regions for a screen reader.

import { byId } from "./dom.js";
import { recall, remember } from "./server.js";

const MOST_KEPT = 30;
const NOTES = { turn: [587, 784], race: [988] }; // in hertz
const [LOUDNESS, NOTE_GAP, NOTE_LENGTH] = [0.06, 0.11, 0.25];
let fading = 0;
/** @type {AudioContext | undefined} */
let audio;

const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  element.textContent = text;
  element.className = document.querySelector(".centre.fanned") ? "low" : ""; // columns hang from the top
  clearTimeout(fading);
  fading = setTimeout(() => element.replaceChildren(), 2000 + 40 * text.length);
}

/** @param {string} text */
export function speak(text) {
  const log = byId("spoken");
  log.append(paragraph(text));
  if (log.children.length > MOST_KEPT) log.firstChild?.remove();
}

/**
 * Cuts in on whatever is being read.
 * @param {string} text
 */
export const interrupt = (text) => byId("urgent").replaceChildren(paragraph(text));

export const hasSound = () => recall("sound") !== "off";
export const switchSound = () => remember("sound", hasSound() ? "off" : "on");

/** @param {keyof typeof NOTES} occasion */
export function chime(occasion) {
  if (!audio || !hasSound()) return;
  for (const [at, frequency] of NOTES[occasion].entries()) {
    const start = audio.currentTime + at * NOTE_GAP;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  }
}

// A browser lets a page make sounds only from a tap or a key on, and a phone takes that back when it sleeps.
for (const name of ["click", "keydown"])
  addEventListener(name, () => {
    if (!hasSound() || !document.querySelector(".board, .lobby")) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
