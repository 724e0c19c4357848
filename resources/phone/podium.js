// The end of a game: the first three on their steps, everybody else, the evening's total and the awards.

import { element } from "./dom.js";
import { buttons, note, portrait } from "./offers.js";
import { minus } from "./words.js";

export function podium(screen, page) {
  const [first, second, third, ...field] = screen.places;
  const step = (player, side) => player && element(`li.${side}.place-${Math.min(player.place, 3)}`, { flags: { own: player.you } },
    portrait(player, player.place === 1 ? "pleased" : "waiting"),
    element("bdi.name.fit", {}, player.name),
    element("div.step", {}, element("b", {}, `${player.place}.`), " ", element("span", {}, minus(player.total))));
  const other = (player) => element("li", { flags: { own: player.you } },
    element("span.place", {}, `${player.place}.`), portrait(player), element("bdi.name", {}, player.name), element("b", {}, minus(player.total)));
  const award = ({ title, detail, winners, names }) => element("li", {},
    element("span.winners", {}, winners.map((each) => portrait(each, "pleased"))),
    element("p", {}, element("b", {}, title), " ", element("span", {}, `${names}: ${detail}`)));
  return [element("section.party.podium", { "data-key": "podium" },
    element("h1", { role: "status" }, screen.title),
    element("ol.steps", {}, step(first, "middle"), step(second, "left"), step(third, "right")),
    field.length > 0 && element("ol.standings", {}, field.map(other)),
    screen.notes.map((text) => element("p.detail", {}, text)),
    screen.evening && element("ul.awards", { "data-key": "evening" },
      element("li", {}, element("p", {}, element("b", {}, screen.evening.title), " ", element("span", {}, screen.evening.totals)))),
    screen.awards.length > 0 && element("ul.awards", {}, screen.awards.map(award)),
    element("div.foot", { "data-key": "foot" },
      note(page),
      screen.waiting && element("p.waiting", {}, screen.waiting),
      buttons(screen, [...screen.buttons, screen.action].filter(Boolean), page)))];
}
