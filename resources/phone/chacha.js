// ChaCha20-Poly1305, after RFC 8439.

import { bytesOf, numberOf } from "./x25519.js";

const CONSTANT = new TextEncoder().encode("expand 32-byte k");
const COLUMNS = [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]];
const DIAGONALS = [[0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14]];
const DOUBLE_ROUND = [...COLUMNS, ...DIAGONALS];
const POLY_PRIME = 2n ** 130n - 5n;
const CLAMP = 0x0ffffffc0ffffffc0ffffffc0fffffffn;
const TAG_BYTES = 16;
const NOTHING = new Uint8Array(0);

function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** A quarter of a quarter round. */
function mix(words, sum, addend, target, turn) {
  words[sum] += words[addend];
  const mixed = words[target] ^ words[sum];
  words[target] = (mixed << turn) | (mixed >>> (32 - turn));
}

function block(start) {
  const words = start.slice();
  for (let round = 0; round < 10; round++) {
    for (const [a, b, c, d] of DOUBLE_ROUND) {
      mix(words, a, b, d, 16);
      mix(words, c, d, b, 12);
      mix(words, a, b, d, 8);
      mix(words, c, d, b, 7);
    }
  }
  return words.map((word, index) => word + start[index]);
}

/** Encrypts, and decrypts. */
export function chacha20(key, counter, nonce, text) {
  const bytes = new DataView(joined(CONSTANT, key, new Uint8Array(4), nonce).buffer);
  const start = Uint32Array.from({ length: 16 }, (_, index) => bytes.getUint32(4 * index, true));
  let stream;
  return text.map((byte, index) => {
    if (index % 64 === 0) {
      start[12] = counter + index / 64;
      stream = block(start);
    }
    return byte ^ (stream[(index % 64) >> 2] >>> (8 * (index % 4)));
  });
}

export function poly1305(key, text) {
  const factor = numberOf(key.subarray(0, 16)) & CLAMP;
  const padded = new DataView(joined(text, [1], new Uint8Array(15)).buffer); // a short last piece ends in a 1
  let sum = 0n;
  for (let offset = 0; offset < text.length; offset += 16) {
    const piece = padded.getBigUint64(offset, true) | (padded.getBigUint64(offset + 8, true) << 64n);
    const end = offset + 16 <= text.length ? 1n << 128n : 0n;
    sum = ((sum + piece + end) * factor) % POLY_PRIME;
  }
  return bytesOf(sum + numberOf(key.subarray(16)), TAG_BYTES);
}

function tagOf(key, nonce, encrypted, extra) {
  const filling = (bytes) => new Uint8Array(-bytes.length & 15);
  const lengths = [extra, encrypted].map((bytes) => bytesOf(BigInt(bytes.length), 8));
  const onceKey = chacha20(key, 0, nonce, new Uint8Array(32));
  return poly1305(onceKey, joined(extra, filling(extra), encrypted, filling(encrypted), ...lengths));
}

/** `extra` is vouched for, but neither encrypted nor included. */
export function encrypt(key, nonce, text, extra = NOTHING) {
  const encrypted = chacha20(key, 1, nonce, text);
  return joined(encrypted, tagOf(key, nonce, encrypted, extra));
}

/** Throws if anything has been changed. */
export function decrypt(key, nonce, sealed, extra = NOTHING) {
  const [encrypted, tag] = [sealed.subarray(0, -TAG_BYTES), sealed.subarray(-TAG_BYTES)];
  const differences = tagOf(key, nonce, encrypted, extra).reduce((all, byte, index) => all | (byte ^ tag[index]), 0);
  if (differences || tag.length < TAG_BYTES) throw new Error("forged");
  return chacha20(key, 1, nonce, encrypted);
}
