// The language of this phone, and the game's things in it.

import { keep, recall } from "./memory.js";
import de from "./words-de.js";
import en from "./words-en.js";

const CATALOGUES = { en, de };
export const LANGUAGES = { en: "English", de: "Deutsch" };
let germanSuits = false;

export function language() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((code) => code in CATALOGUES) ?? "en";
}

export function setLanguage(code) {
  keep("language", code);
}

export function setSuits(suits) {
  germanSuits = suits === "german";
}

/** An entry is a text with {placeholders}, or a pair of them for `count` 1 and any other. */
export function say(key, values = {}) {
  const entry = CATALOGUES[language()][key];
  const text = Array.isArray(entry) ? entry[Math.abs(values.count) === 1 ? 0 : 1] : entry;
  return text.replace(/\{(\w+)\}/g, (_, name) => (typeof values[name] === "number" ? minus(values[name]) : values[name]));
}

/** Isolated, so that a right-to-left name does not reorder the sentence round it. */
export function named(player) {
  return `\u2068${player.name}\u2069`;
}

export function listed(players) {
  return new Intl.ListFormat(language()).format(players.map(named));
}

export function suitName(letter) {
  return say(germanSuits ? `germanSuit${letter}` : `suit${letter}`);
}

export function cardName([suit, rank]) {
  const court = germanSuits && "JQ".includes(rank) ? `germanRank${rank}` : `rank${rank}`;
  return say("card", { suit: suitName(suit), rank: /\d/.test(rank) ? rank : say(court) });
}

export function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

export function minus(number) {
  return String(number).replace("-", "−");
}

export function signed(number) {
  return number > 0 ? `+${number}` : minus(number);
}
