// The page's words and pictures. It cannot do without them, so it keeps asking.

const RETRY = 1500;

export async function fetched(path) {
  for (;;) {
    try {
      return await (await fetch(path)).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}
