// The phone's state, and what changes it. The computer sends a whole screen each time; the page draws the last one.

import { call, hush, speak } from "./alerts.js";
import { art, loadArt } from "./art.js";
import { dock } from "./dock.js";
import { update } from "./dom.js";
import { codeForm, lobby, message } from "./entrance.js";
import { Line } from "./line.js";
import { keep, recall, token } from "./memory.js";
import { isAsked, news, objection } from "./narration.js";
import { header, seats, standings } from "./seats.js";
import { scores, settings, textSize } from "./sheets.js";
import { language, say, setSuits } from "./words.js";

const SETTLING = 300; // milliseconds in which the main button takes no touch, since that would be half of a double tap
const BLINK = 1200; // a loss of the connection that is shorter goes unmentioned
const sheetDialog = document.getElementById("sheet");

const state = {
  screen: null, // the last one from the computer
  dismissed: "", // why the computer has hung up, if connecting again would not help
  typedCode: "",
  note: "", // the key of a sentence about getting in
  chosen: null,
  objectedTo: null, // the bid or card that was last touched in vain
  changedAt: 0,
  offlineSince: null,
  sheet: "",
  leaving: false,
};

const line = new Line({
  hello: () => ({ type: "hello", key: state.typedCode || (recall("secret") ?? ""), token: token(), language: language() }),
  heard,
  lost() {
    state.offlineSince ??= performance.now();
    setTimeout(draw, BLINK);
  },
});

function heard(received) {
  if (received.type === "pong") {
    resend();
  } else if (received.type === "welcome") {
    keep("secret", received.secret);
    Object.assign(state, { typedCode: "", note: "", offlineSince: null });
  } else if (received.type === "dismissed") {
    dismissed(received.reason);
  } else if (received.type === "refused") {
    refused(received.reason);
  } else {
    show(received);
  }
  draw();
}

function dismissed(reason) {
  state.note = reason;
  if (["too_fast", "too_slow", "full"].includes(reason)) return;
  line.close();
  hush();
  if (["wrong_key", "locked"].includes(reason) && !state.typedCode) state.note = "oldLink";
  if (["wrong_key", "locked", "closed"].includes(reason)) keep("secret", null);
  Object.assign(state, { screen: null, dismissed: reason, typedCode: "", offlineSince: null });
}

function refused(reason) {
  if (reason === "stale") return; // a newer screen is on its way
  keep("sent", null);
  state.note = reason;
}

function show(screen) {
  const before = state.screen?.type === "table" ? state.screen : null;
  state.screen = screen;
  setSuits(screen.style.suits);
  resend();
  if (screen.type !== "table") {
    if (before && screen.type === "lobby" && !state.leaving) state.note = "seatMoved";
    sheetDialog.close();
    hush();
    return;
  }
  state.note = "";
  news(before, screen).forEach(speak);
  if (before?.question !== screen.question) newQuestion(screen);
}

/** A move is sent until its question is gone. The computer takes only one answer to each, so it counts once. */
function resend() {
  const sent = recall("sent");
  if (sent && sent.question === state.screen?.question) line.send(sent);
  else if (sent) keep("sent", null);
}

function newQuestion(table) {
  Object.assign(state, { chosen: null, objectedTo: null, changedAt: performance.now() });
  hush();
  if (!isAsked(table) || recall("sent")) return;
  if (state.sheet === "scores") sheetDialog.close();
  call();
  requestAnimationFrame(() => document.querySelector(".dock")?.scrollIntoView({ block: "nearest" }));
}

function deliberately(action) {
  return () => {
    if (performance.now() - state.changedAt < SETTLING) return;
    state.changedAt = performance.now();
    action(state.screen.question);
    draw();
  };
}

const act = {
  choose(move) {
    if (recall("sent")) return;
    const why = objection(state.screen, move);
    if (why) speak(why);
    Object.assign(state, { chosen: why ? null : move, objectedTo: why ? move : null, changedAt: performance.now() });
    draw();
    if (!why) document.querySelector(".dock .main").scrollIntoView({ block: "nearest" });
  },
  confirm: deliberately((question) => {
    keep("sent", { type: "move", question, move: state.chosen });
    line.send(recall("sent"));
    hush();
  }),
  ready: deliberately((question) => line.send({ type: "ready", question })),
  resume: () => line.send({ type: "resume" }),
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
    state.note = "codeShort";
    draw();
  }
}

function openSheet(name) {
  Object.assign(state, { sheet: name, leaving: false });
  draw();
  sheetDialog.showModal();
}

function leave() {
  if (state.leaving) line.send({ type: "stand" });
  state.leaving = true;
  draw();
}

function parts() {
  const { screen, dismissed: reason } = state;
  const note = state.note && say(state.note);
  if (reason === "closed") return [message(say("thanks"), note, draw)];
  if (reason === "replaced" || reason === "malformed") {
    return [message("Prophet", note, draw, [say("useHere"), () => location.reload()])];
  }
  if (!screen && !state.typedCode && !recall("secret")) return [codeForm(note, join, draw)];
  if (!screen || !art.loaded) return [message(say("connecting"), note || say("connectingHelp"), draw)];
  if (screen.type === "waiting") return [message(say("waitingTitle"), say("waiting"), draw)];
  if (screen.type === "lobby") return [lobby(screen, note, (request) => line.send(request), draw)];
  const sent = recall("sent");
  const turn = {
    chosen: sent ? sent.move : state.chosen,
    sent,
    note: state.objectedTo === null ? note : objection(screen, state.objectedTo),
  };
  if (screen.step === "game_over") return [header(screen, openSheet), dock(screen, turn, act), standings(screen)];
  return [header(screen, openSheet), seats(screen), dock(screen, turn, act)];
}

function sheetParts(table) {
  const close = () => sheetDialog.close();
  if (state.sheet === "scores") return scores(table, close);
  return settings(table, { leaving: state.leaving, leave, close, redraw: draw });
}

function draw() {
  const { screen } = state;
  const root = document.documentElement;
  const atTable = screen?.type === "table" && art.loaded;
  const asked = atTable && isAsked(screen) && !recall("sent");
  if (screen) {
    loadArt(screen.style.pack, language(), draw);
    root.classList.toggle("large-indices", screen.style.pack.endsWith("large"));
    root.style.setProperty("--felt", screen.style.felt[0]);
    root.style.setProperty("--felt-edge", screen.style.felt[1]);
  }
  root.lang = language();
  root.style.setProperty("--text-size", textSize() / 100);
  root.classList.toggle("at-table", atTable);
  root.classList.toggle("asked", asked);
  document.title = asked ? `${say("yourTurn")} – Prophet` : "Prophet";

  const offline = screen && state.offlineSince !== null && performance.now() - state.offlineSince >= BLINK;
  update(document.getElementById("offline"), [offline && document.createTextNode(say("offline"))]);
  update(document.getElementById("screen"), parts());
  update(sheetDialog, atTable && state.sheet ? sheetParts(screen) : []);
}

/** The secret is taken out of the address, where it would be seen, shared and kept in the history. */
function arrive() {
  const secret = location.hash.slice(1);
  if (/^[0-9a-f]{32}$/.test(secret)) keep("secret", secret);
  history.replaceState(null, "", "/");
  if (recall("secret")) connect();
  else draw();
}

sheetDialog.addEventListener("close", () => {
  state.sheet = "";
});
sheetDialog.addEventListener("click", (event) => event.target === sheetDialog && sheetDialog.close());
addEventListener("hashchange", arrive);
document.addEventListener("visibilitychange", () => !document.hidden && state.dismissed === "replaced" && connect());
arrive();
