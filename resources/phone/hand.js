// What a move is chosen from: the cards in the hand, and the keys for a bid.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { tr } from "./words.js";

export function hand(table, turn, act, { card, large, perRow, rows, row, lift, height }) {
  const [back, front] = [table.hand.slice(0, -perRow), table.hand.slice(-perRow)];
  const attributes = { "data-key": "hand", role: "group", "aria-label": tr("Your cards") };
  return element("div.hand", { ...attributes, flags: { large }, sizes: { card, row, lift, height } },
    (rows > 1 ? [back, front] : [front]).map((cards) =>
      element("div.row", {}, cards.map((code) => heldCard(table, code, large, turn, act)))));
}

function heldCard(table, code, large, turn, act) {
  const isTrump = code[0] === table.trump;
  const barred = table.asked && !table.bidding && !table.legal.includes(code);
  const name = [table.names[code], isTrump && tr("trump"), barred && tr("not allowed")].filter(Boolean).join(", ");
  return button(".held", [picture(".card", art.card(code, large)), isTrump && element("span.star")], () => act.choose(code), {
    flags: { barred },
    "data-key": code,
    "aria-label": name,
    "aria-pressed": turn.chosen === code,
  });
}

export function keys(table, turn, act, { columns, height }) {
  const key = (_, bid) => {
    const barred = !table.legal.includes(bid);
    return button(".key.fit", element("span", {}, String(bid)), () => act.choose(bid), {
      flags: { barred },
      "aria-label": barred ? `${bid}, ${tr("not allowed")}` : null,
      "aria-pressed": turn.chosen === bid,
    });
  };
  const attributes = { "data-key": "bids", role: "group", "aria-label": tr("How many tricks will you take?") };
  return element("div.bids", { ...attributes, "data-columns": columns, sizes: { key: height } },
    Array.from({ length: table.cards + 1 }, key));
}
