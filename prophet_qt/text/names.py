"""Shortens names to their telling part, so that they can still be told apart."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence

Fits = Callable[[str], bool]
_LEAST_HEAD = 3  # letters that show whether two names begin alike
_TITLES = frozenset(
    """oma omi opa opi uroma uropa großmutter großvater grossmutter grossvater onkel tante mama papa mutti vati cousin
    cousine herr frau dr prof grandma grandpa granny gran grandad granddad grandmother grandfather nana uncle aunt
    grosstante grossonkel patentante patenonkel auntie aunty mum mom dad mr mrs ms miss
    der die the""".split()  # noqa: SIM905
)


def shortened(whole: Sequence[str], fits: Fits) -> list[str]:
    """Each name so that it `fits`. Names that begin alike keep the part in which they differ."""
    names = [name if fits(name) else _telling_part(name, whole, fits) for name in whole]
    shown = [_cut(name, fits) for name in names]
    for seats in _alike(shown):
        for seat in seats:
            rivals = [names[other] for other in seats if other != seat]
            shown[seat] = _around_difference(names[seat], rivals, fits)
    for seats in _alike(shown):
        for number, seat in enumerate(seats, start=1):
            shown[seat] = _cut(names[seat], fits, ending=f" {number}")
    return shown


def _telling_part(name: str, names: Sequence[str], fits: Fits) -> str:
    """Onkel Jürgen and Jürgen Müller become Jürgen, unless somebody else is called that too."""
    own = [word for word in name.split() if word.rstrip(".").casefold() not in _TITLES] or name.split()
    taken = {word.casefold() for other in names if other != name for word in other.split()}
    initials = " ".join([own[0], *(word[0] + "." for word in own[1:])])
    if own[0].casefold() not in taken:
        return " ".join(own) if fits(" ".join(own)) else own[0]
    if len(own) > 1 and fits(initials) and not any(initials[:-1] in other for other in names if other != name):
        return initials
    return _with_initials(name, names)


def _with_initials(name: str, names: Sequence[str]) -> str:
    """What it shares with another name shrinks: beside Anna Maier, Anna Mayer becomes A. Mayer."""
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
