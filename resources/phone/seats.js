// The upper part of the table: round and trump, and every player with their card.

import { art } from "./art.js";
import { button, element, picture } from "./dom.js";
import { freshScore, tally } from "./narration.js";
import { capital, cardName, minus, named, say, signed, suitName } from "./words.js";

const MOVING_STEPS = ["bid", "play", "think", "forced"];

export function header(table, open) {
  const bids = table.players.filter((player) => player.bid !== null).map((player) => player.bid);
  const total = bids.reduce((sum, bid) => sum + bid, 0);
  const detail = bids.length ? say("tricksBid", { bids: total, cards: table.cards }) : say("cardsEach", { count: table.cards });
  const title = element("h1", { "aria-label": say("round", table) }, say("roundShort", table));
  const facts = [trump(table), element("div.round", {}, title, element("p", {}, detail))];
  return element("header", { "data-key": "header" },
    table.step === "game_over" ? element("h1", {}, say("gameOver")) : facts,
    element("nav", {},
      button(".tool.scores", element("span.bars"), () => open("scores"), { "aria-label": say("scores") }),
      button(".tool.settings", element("span.dots"), () => open("settings"), { "aria-label": say("settings") })));
}

function trump({ trump: suit, turned }) {
  if (!suit) return element("p.trump", {}, element("b", {}, say("noTrump")));
  return element("p.trump", {},
    picture(".sign", art.suit(suit)),
    element("span", {}, element("small", {}, say("trump")), " ", element("b", {}, capital(suitName(suit)))),
    turned && picture(".turned", art.card(turned), say("turned", { card: cardName(turned) })));
}

/** Clockwise from this player's left, so that the reader comes last. */
export function seats(table) {
  const count = table.players.length;
  const order = table.players.map((_, step) => (table.you + 1 + step) % count);
  const playing = order.filter((seat) => !table.players[seat].out);
  const attributes = { "data-key": "seats", "data-count": playing.length, "aria-label": say("players") };
  const flags = { cardless: table.bidding && !table.forehead };
  return element("ul.seats", { ...attributes, flags }, playing.map((seat) => seatTile(table, seat)));
}

function seatTile(table, seat) {
  const player = table.players[seat];
  const card = shownCard(table, seat);
  const isBest = table.trick.best === seat && !(table.forehead && MOVING_STEPS.concat("turn_over").includes(table.step));
  const flags = { own: seat === table.you, turn: seat === table.turn && MOVING_STEPS.includes(table.step), best: isBest };
  const tag = tagOf(table, seat, isBest);
  const total = say("pointsShort", { count: player.total });
  const spoken = [
    seat === table.you ? say("you") : named(player),
    card?.spoken,
    isBest && say("winning"),
    tag,
    player.bid !== null && say("bidAndWon", player),
    say("points", { count: player.total }),
  ];
  return element("li.seat", { flags, "data-key": `seat ${seat}` },
    element("span.unseen", {}, spoken.filter(Boolean).join(", ")),
    element("div.spot", { "aria-hidden": "true", flags: { covered: card } },
      card && element("img.card", { src: art.card(card.code), alt: "", "data-key": card.key, flags: { held: card.held } }),
      element("img.face", { src: art.face(player), alt: "", "data-key": "face" }),
      tag && element("span.tag", { flags: { warning: player.connected === false } }, tag)),
    element("div.plaque", { "aria-hidden": "true" },
      element("bdi.name", {}, seat === table.you ? say("you") : player.name),
      element("span.numbers", {}, progress(table, seat), element("span.total", {}, total))));
}

function shownCard(table, seat) {
  const played = table.trick.plays.find(([player]) => player === seat)?.[1];
  if (played) return { code: played, key: played, spoken: cardName(played) };
  if (!table.forehead) return null;
  const code = table.foreheads[seat];
  const spoken = say("onForehead", { card: code ? cardName(code) : say("unseenCard") });
  return { code: code ?? "back", key: `held ${code}`, held: true, spoken };
}

function tagOf(table, seat, isBest) {
  if (table.players[seat].connected === false && !table.players[seat].standIn) return say("away");
  if (isBest && ["trick", "round_over"].includes(table.step)) return say("takesIt");
  if (table.trick.plays[0]?.[0] === seat) return say("led");
  return table.bidding && seat === table.dealer ? say("dealer") : "";
}

function progress(table, seat) {
  const { bid, won } = table.players[seat];
  const score = freshScore(table, seat);
  if (score) return element("span.pill", { flags: { met: bid === won, over: bid !== won } }, signed(score[2]));
  if (bid === null) return element("span.pill.empty", {}, "–");
  if (table.bidding) return element("span.pill", {}, say("bidTag", { bid }));
  return element("span.pill", { flags: { met: won === bid, over: won > bid } }, tally(bid, won));
}

export function standings({ players, you }) {
  const ranked = [...players].sort((one, other) => one.place - other.place);
  return element("ol.standings", { "data-key": "standings", "aria-label": say("standings") }, ranked.map((player) =>
    element("li", { flags: { first: player.place === 1, own: player === players[you] } },
      element("span.place", {}, `${player.place}.`),
      picture(".face", art.face(player)),
      element("bdi.name", {}, player.name),
      element("b", { "aria-hidden": "true" }, minus(player.total)),
      element("span.unseen", {}, say("points", { count: player.total })))));
}
