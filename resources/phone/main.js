// The phone's state, and what changes it. The computer sends a whole screen each time; the page draws the last one.

import { call, hush, needsTouch, remindLater, speak, watchSound } from "./alerts.js";
import { art, loadArt } from "./art.js";
import { stayAwakeIfChosen } from "./awake.js";
import { update } from "./dom.js";
import { codeForm, message, topBar } from "./entrance.js";
import { fitText } from "./fit.js";
import { Line } from "./line.js";
import { keep, recall, token } from "./memory.js";
import { banner, menu, screens } from "./party.js";
import { rules, scores, settings, sheet, textSize } from "./sheets.js";
import { tableScreen } from "./table.js";
import { language, loadWords, setLanguage, tr } from "./words.js";

const SETTLING = 300; // milliseconds in which the main button takes no touch, since that would be half of a double tap
const BLINK = 1200; // a loss of the connection that is shorter goes unmentioned
const PASSING = ["too_fast", "too_slow", "full"]; // dismissals after which it is worth trying again

const state = {
  screen: null, // the last one from the computer
  dismissed: "", // why the computer has hung up, if connecting again would not help
  typedCode: "",
  note: "", // the last refusal or objection, as a sentence
  chosen: null,
  changedAt: 0,
  offlineSince: null,
  sheet: null, // the one that is open: functions for its title and content, and whether it may stay on one's turn
};

const line = new Line({
  hello: () => ({ type: "hello", key: state.typedCode || (recall("secret") ?? ""), token: token(), language: language() }),
  heard,
  lost() {
    state.offlineSince ??= performance.now();
    setTimeout(draw, BLINK);
  },
});

/** What the screens of party.js may use. */
const page = {
  get note() {
    return state.note;
  },
  send(request) {
    state.note = "";
    line.send(request);
  },
  redraw: draw,
  openSheet: (title, content) => openSheet({ title: () => title, content }),
  closeSheet,
  async setLanguage(code) {
    state.note = "";
    line.send({ type: "language", language: code });
    await setLanguage(code);
    draw();
  },
};

// What the computer says

function heard(received) {
  if (received.type === "pong") {
    resend();
  } else if (received.type === "welcome") {
    keep("secret", received.secret);
    Object.assign(state, { typedCode: "", note: "", offlineSince: null });
  } else if (received.type === "dismissed") {
    dismissed(received);
  } else if (received.type === "refused") {
    refused(received);
  } else {
    show(received);
  }
  draw();
}

function dismissed({ reason, text }) {
  state.note = text;
  if (PASSING.includes(reason)) return;
  line.close();
  hush();
  closeSheet();
  const wasKey = reason === "wrong_key" || reason === "locked";
  if (wasKey && !state.typedCode) state.note = tr("This table is no longer open. Scan the QR code again, or type the code.");
  if (wasKey || reason === "closed") keep("secret", null);
  Object.assign(state, { screen: null, dismissed: reason, typedCode: "", offlineSince: null });
}

function refused({ reason, text }) {
  if (reason === "stale") return; // a newer screen is on its way
  keep("sent", null);
  state.note = text;
}

function show(screen) {
  const before = state.screen;
  state.screen = screen;
  resend();
  if (before && before.type !== screen.type) closeSheet();
  if (before?.type !== screen.type || before.question !== screen.question) {
    Object.assign(state, { chosen: null, note: "", changedAt: performance.now() });
    screen.news?.forEach(speak);
  }
  if (!screen.alert || recall("sent")) {
    if (screen.goingOn && !screen.goingOn.ready) remindLater();
    else hush();
  } else if (screen.alert !== before?.alert) {
    if (screen.asked && state.sheet?.givesWay) closeSheet();
    call();
  }
}

/** A move is sent until its question is gone. The computer takes only one answer to each, so it counts once. */
function resend() {
  const sent = recall("sent");
  if (sent && sent.question === state.screen?.question) line.send(sent);
  else if (sent) keep("sent", null);
}

// What a touch does

function deliberately(action) {
  return () => {
    if (performance.now() - state.changedAt < SETTLING) return;
    state.changedAt = performance.now();
    action(state.screen.question);
    hush();
    draw();
  };
}

const SHEETS = {
  scores: { title: () => tr("Scores"), content: () => scores(state.screen.scores ?? state.screen), givesWay: true },
  rules: { title: () => tr("The rules"), content: () => rules(state.screen) },
  settings: { title: () => tr("Menu"), content: () => [...(isReady() ? menu(state.screen, page) : []), ...settings(page)] },
};

const act = {
  choose(move) {
    if (recall("sent")) return;
    const { legal, whyNotBid, whyNotCard } = state.screen;
    const note = legal.includes(move) ? "" : typeof move === "number" ? whyNotBid : whyNotCard;
    if (note) speak(note);
    Object.assign(state, { chosen: note ? null : move, note, changedAt: performance.now() });
    draw();
  },
  confirm: deliberately((question) => {
    keep("sent", { type: "move", question, move: state.chosen });
    line.send(recall("sent"));
  }),
  ready: deliberately((question) => line.send({ type: "ready", question })),
  send: page.send,
  open: (name) => openSheet(SHEETS[name]),
};

