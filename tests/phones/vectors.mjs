// For test_cipher.py: answers each [function, ...arguments] on stdin with the page's own code. Bytes are hex.

import { readFileSync } from "node:fs";
import { chacha20, decrypt, encrypt, poly1305 } from "./chacha.js";
import { x25519 } from "./x25519.js";

const FUNCTIONS = { chacha20, decrypt, encrypt, poly1305, x25519 };
const bytes = (value) => (typeof value === "string" ? Uint8Array.from(Buffer.from(value, "hex")) : value);

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(([name, ...values]) => {
  try {
    return Buffer.from(FUNCTIONS[name](...values.map(bytes))).toString("hex");
  } catch (error) {
    return error.message;
  }
})));
