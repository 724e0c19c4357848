// One connection's key, and its counted messages. prophet_qt/phones/cipher.py is the computer's half, and explains it.

import { chacha20, decrypt, encrypt } from "./chacha.js";
import { BASE_POINT, bytesOf, x25519 } from "./x25519.js";

export const KEY_BYTES = 32;
export const LANE = { say: 1, poll: 2, news: 3 };
const STEP = 256;

export class KeyPair {
  constructor() {
    this.private = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
    this.public = x25519(this.private, BASE_POINT);
  }

  agree(otherPublic) {
    const shared = x25519(this.private, otherPublic);
    if (!shared.some(Boolean)) throw new Error("forged");
    return new Cipher(chacha20(shared, 1, new Uint8Array(12), new Uint8Array(KEY_BYTES)));
  }
}

class Cipher {
  constructor(key) {
    Object.assign(this, { key, counts: new Map() });
  }

  seal(lane, text) {
    const bytes = new TextEncoder().encode(text);
    const padded = new Uint8Array(STEP * Math.ceil(bytes.length / STEP)).fill(" ".charCodeAt(0));
    padded.set(bytes);
    return encrypt(this.key, this.nextNonce(lane), padded);
  }

  unseal(lane, sealed) {
    return new TextDecoder().decode(decrypt(this.key, this.nextNonce(lane), sealed)).trimEnd();
  }

  nextNonce(lane) {
    const count = this.counts.get(lane) ?? 0n;
    this.counts.set(lane, count + 1n);
    return bytesOf(BigInt(lane) | (count << 32n), 12);
  }
}
