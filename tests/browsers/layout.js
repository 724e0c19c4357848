// Runs before the page: the measures of the table.

/** What is wrong with the table, and how large its ranks and its question are. */
window.probe.layout = () => {
  const flaws = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => `${node.className} ${node.textContent}`;
  /** Whether a finger or an eye meets the node at this share of the width and height of `within`. */
  const meets = (node, x, y, within = box(node)) =>
    node.contains(document.elementFromPoint(within.left + x * within.width, within.top + y * within.height));

  for (const scroller of [document.documentElement, document.body]) {
    if (scroller.scrollWidth > innerWidth || scroller.scrollHeight > innerHeight) flaws.push("it scrolls");
  }
  const needed = document.querySelector(".asked") ? [".trump", ".own .face", ".own .name", ".prompt", ".key, .held", ".main"] : [];
  flaws.push(...needed.filter((each) => !all(each).some((node) => box(node).height)).map((each) => `missing: ${each}`));
  const parts = all(".trump, .table h1, .tool, .seat, .figure, .prompt, .key, .hand, .table > .main");
  parts.forEach((part, index) => {
    const { left, top, right, bottom } = box(part);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) flaws.push(`out of view: ${name(part)}`);
    for (const other of parts.slice(0, index)) {
      const across = Math.min(right, box(other).right) - Math.max(left, box(other).left);
      const down = Math.min(bottom, box(other).bottom) - Math.max(top, box(other).top);
      if (across > 1 && down > 1) flaws.push(`${name(part)} covers ${name(other)}`);
    }
  });
  for (const button of all(".asked .table button:not(.blank)")) {
    const { width, height } = box(button);
    if (width < 30 || height < 38 || !meets(button, 0.5, 0.5)) flaws.push(`hard to tap: ${name(button)} ${width}×${height}`);
  }
  for (const text of all(".table .fit")) {
    if (text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 1) flaws.push(`cut off: ${name(text)}`);
  }
  for (const heading of all(".table header h1 > span")) {
    if (box(heading).height > 2.5 * parseFloat(getComputedStyle(heading).fontSize)) flaws.push(`it wraps: ${name(heading)}`);
  }
  for (const face of all(".table .face")) if (box(face).width < 20) flaws.push(`a face of ${box(face).width}`);
  const names = all(".table .name").map((each) => each.textContent);
  if (new Set(names).size < names.length) flaws.push(`names repeat: ${names}`);
  if (/undefined|NaN|\{\w+\}/.test(document.body.textContent)) flaws.push(document.body.textContent);

  // The height of a rank, and the lower right corner of the index, as shares of the card's width in the drawings.
  const INDEX = { usual: [0.204, 0.2, 0.42], large: [0.388, 0.3, 0.74] };
  const rank = (selector) => Math.min(999, ...all(selector).map((card) => {
    const [height, x, y] = INDEX[card.closest(".large") ? "large" : "usual"];
    const shown = card.closest(".held, .laid, .shown");
    if (!card.closest(".shown") && !meets(shown, x, y / 1.4, box(card))) flaws.push(`an index is hidden: ${name(shown)}`);
    return Math.round(height * card.width);
  }));
  const question = parseFloat(getComputedStyle(document.querySelector(".prompt")).fontSize);
  return { flaws, sizes: { hand: rank(".held .card"), table: rank(".laid .card, .shown:not(.hidden) .card"), question } };
};

/** The rank's height in the hand and on the table for each text size, at every table that there can be. */
window.probe.ranks = async (width, height) => {
  const { geometry } = await import("/geometry.js");
  const rank = ({ card, large }) => (large ? 0.388 : 0.204) * card;
  const found = {};
  for (let seats = 2; seats <= 8; seats++) {
    for (let cards = 1; cards <= Math.min(13, 52 / seats); cards++) {
      for (const bidding of [true, false]) {
        const table = { seats, cards, bidding, keys: bidding, forehead: cards === 1, hand: cards > 1, large: false };
        found[JSON.stringify(table)] = [1, 1.5, 2].map((scale) => {
          const sizes = geometry(width, height, scale, table);
          return { hand: table.hand ? rank(sizes.hand) : 999, table: bidding && table.hand ? 999 : rank(sizes.seats) };
        });
      }
    }
  }
  return found;
};
