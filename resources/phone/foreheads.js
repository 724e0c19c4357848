// The forehead round: everybody sits round the table with a card above their eyes, and then puts it down.

import { art } from "./art.js";
import { element } from "./dom.js";
import { isScored, label, playOf, seatFlags, spokenSeat } from "./seats.js";
import { tr } from "./words.js";

export function foreheads(table, order, { places, large, ...sizes }) {
  return element("ul.foreheads", { "data-key": "foreheads", "aria-label": tr("Players"), flags: { large }, sizes },
    order.map((seat, index) => figure(table, seat, places[index], sizes.size, large)));
}

function figure(table, seat, [x, y], width, large) {
  const player = table.players[seat];
  const [, played, playedName] = playOf(table, seat) ?? [];
  const seen = table.foreheads[seat] ?? null;
  const spoken = playedName ?? (seen ? table.names[seen] : tr("a card that you cannot see"));
  const { text, state } = player.progress;
  const holds = !played && !player.out;
  const flags = { ...seatFlags(table, seat), down: played };
  return element("li.figure", { flags, sizes: { x, y }, "data-key": `seat ${seat}` },
    spokenSeat(table, seat, !player.out && spoken),
    element("div.body", { "aria-hidden": "true" },
      element("img.face", { src: art.figure(player, holds), alt: "" }),
      // Both sides are always there, so that the reader's own card can turn over as it comes down.
      !player.out && element("div.shown", { flags: { hidden: !played && !seen }, "data-key": "card" },
        element("div.back", {}, element("img", { src: art.card(null), alt: "" }), element("span", {}, "?")),
        element("img.card", { src: art.card(played ?? seen, large), alt: "" }),
        table.trick.best === seat && element("span.tick")),
      holds && element("img.paw", { src: art.figure(player, true), alt: "", "data-key": "paw" }),
      player.bid !== null && element(`span.bubble.${state}`, { "data-key": "bubble" }, String(player.bid)),
      player.tag && element("span.tag", { "data-key": "tag" }, player.tag),
      isScored(table) && !player.out && element(`span.gain.${state}`, { "data-key": "gain" }, text)),
    element("bdi.name.fit", { "aria-hidden": "true" }, label(player, width)));
}
