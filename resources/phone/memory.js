// What this phone remembers over a reload. A browser may forbid storage; then it lasts as long as the page.

const values = new Map();

export function recall(name) {
  if (values.has(name)) return values.get(name);
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    values.delete(name);
  } catch {
    values.set(name, value);
  }
}

/** What makes this phone the holder of its seat. */
export function token() {
  if (!recall("token")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    keep("token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("token");
}
