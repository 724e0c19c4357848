// Keeps the screen on, for those who choose it. Plain http has no Wake Lock, but a playing video with sound does it.

import { element } from "./dom.js";
import { recall } from "./memory.js";

const FRAME_EVERY = 1000;
let film = null;

function silentFilm() {
  const canvas = element("canvas", { width: 16, height: 16 });
  const paint = () => canvas.getContext("2d").fillRect(0, 0, 16, 16);
  paint();
  const sound = new AudioContext();
  const silence = sound.createMediaStreamDestination().stream.getAudioTracks();
  const video = element("video.unseen", { playsinline: "", "aria-hidden": "true", disableremoteplayback: "" });
  video.srcObject = new MediaStream([...canvas.captureStream().getVideoTracks(), ...silence]);
  document.body.append(video);
  setInterval(() => video.paused || paint(), FRAME_EVERY);
  requestAnimationFrame(paint);
  return video;
}

/** It can only start in a touch, so every touch renews it. */
export function stayAwakeIfChosen() {
  const follow = () => {
    if (recall("awake")) (film ??= silentFilm()).play().catch(() => {});
    else film?.pause();
  };
  addEventListener("click", follow);
  document.addEventListener("visibilitychange", () => film && !document.hidden && follow());
}
