// The pictures. They all come in one request, which therefore says nothing about this hand.

import { fetched } from "./fetching.js";

let pack = null; // each picture is a list of the numbers of its lines, since they share most of them
let wanted = "";

function link(name) {
  if (!pack.links.has(name)) {
    const lines = pack.pictures[name].map((number) => pack.lines[number]);
    pack.links.set(name, URL.createObjectURL(new Blob([lines.join("\n")], { type: "image/svg+xml" })));
  }
  return pack.links.get(name);
}

function portraitOf({ avatar, computer, expression = "waiting" }) {
  return `${computer ? "computer" : "person"} ${avatar % art.faceCount(computer)} ${expression}`;
}

export const art = {
  get loaded() {
    return pack !== null;
  },
  /** `code` is null for a card's back. */
  card: (code, large = false) => link(code ? `${large ? "large" : "card"} ${code}` : "back"),
  suit: (letter) => link(`suit ${letter}`),
  faceCount: (computer = false) => pack.faces[computer ? "computer" : "person"],
  face: (player) => link(portraitOf(player)),
  /** From the waist up. `holding` raises an arm to the forehead. */
  figure: (player, holding) => link(`${holding ? "holding" : "figure"} ${portraitOf(player)}`),
};

export async function loadArt(suits, language, loaded) {
  const name = `${suits} ${language}`;
  if (name === wanted) return;
  wanted = name;
  const found = await fetched(`art/${language}`);
  if (name !== wanted) return;
  const count = (kind) => Object.keys(found.pictures).filter((each) => each.match(`^${kind} .* waiting`)).length;
  pack = { ...found, links: new Map(), faces: { person: count("person"), computer: count("computer") } };
  loaded();
}
