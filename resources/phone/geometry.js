// Where the table's parts go, in pixels: a pure function of the room, the text size and what is on the table.
// Every part gets a share of the screen and stays in it, so the page never scrolls. Where height is short, cards
// keep their width and show only their top, as in a real hand.

const GAP = 6;
const STEP = 0.5; // between text sizes
const IN_A_ROW = 7; // cards or keys
const CARD_RATIO = 1.4;
// As shares of a card's width: how wide and how high its index is, with the star below a trump's, and the rank alone.
const INDEX = { usual: { width: 0.28, height: 0.66, rank: 0.204 }, large: { width: 0.36, height: 0.8, rank: 0.388 } };
const SMALL_CARD = 76; // a narrower one has the large index
const SHORTEST_SEAT = 64;
const LIFT = 12; // of the chosen card

const between = (least, value, most) => Math.max(least, Math.min(value, most));
const largest = (options, measure) => options.reduce((best, each) => (measure(each) > measure(best) ? each : best));
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** `table` has the number of `seats` and of `cards` dealt, and `hand`, `keys`, `bidding`, `forehead` and `large`. */
export function geometry(width, height, scale, table) {
  const usual = shares(width, height, table, { cards: 1, words: 1, names: 1, handHeight: height });
  if (scale === 1) return usual;
  // The cards come first: words and names grow only as far as leaves every rank as large as it is one size down.
  const smaller = geometry(width, height, scale - STEP, table);
  const parts = table.bidding && !table.forehead ? ["hand"] : ["hand", "seats"];
  const keepsRanks = (sizes) => parts.every((part) => rank(sizes[part]) >= rank(smaller[part]));
  const handHeight = usual.wide ? height : usual.hand.height;
  const wishes = [[scale, scale], [scale, 1], [scale - STEP / 2, 1], [scale - STEP, 1]];
  const tries = wishes.map(([words, names]) => shares(width, height, table, { cards: scale, words, names, handHeight }));
  return tries.find(keepsRanks) ?? smaller;
}

function rank({ card = 0, large }) {
  return card * INDEX[large ? "large" : "usual"].rank;
}

/** `cards`, `words` and `names` say how much each may grow. */
function shares(width, height, table, { cards: scale, words, names, handHeight }) {
  const wide = width > 1.25 * height;
  const grow = Math.sqrt(words);
  const tall = between(1, height / 640, 1.25);
  const header = wide ? 42 : 44 * tall + 6 * (words - 1);
  const button = between(44, 48 * grow * tall, height * 0.105);
  const prompt = between(52, 54 * words * tall, height * (wide ? 0.2 : table.forehead ? 0.125 : 0.15));
  const keyRows = table.keys ? Math.ceil((table.cards + 1) / IN_A_ROW) : 0;
  const key = keyRows > 1 || wide ? between(40, height * 0.075, 56) : button;
  const keys = { columns: Math.ceil((table.cards + 1) / (keyRows || 1)), height: key };
  const keysHeight = keyRows * (key + GAP);
  const line = Math.min(17 * names * tall, Math.max(17, height * 0.04));
  const large = table.large || scale > 1;

  const side = wide ? Math.round(width * (table.hand ? 0.47 : 0.32)) : width; // where the thumb is
  const promptBySeats = wide && table.bidding && table.hand;
  const below = prompt + button + 3 * GAP + (table.forehead ? 0 : keysHeight);
  const free = height - header - below;
  const handRoom = wide ? height - button - keysHeight - (promptBySeats ? 0 : prompt + GAP) : handShare(free, table);
  const hand = table.hand ? handGeometry(side, Math.min(handRoom, handHeight), table.cards, scale, large) : { height: 0 };
  const seatsWidth = wide ? width - side - 2 * GAP : width;
  const seatsHeight = wide ? height - header - GAP - (promptBySeats ? prompt + GAP : 0) : free - hand.height;
  const seats = (table.forehead ? ringGeometry : rowsGeometry)(seatsWidth, seatsHeight, { ...table, large }, names, line);
  return { wide, promptBySeats, side, header, prompt, button, keys, line, hand, seats };
}

function handShare(free, { seats, cards, bidding }) {
  if (seats <= 4) return free * (cards > IN_A_ROW ? 0.62 : 0.52);
  return Math.min(free * (bidding ? 0.48 : 0.4), free - 2 * SHORTEST_SEAT);
}

