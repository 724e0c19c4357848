// What a table means for this player, in sentences.

import { cardName, listed, named, say, suitName } from "./words.js";

export function isAsked(table) {
  return table.turn === table.you && (table.step === "bid" || table.step === "play");
}

/** Bid, tricks, points and total in the round that has just ended; null before that, and for those who sat out. */
export function freshScore(table, seat) {
  const line = table.sheet[table.sheet.length - 1];
  return table.step === "round_over" && line?.round === table.round ? line.scores[seat] : null;
}

export function tally(bid, won) {
  return won > bid ? say("tooMany", { count: won - bid }) : say("wonOfBid", { won, bid });
}

/** A headline, and a line to go with it. */
export function prompt(table) {
  const { step, you, players } = table;
  if (step === "game_over") return [winners(table), say("again")];
  if (step === "round_over") return result(table);
  if (table.undone) return [isAsked(table) ? say("yourTurn") : headline(table), say("undone")];
  if (isAsked(table)) {
    return [say("yourTurn"), step === "play" ? goal(table) : say(table.forehead ? "askForehead" : "askBid")];
  }
  const mover = players[table.turn];
  if ((step === "bid" || step === "play") && mover.connected === false) {
    return [say("waitPhone", { name: named(mover) }), say("waitPhoneHelp")];
  }
  const aside = players[you].standIn ? say("standIn") : goal(table);
  return [headline(table), players[you].out ? say("sittingOut") : aside];
}

function headline(table) {
  const { step, you, turn, players, trick } = table;
  if (step === "deal") return say("dealing");
  if (step === "look") return say("look");
  if (step === "trick") return trick.best === you ? say("youTake") : say("takes", { name: named(players[trick.best]) });
  if (table.forehead && !table.bidding) return say("turning");
  if (turn === you && !players[you].standIn) return say("forced");
  return say(table.bidding ? "isBidding" : "isPlaying", { name: named(players[turn]) });
}

function goal({ players, you, forehead, hand }) {
  const { bid, won } = players[you];
  if (bid === null || forehead || hand.length === 0) return "";
  if (bid === won) return won ? say("met") : say("takeNone");
  return say(bid > won ? "need" : "over", { count: Math.abs(bid - won) });
}

function result(table) {
  const score = freshScore(table, table.you);
  if (!score) return [say("roundOver"), ""];
  const [bid, won, points] = score;
  const gain = `${points > 0 ? "+" : ""}${say("points", { count: points })}`;
  return [say(bid === won ? "hit" : "missed", { points: gain }), say("result", { bid, won })];
}

function winners({ players, you }) {
  const first = players.filter((player) => player.place === 1);
  if (first.length === 1 && first[0] === players[you]) return say("youWin");
  return say("wins", { names: listed(first), count: first.length });
}

/** Why this bid or card cannot be chosen now; empty if it can. */
export function objection(table, move) {
  if (!isAsked(table)) return say(table.players[table.you].standIn ? "standIn" : "notYet");
  if (table.legal.includes(move)) return "";
  if (typeof move === "number") return say("hooked", { bid: move, cards: table.cards });
  if (table.bidding) return say("bidFirst");
  const [led] = table.trick.plays[0][1];
  return say(table.legal[0][0] === led ? "mustFollow" : "mustTrump", { suit: suitName(led) });
}

/** For a screen reader: what has happened between two tables, and what is wanted now. */
export function news(before, table) {
  const lines = [];
  if (before?.round === table.round && before.players.length === table.players.length) {
    table.players.forEach((player, seat) => {
      if (player.bid === null || before.players[seat].bid !== null) return;
      const tricks = say("tricks", { count: player.bid });
      lines.push(say(seat === table.you ? "youBid" : "bids", { name: named(player), tricks }));
    });
    for (const [seat, card] of table.trick.plays) {
      if (before.trick.plays.some(([, old]) => old === card)) continue;
      lines.push(say(seat === table.you ? "youPlay" : "plays", { name: named(table.players[seat]), card: cardName(card) }));
    }
  } else {
    lines.push(`${say("round", table)}. ${table.trump ? `${say("trump")}: ${suitName(table.trump)}` : say("noTrump")}.`);
  }
  const matters = isAsked(table) || ["look", "trick", "round_over", "game_over"].includes(table.step);
  if (matters && before?.question !== table.question) lines.push(prompt(table).join(" "));
  return lines;
}
