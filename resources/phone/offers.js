// The parts that the screens round a game share.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";

const SETTLING = 300; // milliseconds: a touch that follows a change as fast as this is half of a double tap
const shown = new Map();

/** An action that counts only once `key` has been in its `place` for so many milliseconds. */
export function steady(place, key, delay, action) {
  if (shown.get(place)?.key !== key) shown.set(place, { key, since: performance.now() });
  return () => performance.now() - shown.get(place).since >= delay && action();
}

export function offered(kind, offer, page, content = offer.text, attributes = {}) {
  const send = () => {
    page.closeSheet();
    page.send(offer.send);
  };
  return button(kind, content, send, { "data-key": JSON.stringify(offer.send), ...attributes });
}

/** The buttons at the foot of a screen. The first is the golden one. */
export function buttons(screen, offers, page) {
  const key = JSON.stringify([screen.type, offers.map(({ text }) => text)]);
  return element("div.stack", {}, offers.map((offer, index) =>
    button(index ? ".main" : ".main.primary", offer.text, steady("buttons", key, SETTLING, () => page.send(offer.send)))));
}

export function portrait(player, expression = "waiting") {
  return picture(".face", art.face({ ...player, expression }));
}

export function named(player) {
  return [
    portrait(player),
    element("span", {}, element("bdi.name.fit", {}, player.name), player.detail && element("small", {}, player.detail)),
  ];
}

export function note(page) {
  return element("p.note", { role: "alert" }, page.note);
}