/** The number of rows follows the deal, so that the cards do not jump about as the hand gets smaller. */
function handGeometry(width, room, cards, scale, wantsLarge) {
  const rows = Math.ceil(cards / IN_A_ROW);
  const perRow = Math.ceil(cards / rows);
  const widest = (index) => Math.min(
    width / (1 + (perRow - 1) * index.width),
    perRow > 1 ? width - (perRow - 1) * Math.min(36, width / (perRow + 1.5)) : width, // a finger needs its strip
    (room - LIFT) / (rows * index.height),
    between(96, width * 0.3, 140) * (1 + 0.3 * (scale - 1)));
  const large = wantsLarge || widest(INDEX.usual) < SMALL_CARD - 10;
  const index = INDEX[large ? "large" : "usual"];
  const card = widest(index);
  const row = card * index.height;
  return { card, large, perRow, rows, row, lift: LIFT, height: Math.min(room, LIFT + (rows - 1) * row + card * CARD_RATIO) };
}

/** Seats as tiles: a spot for the face and the card, above two lines for the name and the bid. */
function rowsGeometry(width, height, table, scale, line) {
  const options = upTo(table.seats).map((columns) => {
    const rows = Math.ceil(table.seats / columns);
    const tile = Math.min(width / columns, 200);
    const plaque = Math.min(2 * line + 4, Math.max(36, 0.5 * (height / rows - GAP)), Math.max(38, 0.6 * tile));
    const room = height / rows - GAP - plaque;
    const whole = Math.min(room / CARD_RATIO, 120);
    const card = Math.min(0.78 * tile, room / INDEX.large.height, Math.max(whole, 50 * scale));
    const spot = Math.min(room, table.bidding ? Math.min(0.8 * tile, 110) : card * CARD_RATIO);
    return { tile, plaque, spot, card, large: table.large || card < SMALL_CARD };
  });
  const legible = options.filter(({ tile }) => tile >= 64);
  return largest(legible, ({ spot, card, tile }) => (table.bidding ? spot : card) + 0.1 * tile);
}

/** Players round the table, as large as they can be without touching. The first is in front, the rest follow clockwise. */
function ringGeometry(width, height, table, scale, line) {
  // The figure's drawing is 1.14 times as high as wide, and the card reaches down to its brow.
  const [card, portrait] = scale > 1 ? [0.8, 0.86] : [0.7, 1];
  const tallness = card * CARD_RATIO + 0.78 * portrait;
  for (let size = Math.min(width / 2, 220); ; size -= 1) {
    const name = Math.min(line + 2, Math.max(17, 0.22 * size));
    const figure = size * tallness + 0.6 * name + 3;
    const [across, down] = [(width - size) / 2, (height - figure) / 2];
    const places = down >= 0 && seatings(table.seats, across / size, down / figure).find(areApart);
    if (!places && size > 20) continue;
    return {
      size, name, figure,
      card: card * size,
      portrait: portrait * size,
      large: table.large || card * size < 1.5 * SMALL_CARD,
      places: (places || []).map(([x, y]) => [across + x * size, down + y * figure]),
    };
  }
}

/** Ways to seat them, the roundest first. A figure is 1 by 1, and may be so far `across` and `down` from the middle. */
function seatings(count, across, down) {
  const each = (place) => Array.from({ length: count }, (_, index) => place(index));
  const oval = (shift) => each((index) => {
    const angle = (2 * Math.PI * (index + shift)) / count;
    return [-across * Math.sin(angle), down * Math.cos(angle)];
  });
  const edge = (shift) => each((index) => alongTheEdge((4 * (across + down) * (index + shift)) / count, across, down));
  const middle = Math.floor(count / 2);
  const arc = each((index) => {
    const x = 1 - (2 * ((index + middle) % count)) / (count - 1);
    return [across * x, Math.min(down, 0.12) * (1 - 2 * x * x)];
  });
  // The front row has an odd number, so that the first is in its middle.
  const front = count > 5 ? 3 : 1;
  const rows = each((index) => {
    const place = (index + (front - 1) / 2) % count;
    if (place < front) return [across * (front > 1 ? 0.8 * (1 - place) : 0), down];
    return [across * ((2 * (place - front)) / Math.max(count - front - 1, 1) - 1), -down];
  });
  return [oval(0), edge(0), oval(0.5), edge(0.5), rows, arc];
}

/** Clockwise round a rectangle, from the middle of its lower side. */
function alongTheEdge(distance, across, down) {
  let [x, y, left] = [0, down, distance];
  for (const [dx, dy, length] of [[-1, 0, across], [0, -1, 2 * down], [1, 0, 2 * across], [0, 1, 2 * down], [-1, 0, across]]) {
    const step = Math.min(left, length);
    [x, y, left] = [x + dx * step, y + dy * step, left - step];
  }
  return [x, y];
}

function areApart(places) {
  return places.every(([x, y], index) =>
    places.slice(0, index).every(([otherX, otherY]) => Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) >= 1));
}
