// The part under the thumb: what is wanted, the hand, the bids, and the one button that makes a move.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { freshScore, isAsked, objection, prompt } from "./narration.js";
import { cardName, listed, say } from "./words.js";

const CARDS_IN_A_ROW = 7;
const GO_ON = { round_over: "nextRound", look: "turnCards", trick: "goOn" };

/** `turn` has what is chosen, what is on its way, and the last objection. `act` has what a touch can do. */
export function dock(table, turn, act) {
  const [headline, line] = prompt(table);
  const score = freshScore(table, table.you);
  const isOver = table.step === "game_over";
  const flags = { asked: isAsked(table), hit: score && score[0] === score[1], objecting: turn.note };
  const isBidding = isAsked(table) && table.bidding;
  return element("section.dock", { "data-key": "dock", flags: { bidding: isBidding } },
    element("div.prompt", { flags, "data-key": "prompt" }, element("h2", {}, headline), element("p", {}, turn.note || line)),
    !isOver && hand(table, turn, act),
    isBidding && bids(table, turn, act),
    !isOver && mainButton(table, turn, act));
}

function hand(table, turn, act) {
  if (table.forehead && table.bidding && !table.players[table.you].out) {
    return element("p.aside", { "data-key": "aside" }, say("forehead"));
  }
  if (table.forehead || table.step === "round_over" || table.players[table.you].out) return null;
  // The number of rows follows the deal, so that the cards do not jump about as the hand gets smaller.
  const length = table.cards > CARDS_IN_A_ROW ? Math.ceil(table.cards / 2) : table.cards;
  const rows = [table.hand.slice(0, -length), table.hand.slice(-length)].slice(table.cards > length ? 0 : 1);
  const attributes = { "data-key": "hand", "data-rows": rows.length, role: "group", "aria-label": say("hand") };
  return element("div.hand", attributes,
    rows.map((row) => element("div.row", {}, row.map((card) => handCard(table, card, turn, act)))));
}

function handCard(table, card, turn, act) {
  const isTrump = card[0] === table.trump;
  const barred = isAsked(table) && !table.bidding && !table.legal.includes(card);
  const name = [cardName(card), isTrump && say("trump"), barred && say("notAllowed")].filter(Boolean).join(", ");
  return button(".held", [picture(".card", art.card(card)), isTrump && element("span.star")], () => act.choose(card), {
    flags: { barred },
    "data-key": card,
    "aria-label": name,
    "aria-pressed": turn.chosen === card,
  });
}

function bids(table, turn, act) {
  const keys = Array.from({ length: table.cards + 1 }, (_, bid) => {
    const barred = Boolean(objection(table, bid));
    return button(".key", String(bid), () => act.choose(bid), {
      flags: { barred },
      "aria-label": say("tricks", { count: bid }) + (barred ? `, ${say("notAllowed")}` : ""),
      "aria-pressed": turn.chosen === bid,
    });
  });
  const rows = Math.ceil(keys.length / CARDS_IN_A_ROW);
  const attributes = { "data-key": "bids", "data-columns": Math.ceil(keys.length / rows) };
  return element("div.bids", { ...attributes, role: "group", "aria-label": say("askBid") }, keys);
}

/** It is always there, so that nothing moves under a finger, and a screen reader's focus can stay on it. */
function mainButton(table, turn, act) {
  const [text, action] = mainAction(table, turn, act);
  return button(".main", text, action ?? (() => {}), {
    flags: { primary: action, blank: !text },
    "data-key": "main",
    "aria-disabled": !action,
    "aria-hidden": text ? null : "true",
    tabindex: text ? null : "-1",
  });
}

function mainAction(table, { chosen, sent }, act) {
  const { goingOn, players } = table;
  if (sent) return [say("sending")];
  if (players[table.you].standIn && !goingOn) return [say("resume"), act.resume];
  if (goingOn && !goingOn.ready) return [say(GO_ON[table.step]), act.ready];
  if (goingOn) {
    const names = listed(goingOn.missing.map((seat) => players[seat]));
    return [names ? say("waitFor", { names }) : say("inAMoment")];
  }
  if (!isAsked(table)) return [""];
  if (chosen === null) return [say(table.bidding ? "pickBid" : "pickCard")];
  const text = table.bidding ? say("bid", { tricks: say("tricks", { count: chosen }) }) : say("play", { card: cardName(chosen) });
  return [text, act.confirm];
}
