// The connection to the computer. Phones drop it whenever the screen locks, so it keeps coming back by itself.

const PING_EVERY = 4000;
const PATIENCE = 5000;
const FIRST_RETRY = 150;
const SLOWEST_RETRY = 2000;

export class Line {
  /** `hello` gives the first message of each connection. `heard` gets messages, and `lost` each loss. */
  constructor({ hello, heard, lost }) {
    Object.assign(this, { hello, heard, lost, socket: null, wanted: false, retry: FIRST_RETRY, timer: null });
    const wake = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
  }

  open() {
    this.close();
    this.wanted = true;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => this.send(this.hello());
    socket.onclose = () => this.dropped();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.retry = message.type === "dismissed" ? SLOWEST_RETRY : FIRST_RETRY;
      this.after(PING_EVERY, () => this.check());
      this.heard(message);
    };
    this.socket = socket;
    this.after(PATIENCE, () => this.dropped());
  }

  close() {
    clearTimeout(this.timer);
    this.wanted = false;
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
  }

  /** Returns whether it could be sent. */
  send(message) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    return isOpen;
  }

  /** A socket can look open long after the Wi-Fi has gone. Only an answer shows that it is. */
  check() {
    if (!this.wanted) return;
    if (!this.socket) this.open();
    else if (this.send({ type: "ping" })) this.after(PATIENCE, () => this.dropped());
  }

  dropped() {
    this.close();
    this.wanted = true;
    this.after(this.retry, () => this.open());
    this.retry = Math.min(2 * this.retry, SLOWEST_RETRY);
    this.lost();
  }

  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
