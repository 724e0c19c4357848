"""How long things take at the table."""

from dataclasses import dataclass

from prophet_qt.storage.settings import Settings


@dataclass(frozen=True)
class Pace:
    """In milliseconds."""

    glide: int = 0  # a card's flight
    turn: int = 0  # a computer's move takes this long, forced or free, so that its speed tells nothing
    trick: int = 0  # a finished trick lies this long
    confirm_tricks: bool = False  # or until somebody says to go on
    play_forced: bool = False  # somebody who plays alone has their only card played for them

    @classmethod
    def of(cls, settings: Settings) -> "Pace":
        glide, turn, trick = _TIMES[settings.pace]
        return cls(glide, turn, trick, settings.confirm_tricks, settings.play_forced)


_TIMES = {
    "leisurely": (420, 1100, 2400),
    "normal": (260, 440, 1400),
    "brisk": (170, 300, 750),
    "instant": (0, 0, 0),
}
