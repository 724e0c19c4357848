// What slides over the table: the scores, and this phone's settings.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { keep, recall } from "./memory.js";
import { tally } from "./narration.js";
import { standings } from "./seats.js";
import { cardName, language, LANGUAGES, named, say, setLanguage, signed } from "./words.js";

const TEXT_SIZES = [100, 125, 150, 200];

export function textSize() {
  return recall("textSize") ?? TEXT_SIZES[0];
}

function sheet(title, close, ...content) {
  return [
    element("div.content", { tabindex: "0", role: "group", "aria-label": title, "data-key": title },
      element("h2", { id: "sheet-title" }, title), ...content),
    button(".main.primary", say("close"), close),
  ];
}

export function scores(table, close) {
  return sheet(say("scores"), close,
    standings(table),
    table.lastTrick && [element("h3", {}, say("lastTrick")), lastTrick(table)],
    table.sheet.length > 0 && [element("h3", {}, say("rounds")), rounds(table), element("p.key", {}, say("sheetKey"))]);
}

function lastTrick({ lastTrick: { plays, best }, players }) {
  return element("ul.last-trick", {}, plays.map(([seat, card]) =>
    element("li", { flags: { best: seat === best } },
      picture(".card", art.card(card), cardName(card)),
      element("bdi.name", {}, players[seat].name),
      seat === best && element("span.unseen", {}, say("takesIt")))));
}

function rounds({ sheet: lines, players }) {
  const cell = (score) => {
    if (!score) return element("td", {}, "–");
    const [bid, won, points] = score;
    return element("td", { flags: { hit: bid === won } },
      element("b", {}, signed(points)), " ", element("small", {}, tally(bid, won)));
  };
  const heads = players.map((player) => element("th", { scope: "col" }, picture(".face", art.face(player), player.name)));
  return element("div.rounds", { tabindex: "0", role: "group", "aria-label": say("rounds") }, element("table", {},
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, element("small", {}, say("roundColumn"))), heads)),
    element("tbody", {}, lines.map((line) =>
      element("tr", {}, element("th", { scope: "row" }, line.round), line.scores.map(cell))))));
}

function choice(label, options, current, choose) {
  return element("div.choice", { role: "group", "aria-label": label }, options.map(([value, text, lang]) =>
    button("", text, () => choose(value), { "aria-pressed": value === current, lang })));
}

export function languages(redraw) {
  const options = Object.entries(LANGUAGES).map(([code, name]) => [code, name, code]);
  return choice(say("language"), options, language(), (code) => {
    setLanguage(code);
    redraw();
  });
}

/** Giving up the seat takes two touches: `leaving` says that the first has been made. */
export function settings(table, { leaving, leave, close, redraw }) {
  const setter = (name) => (value) => {
    keep(name, value);
    redraw();
  };
  const sizes = TEXT_SIZES.map((number) => [number, say("percent", { number })]);
  return sheet(say("settings"), close,
    element("h3", {}, say("language")),
    languages(redraw),
    element("h3", {}, say("textSize")),
    choice(say("textSize"), sizes, textSize(), setter("textSize")),
    element("h3", {}, say("sound")),
    choice(say("sound"), [[false, say("on")], [true, say("off")]], Boolean(recall("quiet")), setter("quiet")),
    element("h3", {}, say("seatOf", { name: named(table.players[table.you]) })),
    element("div.choice", {}, button("", say(leaving ? "leaveSure" : "leave"), leave, { flags: { danger: leaving } })));
}
