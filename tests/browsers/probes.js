// Runs before the page: what tests ask of it, and the mishaps that they arrange.

const drawings = new Map();
const linkTo = URL.createObjectURL;
URL.createObjectURL = (drawing) => {
  const link = linkTo(drawing);
  drawings.set(link, drawing);
  return link;
};

window.probe = {
  /** The SVG that this picture shows. */
  drawing: (selector) => drawings.get(document.querySelector(selector).src).text(),

  /** A point where it can be touched, if it is there and at rest, and the pictures have come. */
  find(selector, text) {
    const found = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
    if (!found || document.getAnimations().some((each) => each.effect.target?.contains(found))) return null;
    if (![...document.images].every((each) => each.complete)) return null;
    found.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = found.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
  },

  keys: (selector) => [...document.querySelectorAll(selector)].map((each) => each.dataset.key),

  /** What is wider than the screen, or is a picture that has not come. */
  strays: () => [...document.querySelectorAll("#screen *, #banner *, #sheet *")]
    .filter((each) => (!each.closest(".rounds, .hand, .foreheads") && each.getBoundingClientRect().right > innerWidth + 1)
      || (each.complete && !each.naturalWidth))
    .map((each) => `${each.tagName} ${each.className} ${each.textContent.slice(0, 60)}`),

  setTextSize(percent) {
    localStorage.textSize = percent;
    dispatchEvent(new Event("resize"));
  },

  /** What is said on the line in use goes nowhere. */
  loseWifi() {
    const post = fetch;
    let dead;
    window.fetch = (path, options) => path.endsWith("/say") && path === (dead ??= path)
      ? new Promise((_, fail) => options.signal.addEventListener("abort", fail))
      : post(path, options);
  },

  /** All of these are touched in the same instant. */
  palm(selectors) {
    const clock = performance.now;
    const instant = clock();
    performance.now = () => instant;
    for (const each of selectors) document.querySelector(each).click();
    performance.now = clock;
  },

  countTones() {
    this.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.probe.tones++;
      window.probe.audio = this.context;
      start.call(this, when);
    };
  },
};
