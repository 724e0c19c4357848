// "Your turn" for the ear and the hand, and speech for screen readers.

import { element } from "./dom.js";
import { recall } from "./memory.js";

const REMINDER = 20000;
const SPOKEN_LINES = 6;
let audio = null;
let reminder = null;
let owed = false; // a chime could not be heard, because the phone was locked

/** Browsers allow sound only after a touch, and ask for it again after a reload and some after a lock. */
export function watchSound(changed) {
  const resume = () => audio?.resume().catch(() => {});
  addEventListener("click", () => {
    owed = false;
    if (recall("quiet")) return;
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone's silent switch mutes it
    if (!audio && window.AudioContext) {
      audio = new AudioContext();
      audio.onstatechange = () => {
        if (owed) ring();
        changed();
      };
    }
    resume();
  });
  document.addEventListener("visibilitychange", () => document.hidden || resume());
}

export function needsTouch() {
  return Boolean(window.AudioContext) && !recall("quiet") && audio?.state !== "running";
}

export function call() {
  ring();
  remindLater();
}

export function remindLater() {
  clearTimeout(reminder);
  reminder = setTimeout(ring, REMINDER);
}

export function hush() {
  clearTimeout(reminder);
  owed = false;
}

function ring() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 70, 120]);
  owed = needsTouch();
  if (recall("quiet") || audio?.state !== "running") return;
  [659, 880].forEach((pitch, index) => {
    const start = audio.currentTime + 0.13 * index;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

export function speak(text) {
  const log = document.getElementById("spoken");
  log.append(element("p", {}, text));
  while (log.children.length > SPOKEN_LINES) log.firstChild.remove();
}
