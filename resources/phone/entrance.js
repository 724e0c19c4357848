// The screens before and after the table: the code, waiting, and choosing a name.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { languages } from "./sheets.js";
import { named, say } from "./words.js";

function panel(key, title, note, redraw, ...content) {
  return element("section.entrance", { "data-key": key },
    element("div.middle", {},
      picture(".logo", "icon.svg"),
      element("h1", {}, title),
      element("p.note", { role: "alert" }, note),
      ...content),
    languages(redraw));
}

export function message(title, text, redraw, action) {
  return panel("message", title, "", redraw, element("p", {}, text), action && button(".main.primary", ...action));
}

export function codeForm(note, join, redraw) {
  const onsubmit = (event) => {
    event.preventDefault();
    join(event.target.elements.code.value.replace(/\D/g, ""));
  };
  return panel("code", say("codeTitle"), note, redraw,
    element("form", { onsubmit },
      element("label", { for: "code" }, say("codeLabel")),
      element("input", { id: "code", inputmode: "numeric", autocomplete: "off", placeholder: "··· ···" }),
      element("button.main.primary", {}, say("join"))));
}

export function lobby({ people, asking }, note, send, redraw) {
  const wanted = people.find(({ person }) => person === asking);
  if (wanted) {
    return panel("asking", say("askingTitle"), "", redraw,
      element("p", { role: "status" }, say("asking", { name: named(wanted) })),
      button(".main", say("cancel"), () => send({ type: "stand" })));
  }
  const name = (each) => button(".person", [
    picture(".face", art.face(each)),
    element("span", {}, element("bdi.name", {}, each.name), " ", each.taken && element("small", {}, say("taken"))),
  ], () => send({ type: "sit", person: each.person }), { flags: { taken: each.taken }, "data-key": each.person });
  return panel("lobby", say("who"), note, redraw, element("p", {}, say("tapName")), element("div.people", {}, people.map(name)));
}
