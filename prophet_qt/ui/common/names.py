"""Shortens names so that they can still be told apart."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF

Fits = Callable[[str], bool]
_LEAST_HEAD = 3  # letters that show whether two names begin alike


def short_names(names: Sequence[str], font: QFont, width: float) -> list[str]:
    """Each name within `width`. Names that begin alike keep the part in which they differ."""
    return list(_short_names(tuple(names), QFont(font), int(width)))


@lru_cache(maxsize=32)  # each of a table's names asks for all of them
def _short_names(whole: tuple[str, ...], font: QFont, width: int) -> tuple[str, ...]:
    metrics = QFontMetricsF(font)

    def fits(text: str) -> bool:
        return metrics.horizontalAdvance(text) <= width

    names = [name if fits(name) else _with_initials(name, whole) for name in whole]
    shown = [_cut(name, fits) for name in names]
    for seats in _alike(shown):
        for seat in seats:
            rivals = [names[other] for other in seats if other != seat]
            shown[seat] = _around_difference(names[seat], rivals, fits)
    for seats in _alike(shown):
        for number, seat in enumerate(seats, start=1):
            shown[seat] = _cut(names[seat], fits, ending=f" {number}")
    return tuple(shown)


def _with_initials(name: str, names: Sequence[str]) -> str:
    """Among grandmothers, "Grandmother Rose" becomes "G. Rose"."""
    shared = max((_shared(name, rival) for rival in names if rival != name), default=0)
    *common, _ = name[:shared].split(" ")
    own = name.split(" ")[len(common) :]
    return " ".join([*(word if len(word) < 3 else word[0] + "." for word in common), *own])


def _alike(shown: Sequence[str]) -> list[list[int]]:
    seats = defaultdict(list)
    for seat, text in enumerate(shown):
        seats[text.rstrip("… ")].append(seat)
    return [group for group in seats.values() if len(group) > 1]


def _cut(text: str, fits: Fits, ending: str = "") -> str:
    if fits(text + ending):
        return text + ending
    too_long = bisect_left(range(len(text)), True, key=lambda length: not fits(text[:length] + "…" + ending))
    length = max(1, too_long - 1)
    return text[:length].rstrip("… .") + "…" + ending


def _shared(name: str, rival: str) -> int:
    """The number of letters with which both begin."""
    pairs = enumerate(zip(name, rival, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(name), len(rival)))


def _around_difference(name: str, rivals: Sequence[str], fits: Fits) -> str:
    if fits(name):
        return name
    differs = min(max(_shared(name, rival) for rival in rivals), len(name) - 1)
    word = max(name.rfind(" ", 0, differs), name.rfind("-", 0, differs)) + 1
    start = word if word and fits(f"{name[0]}…{name[word : differs + 1]}…") else differs
    whole = [length for length in range(_LEAST_HEAD, start) if fits(f"{name[:length]}…{name[start:]}")]
    heads = [length for length in range(1, _LEAST_HEAD + 1) if fits(f"{name[:length]}…{name[start : differs + 2]}…")]
    return _cut(f"{name[: max(whole or heads or [1])].rstrip()}…{name[start:]}", fits)
