// The frame of every screen but the table, and the screens before one is in.

import { button, element, picture } from "./dom.js";
import { textSizes } from "./sheets.js";
import { tr } from "./words.js";

/** `idle` asks for the touch that sound needs. A screen with a heading needs the room of the text sizes for it. */
export function topBar(screen, page, idle, open) {
  const { heading } = screen ?? {};
  const tool = (name, label, sign = "") =>
    button(`.tool.${name}`, element("span", {}, sign), () => open(name), { "aria-label": label });
  return element("header.bar", { "data-key": "bar" },
    heading
      ? element("h1.fit", {}, element("span", {}, element("b", {}, heading.round), " ", idle || heading.detail))
      : [textSizes(page), element("p.fit", {}, element("span", {}, idle))],
    screen?.rules && tool("rules", tr("The rules"), "?"),
    screen?.scores && tool("scores", tr("Scores")),
    tool("settings", tr("Menu")));
}

/** A title and a few things in the middle of the screen. */
export function panel(key, title, note, ...content) {
  return element("section.entrance", { "data-key": key },
    picture(".logo", "icon.svg"),
    element("h1", {}, title),
    element("p.note", { role: "alert" }, note),
    ...content);
}

export function message(title, text, action) {
  return panel("message", title, "", element("p", {}, text), action && button(".main.primary", ...action));
}

export function codeForm(note, join) {
  const digits = (input) => input.value.replace(/\D/g, "");
  const onsubmit = (event) => {
    event.preventDefault();
    join(digits(event.target.elements.code));
  };
  // An iPhone's number keys have no Return, and cover the button.
  const oninput = ({ target }) => digits(target).length === 6 && join(digits(target));
  return panel("code", tr("Join the table"), note,
    element("form", { onsubmit },
      element("label", { for: "code" }, tr("Type the six-digit code that the computer shows.")),
      element("input", { id: "code", inputmode: "numeric", autocomplete: "off", placeholder: "··· ···", oninput }),
      element("button.main.primary", {}, tr("Come in"))));
}
