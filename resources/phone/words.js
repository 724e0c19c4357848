// This phone's language, and the page's fixed labels in it. They stand in the one catalogue, as the window's do.

import { fetched } from "./fetching.js";
import { keep, recall } from "./memory.js";

export const LANGUAGES = { en: "English", de: "Deutsch" };
let labels = null;

export function language() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((code) => code in LANGUAGES) ?? "en";
}

export async function loadWords() {
  const wanted = language();
  const found = await fetched(`words/${wanted}`);
  if (wanted === language()) labels = found;
}

export function setLanguage(code) {
  keep("language", code);
  return loadWords();
}

/** `text` is English in double quotes, so that the catalogue finds it. `values.n` fills in %n, and picks the plural. */
export function tr(text, values = {}) {
  const entry = labels?.[text] ?? text;
  const template = Array.isArray(entry) ? entry[values.n === 1 ? 0 : 1] : entry;
  return template.replace("%n", values.n).replace(/\{(\w+)\}/g, (_, name) => isolated(values[name]));
}

/** So that a right-to-left name does not reorder the sentence round it. */
function isolated(value) {
  return typeof value === "number" ? minus(value) : `\u2068${value}\u2069`;
}

export function minus(number) {
  return String(number).replace("-", "−");
}

export function signed(number) {
  return number > 0 ? `+${number}` : minus(number);
}