function connect(typedCode = "") {
  Object.assign(state, { typedCode, dismissed: "", note: "" });
  line.open();
  draw();
}

function join(code) {
  if (code.length === 6) {
    connect(code);
  } else {
    state.note = tr("The code has six digits.");
    draw();
  }
}

// A sheet is a step in the browser's history, so that Back closes it.

let sheetOpener = null;
let isGoingBack = false; // that takes the browser a moment, in which the next sheet may open

function followInHistory() {
  if (isGoingBack || Boolean(state.sheet) === Boolean(history.state)) return;
  isGoingBack = !state.sheet;
  if (isGoingBack) history.back();
  else history.pushState("sheet", "");
}

function wentBack() {
  if (!isGoingBack) closeSheet();
  isGoingBack = false;
  followInHistory();
}

function openSheet(wanted) {
  if (!state.sheet) sheetOpener = document.activeElement;
  state.sheet = wanted;
  followInHistory();
  draw();
  document.querySelector(".sheet .content").focus();
}

function closeSheet() {
  if (!state.sheet) return;
  state.sheet = null;
  followInHistory();
  draw();
  sheetOpener?.focus();
}

// Drawing

function isReady() {
  return Boolean(state.screen) && art.loaded;
}

function parts() {
  const { screen, note } = state;
  const idle = isReady() && needsTouch() ? tr("Tap once for sound") : "";
  if (!isReady() || screen.type !== "table") return [topBar(isReady() ? screen : null, page, idle, act.open), ...panels()];
  const sent = recall("sent");
  const { clientWidth: width, clientHeight: height } = document.getElementById("screen");
  const turn = { chosen: sent ? sent.move : state.chosen, sent, note, idle };
  return [tableScreen(screen, turn, act, { width, height, scale: textSize() / 100 })];
}

function panels() {
  const { screen, note, dismissed: reason } = state;
  if (isReady()) return screens[screen.type](screen, page);
  if (reason === "closed") return [message(tr("Thank you for playing"), note)];
  if (reason === "replaced" || reason === "malformed") {
    return [message("Prophet", note, [tr("Play here"), () => location.reload()])];
  }
  if (!screen && !state.typedCode && !recall("secret")) return [codeForm(note, join)];
  const help = tr("Prophet must be open on the computer, and this phone on the same Wi-Fi.");
  return [message(tr("Connecting to the table…"), note || help)];
}

function draw() {
  const { screen, sheet: open } = state;
  const root = document.documentElement;
  const asked = isReady() && Boolean(screen.asked) && !recall("sent");
  if (screen) {
    loadArt(screen.style.suits, language(), draw);
    root.style.setProperty("--felt", screen.style.felt[0]);
    root.style.setProperty("--felt-edge", screen.style.felt[1]);
  }
  root.lang = language();
  root.style.setProperty("--text-size", textSize() / 100);
  root.classList.toggle("at-table", isReady() && screen.type === "table");
  root.classList.toggle("at-pad", isReady() && screen.type === "pad");
  root.classList.toggle("forehead-round", isReady() && Boolean(screen.forehead));
  root.classList.toggle("asked", asked);
  root.classList.toggle("called", isReady() && Boolean(screen.alert) && !recall("sent"));
  document.title = asked ? `${tr("Your turn!")} – Prophet` : "Prophet";

  const offline = screen && state.offlineSince !== null && performance.now() - state.offlineSince >= BLINK;
  const fill = (id, ...children) => update(document.getElementById(id), children);
  fill("offline", offline && document.createTextNode(tr("No connection. Trying again…")));
  fill("screen", ...parts());
  fill("banner", isReady() && banner(screen, page));
  fill("sheet", open && sheet(open.title(), open.content(), closeSheet));
  document.getElementById("screen").inert = Boolean(open);
  fitText();
}

/** Once, and only for the page's own scripts: browsers and their extensions add others. */
function tellOfFault({ filename }) {
  if (!filename?.startsWith(location.origin)) return;
  window.removeEventListener("error", tellOfFault);
  line.send({ type: "fault" });
}

/** The secret is taken out of the address, where it would be seen, shared and kept in the history. */
function arrive() {
  const secret = location.hash.slice(1);
  if (/^[0-9a-f]{32}$/.test(secret)) keep("secret", secret);
  history.replaceState(null, "", "/");
  if (recall("secret")) connect();
  else draw();
}

loadWords().then(() => {
  addEventListener("hashchange", arrive);
  addEventListener("resize", draw);
  addEventListener("error", tellOfFault);
  addEventListener("popstate", wentBack);
  addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
  document.addEventListener("visibilitychange", () => !document.hidden && state.dismissed === "replaced" && connect());
  watchSound(draw);
  stayAwakeIfChosen();
  arrive();
});
