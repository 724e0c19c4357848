// Who sits where: the screens and controls that are not the game itself.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { message, panel } from "./entrance.js";
import { tr } from "./words.js";

export const screens = {
  waiting: () => [message(tr("You are in"), tr("Start a game on the computer. It will appear here by itself."))],
  lobby({ people, asking }, page) {
    const wanted = people.find(({ person }) => person === asking);
    if (wanted) {
      return [panel("asking", tr("Look at the computer"), "",
        element("p", { role: "status" }, tr("Press “Allow” there to play as {name} on this phone.", wanted)),
        button(".main", tr("Cancel"), () => page.send({ type: "stand" })))];
    }
    const name = (each) => button(".person", [
      picture(".face", art.face(each)),
      element("span", {}, element("bdi.name", {}, each.name), " ", each.taken && element("small", {}, tr("Already playing"))),
    ], () => page.send({ type: "sit", person: each.person }), { flags: { taken: each.taken }, "data-key": each.person });
    return [panel("lobby", tr("Who are you?"), page.note, element("div.people", {}, people.map(name)))];
  },
};

export function menu(screen, page) {
  if (screen.type !== "table") return [];
  return [element("div.choice", {}, button("", tr("Give up this seat"), () => page.send({ type: "stand" })))];
}

export function banner() {
  return null;
}
