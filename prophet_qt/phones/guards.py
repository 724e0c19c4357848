"""Who gets in, and how fast they may talk."""

import time
from collections import Counter
from collections.abc import Callable
from hmac import compare_digest

from prophet_qt.phones import keys, limits
from prophet_qt.phones.refusals import Reason, Refusal


class Door:
    """The secret cannot be guessed and always opens, so nobody can lock the others out. The short code wears out."""

    def __init__(self, secret: str) -> None:
        self._secret = secret
        self.renew_code()

    def renew_code(self) -> None:
        self._code = keys.new_code()
        self._wrong_by_address: Counter[str] = Counter()
        self._wrong_codes = 0

    @property
    def code(self) -> str | None:
        """None once it has been guessed at too often."""
        return self._code if self._wrong_codes < limits.WRONG_CODES else None

    @property
    def has_locked_out(self) -> bool:
        return self.code is None or any(map(self._is_locked_out, self._wrong_by_address))

    def check(self, key: str, address: str) -> None:
        if compare_digest(key, self._secret):
            return
        if self.code is None or self._is_locked_out(address):
            raise Refusal(Reason.LOCKED)
        if compare_digest(key, self._code):
            return
        self._wrong_by_address[address] += 1
        if keys.CODE.fullmatch(key):
            self._wrong_codes += 1
        raise Refusal(Reason.WRONG_KEY)

    def delay(self, address: str) -> float:
        """How long a refusal is held back."""
        return limits.WRONG_KEY_DELAY * self._wrong_by_address[address]

    def _is_locked_out(self, address: str) -> bool:
        return self._wrong_by_address[address] >= limits.WRONG_KEYS_PER_ADDRESS


class Allowance:
    """The messages that one connection may still send."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._left, self._at = float(limits.MESSAGE_BURST), clock()

    def spend(self) -> None:
        now = self._clock()
        self._left = min(limits.MESSAGE_BURST, self._left + (now - self._at) * limits.MESSAGES_PER_SECOND) - 1
        self._at = now
        if self._left < 0:
            raise Refusal(Reason.TOO_FAST)
