// The score pad: the round that is being played with real cards, and a number to tap.

import { button, element } from "./dom.js";
import { offered, portrait, steady } from "./offers.js";
import { minus, tr } from "./words.js";

const SETTLING = 450; // milliseconds: the next question takes the place of the last, under the same finger
let chosen = null; // the cell that was tapped, in place of the one that is due

function keyOf(cell) {
  return cell?.send ? JSON.stringify(cell.send) : null;
}

export function pad(screen, page) {
  const tapped = chosen && screen.rows.flatMap(({ cells }) => cells).find((cell) => keyOf(cell) === chosen);
  const open = tapped || (screen.isAwaited && screen.due);
  const cell = (each) => {
    const text = each.number ?? "";
    if (!each.send) return element("td", {}, text);
    const choose = () => {
      chosen = keyOf(each);
      page.redraw();
    };
    return element("td", {}, button("", text, choose, { "aria-label": each.label, "aria-pressed": keyOf(each) === keyOf(open) }));
  };
  const row = (player) => element("tr", { flags: { own: player.you } },
    element("th", { scope: "row" }, element("span", {}, portrait(player), element("bdi.name.fit", {}, player.name))),
    player.cells.map(cell),
    element("td.total", {}, minus(player.total)));
  return [element("section.party.pad", { "data-key": "pad" },
    element("div.lines", { tabindex: "0", role: "group", "aria-label": screen.heading.round },
      element("table", {},
        element("thead", {}, element("tr", {}, element("td"),
          [tr("Bid"), tr("Tricks"), tr("Total")].map((text) => element("th", { scope: "col" }, text)))),
        element("tbody", {}, screen.rows.map(row))),
      element("p.detail", { role: "status" }, screen.sum),
      [screen.absent, screen.last].map((text) => text && element("p.detail", {}, text))),
    element("div.foot", { "data-key": "foot" },
      element("p.note", { role: "alert" }, page.note || screen.trouble),
      open ? keypad(open, screen.cards, page) : element("p.waiting", { role: "status" }, screen.waiting),
      screen.action && offered(".main", screen.action, page)))];
}

function keypad(cell, cards, page) {
  const enter = (number) => steady("keypad", keyOf(cell), SETTLING, () => {
    chosen = null;
    page.send({ ...cell.send, number });
    page.redraw();
  });
  return element("div.keypad", { role: "group", "aria-label": cell.text },
    element("h2", { "aria-live": "polite" }, cell.text),
    element("div", {}, Array.from({ length: cards + 1 }, (_, number) =>
      button("", String(number), enter(number), { "aria-pressed": number === cell.number }))));
}
