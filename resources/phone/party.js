// All that is not the play of the cards. The computer sends the words, and with each button the message that it sends.

import { button, element } from "./dom.js";
import { asking, lobby, wayIn, who } from "./joining.js";
import { offered, portrait, steady } from "./offers.js";
import { pad } from "./pad.js";
import { podium } from "./podium.js";

export const screens = { who, way_in: wayIn, asking, lobby, pad, podium };

export function menu({ menu: offers }, page) {
  const entry = (offer) => button(".main", offer.text, () => {
    if (offer.sure) {
      page.openSheet(offer.text, () => [element("p.detail", {}, offer.sure), element("div.stack", {}, offered(".main.danger", offer, page))]);
    } else {
      page.closeSheet();
      page.send(offer.send);
    }
  }, { "data-key": offer.text });
  return offers.length ? [element("div.stack.menu", {}, offers.map(entry))] : [];
}

/** Somebody asks for a seat. It may appear under a finger that is on its way to a card, so it takes no touch at once. */
export function banner({ request }, page) {
  if (!request) return null;
  const key = `request ${request.yes.send.request}`;
  const answer = (kind, offer) => button(kind, offer.text, steady("request", key, 700, () => page.send(offer.send)));
  return element("section.request", { role: "alert", "data-key": key },
    portrait(request.face),
    element("p", {}, element("b", {}, request.title), " ", request.caution),
    element("div.pair", {}, answer(".main", request.no), answer(".main.primary", request.yes)));
}
