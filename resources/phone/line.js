// The connection to the computer, made of ordinary requests. Phones drop it whenever the screen locks, so it keeps
// coming back by itself: after any failure there is a new line with a new key, and the computer sends the whole screen.

import { KEY_BYTES, KeyPair, LANE } from "./cipher.js";

const PATIENCE = 4000; // milliseconds, for a request that the computer answers at once
const LONGEST_POLL = 4000 + PATIENCE; // it answers a poll after 4 seconds even if there is no news
const FIRST_RETRY = 150;
const SLOWEST_RETRY = 2000;

/** One key, and the requests that are made with it. */
class Call {
  constructor() {
    Object.assign(this, { ending: new AbortController(), cipher: null, path: "", said: Promise.resolve() });
  }

  get isOver() {
    return this.ending.signal.aborted;
  }

  get isOpen() {
    return this.cipher !== null && !this.isOver;
  }

  end() {
    this.ending.abort();
  }

  async dial() {
    const ours = new KeyPair();
    const answer = await this.post("line", ours.public, PATIENCE);
    this.path = `line/${new TextDecoder().decode(answer.subarray(KEY_BYTES))}`;
    this.cipher = ours.agree(answer.subarray(0, KEY_BYTES));
  }

  /** One request at a time, so that they arrive in the order in which they are counted. */
  say(message) {
    const sealed = this.cipher.seal(LANE.say, JSON.stringify(message));
    this.said = this.said.then(() => this.post(`${this.path}/say`, sealed, PATIENCE)).catch(() => this.end());
  }

  /** An empty message. Without it, the computer may need some seconds to notice. */
  sayGoodbye() {
    const body = this.cipher.seal(LANE.say, "");
    fetch(`${this.path}/say`, { method: "POST", body, keepalive: true }).catch(() => {});
    this.end();
  }

  async news() {
    const sealed = await this.post(`${this.path}/poll`, this.cipher.seal(LANE.poll, ""), LONGEST_POLL);
    return this.cipher.unseal(LANE.news, sealed).split("\n").filter(Boolean).map((text) => JSON.parse(text));
  }

  async post(path, body, patience) {
    const timer = setTimeout(() => this.end(), patience);
    try {
      const answer = await fetch(path, { method: "POST", body, signal: this.ending.signal });
      if (!answer.ok) throw new Error(answer.statusText);
      return new Uint8Array(await answer.arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  }
}

export class Line {
  /** `hello` gives the first message of each connection. `heard` gets messages, and `lost` each loss. */
  constructor({ hello, heard, lost }) {
    Object.assign(this, { hello, heard, lost, call: null, retry: FIRST_RETRY, timer: null });
    const wake = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    addEventListener("pagehide", () => this.call?.isOpen && this.call.sayGoodbye());
  }

  async open() {
    this.close();
    const call = (this.call = new Call());
    await call.dial().then(() => call.say(this.hello()), () => call.end());
    while (!call.isOver) {
      const news = await call.news().catch(() => call.end());
      for (const message of news ?? []) if (call === this.call) this.take(message);
    }
    if (call !== this.call) return;
    this.timer = setTimeout(() => this.open(), this.retry);
    this.retry = Math.min(2 * this.retry, SLOWEST_RETRY);
    this.lost();
  }

  close() {
    clearTimeout(this.timer);
    this.call?.end();
    this.call = null;
  }

  /** Without a connection, the message is lost. */
  send(message) {
    if (this.call?.isOpen) this.call.say(message);
  }

  /** A poll can look open long after the Wi-Fi has gone. Only a new request shows whether the line still stands. */
  check() {
    if (this.call?.isOver) this.open();
    else this.send({ type: "ping" });
  }

  take(message) {
    this.retry = message.type === "dismissed" ? SLOWEST_RETRY : FIRST_RETRY;
    try {
      this.heard(message);
    } catch (error) {
      setTimeout(() => { throw error; }); // it is reported, and the next message still arrives
    }
  }
}
