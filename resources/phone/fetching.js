// The page's words and pictures. It cannot do without them, so it keeps asking.

const RETRY = 1500;
const PATIENCE = 15000; // a request that was open when the screen locked may never end

export async function fetched(path) {
  for (;;) {
    const ending = new AbortController();
    setTimeout(() => ending.abort(), PATIENCE);
    try {
      return await (await fetch(path, { signal: ending.signal })).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}
