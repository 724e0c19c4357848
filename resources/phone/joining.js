// Coming in: who one is, the way into a game that is on, and the lobby.

import { button, element } from "./dom.js";
import { buttons, named, note, offered, portrait } from "./offers.js";
import { tr } from "./words.js";

let chosenFace = null;
let isTyping = false; // the form stays where it is while the list of names changes

function frame(key, ...content) {
  return element(`section.party.${key}`, { "data-key": key }, ...content);
}

function people(offers, page) {
  return element("div.people", {}, offers.map((each) => offered(".person", each, page, named(each))));
}

function nameForm({ text, send, faces, longest }, label, page) {
  const face = faces.find(({ avatar }) => avatar === chosenFace) ?? faces[0];
  const onsubmit = (event) => {
    event.preventDefault();
    const input = event.target.elements.name;
    if (!input.value.trim()) return input.focus();
    input.blur();
    page.closeSheet();
    return page.send({ ...send, name: input.value, avatar: face.avatar });
  };
  const choose = (avatar) => () => {
    chosenFace = avatar;
    page.redraw();
  };
  const field = { name: "name", maxlength: longest, placeholder: label, "aria-label": label, enterkeyhint: "done" };
  return element("form.naming", { onsubmit, "data-key": "naming" },
    element("input", { ...field, autocomplete: "off", autocapitalize: "words", autocorrect: "off", dir: "auto" }),
    element("div.faces", { role: "group", "aria-label": tr("Face") }, faces.map((each) =>
      button("", portrait(each, each === face ? "pleased" : "waiting"), choose(each.avatar),
        { "aria-label": each.name, "aria-pressed": each === face }))),
    element("button.main.primary", {}, text));
}

/** With free names to pick from, the form waits behind a button. */
export function who(screen, page) {
  const form = () => nameForm(screen.form, tr("Your name"), page);
  const typing = button(".main.primary", tr("Type another name"), () => page.openSheet(screen.title, () => [form()]));
  isTyping ||= !screen.hasFreeNames;
  return [frame("who",
    element("h1", {}, screen.title),
    note(page),
    isTyping && form(),
    people(screen.people, page),
    element("div.stack.foot", { flags: { below: isTyping } }, !isTyping && typing, screen.buttons.map((each) => offered(".main", each, page))))];
}

export function wayIn(screen, page) {
  return [frame("greeting",
    portrait(screen.face, "pleased"),
    element("h1", {}, screen.title),
    element("p", {}, screen.text),
    note(page),
    buttons(screen, screen.buttons, page))];
}

export function asking(screen, page) {
  return [frame("greeting",
    portrait(screen.face, "thinking"),
    element("h1", {}, screen.title),
    element("p.sign", {}, screen.sign),
    element("p", { role: "status" }, screen.text),
    element("div.stack", {}, screen.buttons.map((each) => offered(".main", each, page))))];
}

let latest = null; // the lobby, for a sheet that stays open while people come

export function lobby(screen, page) {
  latest = screen;
  isTyping = false;
  const seat = (player) => {
    const attributes = { flags: { own: player.you }, "data-key": player.id };
    if (!player.buttons.length) return element("div.person", attributes, named(player));
    const open = () => page.openSheet(player.name, () =>
      [element("div.stack", {}, player.buttons.map((each) => offered(".main", each, page)))]);
    return button(".person.more", named(player), open, attributes);
  };
  const computers = () => page.openSheet(tr("Add a computer"), () => [people(latest.computers ?? [], page)]);
  const guests = () => page.openSheet(tr("Somebody without a phone"), () =>
    latest.guests ? [people(latest.guests.people, page), nameForm(latest.guests.form, tr("Name"), page)] : []);
  return [frame("lobby",
    element("h1", {}, screen.title),
    element("div.people", {}, screen.players.map(seat)),
    screen.options ? [
      element("div.pair", {},
        screen.computers.length > 0 && button(".main.add", tr("Add a computer"), computers),
        screen.guests && button(".main.add", tr("Somebody without a phone"), guests)),
      ...screen.options.map((each) => option(each, page)),
    ] : element("p.detail", {}, screen.summary),
    element("div.foot", { "data-key": "foot" },
      note(page),
      element("p.waiting", { role: "status" }, screen.waiting),
      buttons(screen, [screen.start, screen.action].filter(Boolean), page)))];
}

function option({ title, buttons: choices }, page) {
  return element("div.option", { role: "group", "aria-label": title, "data-key": title },
    element("h2", {}, title),
    element("div.choice", {}, choices.map((each) =>
      offered("", each, page, [each.text, each.detail && element("small", {}, each.detail)], { "aria-pressed": each.chosen }))));
}
