// Runs before the page. 127.0.0.1 is a secure context and a home network is not, so this takes away what a phone lacks.

for (const [owner, names] of [
  [Crypto.prototype, ["subtle", "randomUUID"]],
  [Navigator.prototype, ["wakeLock", "clipboard", "serviceWorker", "share", "storage", "locks", "mediaDevices"]],
  [window, ["caches", "WebSocket"]], // Safari 26 can hang a WebSocket
]) for (const name of names) delete owner[name];
Object.defineProperty(window, "isSecureContext", { value: false });

// The page ignores a touch that follows another at once. A faster clock spares the tests that wait.
{
  const now = performance.now.bind(performance);
  performance.now = () => 1000 * now();
}

window.faults = [];
addEventListener("error", (event) => window.faults.push(event.message));
addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => window.faults.push(`${event.violatedDirective} ${event.blockedURI}`));
