"""The ways in which a phone is told no."""

from enum import StrEnum, auto

from prophet_qt.text.language import tr


class Reason(StrEnum):
    MALFORMED = auto()
    TOO_FAST = auto()
    TOO_SLOW = auto()
    FULL = auto()
    WRONG_KEY = auto()
    LOCKED = auto()
    REPLACED = auto()  # the same phone has connected again
    CLOSED = auto()
    NO_SUCH_SEAT = auto()
    SEAT_REFUSED = auto()
    SEAT_CONTESTED = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    STALE = auto()  # it answers a question that is not open
    ILLEGAL = auto()


class Refusal(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def sentence(reason: Reason) -> str:
    return {
        Reason.MALFORMED: tr("The computer did not understand this phone. Please reload the page."),
        Reason.TOO_FAST: tr("That was too much at once. One moment…"),
        Reason.TOO_SLOW: tr("The connection is too slow. Trying again…"),
        Reason.FULL: tr("Too many phones are at this table."),
        Reason.WRONG_KEY: tr("That code is not right. Please look again."),
        Reason.LOCKED: tr("Too many wrong codes. Scan the QR code, or press “Show a new code” on the computer."),
        Reason.REPLACED: tr("The game is open in another tab of this browser."),
        Reason.CLOSED: tr("The table has been closed to phones."),
        Reason.NO_SUCH_SEAT: tr("That person is no longer at the table."),
        Reason.SEAT_REFUSED: tr("The answer was no. You can ask again in half a minute."),
        Reason.SEAT_CONTESTED: tr("Another phone is asking for that seat."),
        Reason.NOT_SEATED: tr("This phone has no seat."),
        Reason.NOT_HOST: tr("Only the host's phone can do that."),
        Reason.STALE: tr("The game has moved on."),
        Reason.ILLEGAL: tr("The rules do not allow that."),
    }[reason]
