"""What keeps a listener on the Wi-Fi out. resources/phone/cipher.js is the page's half.

Every connection agrees on a key of its own by X25519, and seals each message with ChaCha20-Poly1305.
"""

import struct
from enum import IntEnum

from nacl import bindings
from nacl.exceptions import CryptoError
from nacl.utils import random

KEY_BYTES = 32
TAG_BYTES = 16


class Lane(IntEnum):
    """Each counts its own messages, and no message fits into another."""

    SAY = 1  # what the phone says
    POLL = 2  # its empty request for news
    NEWS = 3  # the answer to that


# Messages are filled up to a multiple of this, since their length would tell of the moves and names in them.
_STEP = {Lane.SAY: 256, Lane.POLL: 1, Lane.NEWS: 1024}


class Forgery(Exception):
    """It was not sealed by the other side, or is not the next in its lane."""


class KeyPair:
    def __init__(self) -> None:
        self._private = random(KEY_BYTES)
        self.public = bindings.crypto_scalarmult_base(self._private)

    def agree(self, other_public: bytes) -> "Cipher":
        if len(other_public) != KEY_BYTES:
            raise Forgery
        try:
            shared = bindings.crypto_scalarmult(self._private, other_public)
        except CryptoError:  # a key that makes the result zero, which everybody would know
            raise Forgery from None
        # A point on the curve is not evenly random, so the key is the stream that ChaCha20 makes of it.
        stream = bindings.crypto_aead_chacha20poly1305_ietf_encrypt(bytes(KEY_BYTES), None, bytes(12), shared)
        return Cipher(stream[:KEY_BYTES])


class Cipher:
    def __init__(self, key: bytes) -> None:
        self._key, self._counts = key, dict.fromkeys(Lane, 0)

    def seal(self, lane: Lane, text: bytes) -> bytes:
        padded = text + b" " * (-len(text) % _STEP[lane])
        sealed = bindings.crypto_aead_chacha20poly1305_ietf_encrypt(padded, None, self._nonce(lane), self._key)
        self._counts[lane] += 1
        return sealed

    def unseal(self, lane: Lane, sealed: bytes) -> bytes:
        """A forgery or a replay changes nothing, so it cannot even end the connection."""
        if len(sealed) < TAG_BYTES:
            raise Forgery
        try:
            padded = bindings.crypto_aead_chacha20poly1305_ietf_decrypt(sealed, None, self._nonce(lane), self._key)
        except CryptoError:
            raise Forgery from None
        self._counts[lane] += 1
        return padded.rstrip(b" ")

    def _nonce(self, lane: Lane) -> bytes:
        return struct.pack("<IQ", lane, self._counts[lane])
