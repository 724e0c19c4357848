// The pictures. The whole pack comes in one request, which therefore says nothing about this hand.

const RETRY = 1500;
let pictures = null;
let wanted = "";

export const art = {
  get loaded() {
    return pictures !== null;
  },
  card: (code) => pictures.cards[code],
  suit: (letter) => pictures.suits[letter],
  face({ avatar, computer }) {
    const faces = computer ? pictures.computers : pictures.people;
    return faces[avatar % faces.length];
  },
};

export async function loadArt(pack, language, loaded) {
  const name = `${pack} ${language}`;
  if (name === wanted) return;
  wanted = name;
  while (name === wanted) {
    try {
      const drawings = await (await fetch(`art/${language}`)).json();
      if (name === wanted) pictures = linked(drawings);
      break;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
  loaded();
}

function linked(drawings) {
  if (typeof drawings === "string") return URL.createObjectURL(new Blob([drawings], { type: "image/svg+xml" }));
  if (Array.isArray(drawings)) return drawings.map(linked);
  return Object.fromEntries(Object.entries(drawings).map(([name, each]) => [name, linked(each)]));
}
