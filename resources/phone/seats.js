// The players in an ordinary round, each with the card that they have put into the trick.

import { art } from "./art.js";
import { element } from "./dom.js";
import { minus, tr } from "./words.js";

const WIDE_PLAQUE = 88;

/** The reader comes last, next to their own hand. */
export function seats(table, [first, ...others], { tile, plaque, spot, card, large }) {
  const attributes = { "data-key": "seats", "aria-label": tr("Players"), flags: { large, roomy: tile >= 120, scored: isScored(table) } };
  const order = table.you === null ? [first, ...others] : [...others, first];
  return element("ul.seats", { ...attributes, sizes: { tile, plaque, spot, card } },
    order.map((seat) => seatTile(table, seat, tile, large)));
}

export function isScored({ step }) {
  return step === "round_over" || step === "game_over";
}

/** Seat, code and name. */
export function playOf(table, seat) {
  return table.trick.plays.find(([player]) => player === seat);
}

export function label(player, width) {
  return width >= WIDE_PLAQUE ? player.wideLabel : player.label;
}

export function seatFlags(table, seat) {
  const { onTurn, out, connected, standIn } = table.players[seat];
  return { own: seat === table.you, turn: onTurn, best: table.trick.best === seat, out, offline: connected === false && !standIn };
}

export function spokenSeat(table, seat, card) {
  const { name, tag, progress, points } = table.players[seat];
  const parts = [name, card, table.trick.best === seat && tr("winning so far"), tag, progress.text, points];
  return element("span.unseen", {}, parts.filter(Boolean).join(", "));
}

function seatTile(table, seat, width, large) {
  const player = table.players[seat];
  const [, code, cardName] = playOf(table, seat) ?? [];
  const { text, state } = player.progress;
  return element("li.seat", { flags: { ...seatFlags(table, seat), played: code }, "data-key": `seat ${seat}` },
    spokenSeat(table, seat, cardName),
    element("div.spot", { "aria-hidden": "true" },
      code && element("div.laid", { "data-key": code }, element("img.card", { src: art.card(code, large), alt: "" })),
      element("img.face", { src: art.face(player), alt: "", "data-key": "face" }),
      table.trick.best === seat && element("span.tick", { "data-key": "tick" }),
      player.tag && element("span.tag", { "data-key": "tag" }, player.tag)),
    element("div.plaque", { "aria-hidden": "true" },
      element("bdi.name.fit", {}, label(player, width)),
      element("div.tally", {},
        element(`span.pill.fit.${state}`, { flags: { empty: !text } }, text || "–"),
        element("span.total.fit", {}, minus(player.total)))));
}
