// The game's screen: heading, players, what is wanted, the hand, and the one button that makes a move.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { foreheads } from "./foreheads.js";
import { geometry } from "./geometry.js";
import { hand, keys } from "./hand.js";
import { isScored, seats } from "./seats.js";
import { tr } from "./words.js";

const LEAST = 220; // pixels; a hidden page may have no size at all

/**
 * `turn` has what is chosen, whether it is on its way, the last objection, and an `idle` offer for the button.
 * `act` has what a touch can do. `room` has width, height and the text's scale.
 */
export function tableScreen(table, turn, act, room) {
  const own = table.players[table.you];
  const order = seatOrder(table);
  const bids = table.asked && table.bidding;
  const holds = Boolean(own) && !own.out && !table.forehead && !isScored(table);
  const sizes = geometry(Math.max(room.width, LEAST), Math.max(room.height, LEAST), room.scale, {
    seats: order.length,
    cards: table.cards,
    hand: holds,
    keys: bids,
    bidding: table.bidding,
    forehead: table.forehead,
    large: table.style.largeIndices,
  });
  const { wide, promptBySeats, side, header, prompt: promptHeight, button: buttonHeight, line } = sizes;
  return element("div.table", {
    "data-key": "table",
    "data-question": table.question,
    flags: { wide, "prompt-by-seats": promptBySeats, forehead: table.forehead, handless: !holds },
    sizes: { side, header, prompt: promptHeight, button: buttonHeight, line },
  },
  heading(table, act),
  (table.forehead ? foreheads : seats)(table, order, sizes.seats),
  prompt(table, turn),
  bids && keys(table, turn, act, sizes.keys),
  holds && hand(table, turn, act, sizes.hand),
  mainButton(table, turn, act));
}

/** Clockwise from the reader, who is there even when sitting out. */
function seatOrder({ players, you }) {
  const order = players.map((_, step) => ((you ?? 0) + step) % players.length);
  return order.filter((seat) => seat === you || !players[seat].out);
}

function heading({ heading: text, trump, turned }, act) {
  const tool = (name, label, sign = "") =>
    button(`.tool.${name}`, element("span", {}, sign), () => act.open(name), { "aria-label": label });
  return element("header", { "data-key": "header" },
    element("p.trump", {},
      trump
        ? element("span.suit", {}, picture(".pip", art.suit(trump), text.trump), element("span.fit", {}, tr("Trump")))
        : element("span.none.fit", {}, text.trump),
      turned && picture(".turned", art.card(turned, true), text.turned)),
    element("h1.fit", { "aria-label": text.spoken }, element("span", {}, element("b", {}, text.round), " ", text.detail)),
    tool("rules", tr("The rules"), "?"),
    tool("scores", tr("Scores")),
    tool("settings", tr("Menu")));
}

function prompt({ prompt: { headline, line, tone } }, { note }) {
  const text = note ? [element("h2", {}, note)] : [element("h2", {}, headline), line && element("p", {}, line)];
  return element(`div.prompt.fit.${note ? "objecting" : tone}`, { "data-key": "prompt" }, element("div", {}, text));
}

/** It is always there, so that nothing moves under a finger, and a screen reader's focus can stay on it. */
function mainButton(table, turn, act) {
  const [text, action, isPrimary = true] = mainAction(table, turn, act);
  return button(".main.fit", element("span", {}, text), action ?? (() => {}), {
    flags: { primary: action && isPrimary, blank: !text },
    "data-key": "main",
    "aria-disabled": !action,
    "aria-hidden": text ? null : "true",
    tabindex: text ? null : "-1",
  });
}

function mainAction(table, { chosen, sent, idle }, act) {
  const { goingOn, action, waiting } = table;
  if (sent) return [tr("Sending…")];
  if (goingOn && !goingOn.ready) return [goingOn.text, act.ready];
  if (table.asked && chosen === null) return [table.bidding ? tr("Tap a number") : tr("Tap a card")];
  if (table.asked) return [table.confirmations[chosen], act.confirm];
  if (action) return [action.text, () => act.send(action.send)];
  if (goingOn || waiting) return [waiting ?? goingOn.text];
  return idle ? [idle, () => {}, false] : [""];
}
