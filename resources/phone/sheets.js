// What slides over the screen: the scores, the rules, and this phone's settings.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { keep, recall } from "./memory.js";
import { language, LANGUAGES, minus, signed, tr } from "./words.js";

const TEXT_SIZES = [100, 150, 200];

export function textSize() {
  return TEXT_SIZES.find((size) => size >= recall("textSize")) ?? TEXT_SIZES[0];
}

export function sheet(title, content, close) {
  const onclick = (event) => {
    if (event.target === event.currentTarget) close();
  };
  return element("div.shade", { onclick, "data-key": title },
    element("section.sheet", { role: "dialog", "aria-modal": "true", "aria-label": title },
      element("div.content", { tabindex: "0" }, element("h2", {}, title), ...content),
      button(".main.primary", tr("Close"), close)));
}

export function rules(table) {
  return table.rules.flatMap(({ heading, text, ranks }) =>
    [element("h3", {}, heading), element("p.rule", {}, text), ranks && element("p.rule", {}, ranks)]);
}

export function scores(table) {
  return [
    standings(table),
    table.lastTrick && [element("h3", {}, tr("Last trick")), lastTrick(table)],
    table.sheet.length > 0 && [element("h3", {}, tr("Rounds")), rounds(table)],
  ];
}

function standings({ players, you }) {
  const ranked = [...players].sort((one, other) => (one.place ?? players.length) - (other.place ?? players.length));
  return element("ol.standings", { "aria-label": tr("Standings") }, ranked.map((player) =>
    element("li", { flags: { first: player.place === 1, own: player === players[you] } },
      element("span.place", {}, player.place ? `${player.place}.` : ""),
      picture(".face", art.face({ ...player, expression: "waiting" })),
      element("bdi.name", {}, player.name),
      element("b", { "aria-hidden": "true" }, minus(player.total)),
      element("span.unseen", {}, player.points))));
}

function lastTrick({ lastTrick: { plays, best }, players }) {
  return element("ul.last-trick", { flags: { five: plays.length === 5 } }, plays.map(([seat, code, name]) =>
    element("li", { flags: { best: seat === best } },
      picture(".card", art.card(code, true), name),
      element("bdi.name.fit", {}, players[seat].label),
      seat === best && element("span.unseen", {}, tr("takes the trick")))));
}

/** The names and the totals stay in view while the rounds scroll. */
function rounds({ sheet: lines, players }) {
  const cell = (score) => {
    if (!score) return element("td", {}, "–");
    const { points, hit, text } = score;
    return element("td", { flags: { hit } },
      element("b", {}, signed(points)), " ", element("small", {}, text));
  };
  const head = (player) => element("th", { scope: "col" },
    picture(".face", art.face({ ...player, expression: "waiting" })), element("bdi", {}, player.label));
  return element("div.rounds", { tabindex: "0", role: "group", "aria-label": tr("Rounds") }, element("table", {},
    element("thead", {}, element("tr", {}, element("th", {}, element("span.unseen", {}, tr("Round"))), players.map(head))),
    element("tbody", {}, lines.map((line) =>
      element("tr", {}, element("th", { scope: "row" }, line.round), line.scores.map(cell)))),
    element("tfoot", {}, element("tr", {}, element("th", { scope: "row", "aria-label": tr("Total") }, "Σ"),
      players.map((player) => element("td", {}, minus(player.total)))))));
}

/** Each option is a value, a text, and more attributes. */
function choice(label, options, current, choose, kind = "") {
  return element(`div.choice${kind}`, { role: "group", "aria-label": label }, options.map(([value, text, more]) =>
    button("", text, () => choose(value), { "aria-pressed": value === current, ...more })));
}

function setter(name, page) {
  return (value) => {
    keep(name, value);
    page.redraw();
  };
}

export function textSizes(page) {
  const options = TEXT_SIZES.map((percent) => [percent, "A", { "aria-label": tr("{percent}%", { percent }) }]);
  return choice(tr("Text size"), options, textSize(), setter("textSize", page), ".sizes");
}

export function settings(page) {
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => [lang, name, { lang }]);
  const onOrOff = (label, name, on) => [
    element("h3", {}, label),
    choice(label, [[on, tr("On")], [!on, tr("Off")]], Boolean(recall(name)), setter(name, page)),
  ];
  return [
    element("h3", {}, tr("Text size")),
    textSizes(page),
    onOrOff(tr("Sound when it is my turn"), "quiet", false),
    onOrOff(tr("Keep the screen on"), "awake", true),
    element("h3", {}, tr("Language")),
    choice(tr("Language"), languages, language(), page.setLanguage),
  ];
}
