"""The scorings that people know, in plain words and with numbers that a family can change."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace

from prophet_qt.engine.message import Message
from prophet_qt.engine.scoring import NAMED_SCORINGS, AnyScoring, Formula, Scoring, spelled_out
from prophet_qt.text import words
from prophet_qt.text.language import tr

Numbers = Mapping[str, int]


@dataclass(frozen=True)
class KnownScoring:
    name: str
    usual: Numbers  # those that can be changed. Without a pattern they are among Scoring's nine
    pattern: tuple[str, str] | None = None  # the two formulas, with a {gap} for each number

    def with_numbers(self, numbers: Numbers) -> AnyScoring:
        if self.pattern:
            return Formula(*(text.format(**numbers) for text in self.pattern))
        scoring = Scoring(**numbers)
        return next((name for name, named in NAMED_SCORINGS.items() if named == scoring), scoring)

    def numbers_of(self, scoring: AnyScoring) -> Numbers | None:
        """None for a scoring of another kind."""
        spelled = spelled_out(scoring)
        if isinstance(spelled, Formula):
            gaps = re.sub(r"\\{(\w+)\\}", r"(?P<\1>-?[0-9]{1,4})", re.escape("|".join(self.pattern or ())))
            found = re.fullmatch(gaps, f"{spelled.made}|{spelled.missed}")
            return {key: int(found[key]) for key in self.usual} if found else None
        if self.pattern or not spelled.as_mapping().keys() <= self.usual.keys():
            return None
        numbers = vars(replace(spelled, zero_bonus=spelled.bonus) if spelled.zero_bonus is None else spelled)
        return {key: numbers[key] for key in self.usual}


_ZERO_BY_HAND = ("when(bid == 0, when(cards >= {large_from}, {zero_large}, {zero_bonus}), {bonus} + tricks)", "{miss}")
_EVER_DEARER = ("{bonus} + tricks * tricks", "{first_off} * off * (off + 1) / 2")
_LOST_BID = ("{bonus} + tricks", "{miss} - bid")


def known() -> list[KnownScoring]:
    """Where several could have a scoring's numbers, the earlier is the plainer."""
    titles = {
        "exact": tr("Only exact bids count"),
        "classic": tr("Tricks always count"),
        "penalty": tr("A miss costs points"),
        "tens": tr("In tens"),
        "squares": tr("In squares"),
    }
    by_card = {"bonus": 10, "per_trick": 1, "zero_bonus": 5, "zero_per_card": 1, "miss": 0, "per_off": 0}
    by_hand = {"bonus": 10, "zero_bonus": 5, "zero_large": 15, "large_from": 6, "miss": 0}
    return [
        *(KnownScoring(title, NAMED_SCORINGS[name].as_mapping()) for name, title in titles.items()),
        KnownScoring(tr("A miss costs the bid"), {"bonus": 10, "miss": -10}, _LOST_BID),
        KnownScoring(tr("Each trick off costs more"), {"bonus": 10, "first_off": -5}, _EVER_DEARER),
        KnownScoring(tr("A bid of 0 counts by the cards"), by_card),
        KnownScoring(tr("0 counts more in large hands"), by_hand, _ZERO_BY_HAND),
    ]


def kind_of(scoring: AnyScoring) -> KnownScoring | None:
    fitting = [kind for kind in known() if kind.numbers_of(scoring) is not None]
    return min(fitting, key=lambda kind: kind.numbers_of(scoring) != kind.usual, default=None)


def captions() -> dict[str, str]:
    return {
        "bonus": tr("For an exact bid"),
        "per_trick": tr("and for each of its tricks"),
        "per_trick_squared": tr("and for its tricks²"),
        "zero_bonus": tr("For an exact bid of 0"),
        "zero_per_card": tr("and for each card dealt"),
        "zero_large": tr("in a large hand"),
        "large_from": tr("Cards of a large hand, at least"),
        "miss": tr("For a missed bid"),
        "miss_per_trick": tr("For each trick of a missed bid"),
        "per_off": tr("For each trick off"),
        "per_off_squared": tr("For the tricks off²"),
        "first_off": tr("For the first trick off"),
    }


def lines(scoring: AnyScoring) -> list[str]:
    """For an exact bid, for one of 0 if it differs, and for a miss."""
    spelled, zero = spelled_out(scoring), ""
    if isinstance(spelled, Scoring):
        made, zero, missed = _sums(spelled, tr("tricks"), tr("tricks off"), tr("cards dealt to each"))
    else:
        made, missed, kind = shown(spelled.made), shown(spelled.missed), kind_of(spelled)
        numbers = (kind and kind.numbers_of(spelled)) or {}
        if "zero_large" in numbers:
            made = _sum((numbers["bonus"], ""), (1, tr("tricks")))
            small, large = words.minus(numbers["zero_bonus"]), words.minus(numbers["zero_large"])
            zero = tr(
                "{small}, or {large} from {cards} cards up", small=small, large=large, cards=numbers["large_from"]
            )
        elif "first_off" in numbers:
            one, two, three = (words.minus(numbers["first_off"] * times) for times in (1, 3, 6))
            missed = tr("{one} for one trick off, {two} for two, {three} for three…", one=one, two=two, three=three)
    said = [tr("Exact bid: {formula}", formula=made), tr("Missed bid: {formula}", formula=missed)]
    return [said[0], tr("Exact bid of 0: {formula}", formula=zero), said[1]] if zero else said


def as_formulas(scoring: AnyScoring) -> tuple[str, str]:
    """For an exact bid and for a miss, to be changed by the reader."""
    spelled = spelled_out(scoring)
    if isinstance(spelled, Formula):
        return shown(spelled.made), shown(spelled.missed)
    sums = (re.sub(r"(\w+)²", r"\1 × \1", each) for each in _sums(spelled, "tricks", "off", "cards"))
    made, zero, missed = sums
    return shown(f"when(bid == 0, {zero}, {made})" if zero else made), shown(missed)


def vocabulary() -> dict[str, str]:
    """A formula's words in the reader's language. Files hold the English ones."""
    return {
        "bid": tr("bid", "in a formula"),
        "tricks": tr("tricks", "in a formula"),
        "off": tr("off", "in a formula"),
        "cards": tr("cards", "in a formula"),
        "when": tr("when", "in a formula"),
    }


def shown(formula: str) -> str:
    return _reworded(" ".join(formula.split()), vocabulary()).replace("*", "×").replace("-", "−")


def typed(formula: str) -> str:
    """As it is stored."""
    english = {word.lower(): key for key, word in vocabulary().items()}
    timed = re.sub(r"(?<![^\W\d])[xX](?![^\W\d])", "*", formula)  # no keyboard has the × that is shown
    return _reworded(" ".join(timed.split()), english).replace("×", "*").replace("−", "-")


def in_readers_words(refusal: Message) -> Message:
    """It must quote the words as they stand in the field."""
    reworded = copy(refusal)
    values = reworded.values = dict(refusal.values)
    for key, value in refusal.values.items():
        if isinstance(value, Message):
            values[key] = in_readers_words(value)
        elif key in ("word", "last"):
            values[key] = _reworded(str(value), vocabulary())
    return reworded


def _reworded(formula: str, others: Mapping[str, str]) -> str:
    return re.sub(r"[^\W\d]\w*", lambda word: others.get(word[0].lower(), word[0]), formula)


def _sums(numbers: Scoring, tricks: str, off: str, cards: str) -> tuple[str, str, str]:
    """Made, a bid of 0 made (empty if it is no different), and missed."""
    made = _sum((numbers.bonus, ""), (numbers.per_trick, tricks), (numbers.per_trick_squared, tricks + "²"))
    missed = _sum(
        (numbers.miss, ""),
        (numbers.miss_per_trick, tricks),
        (numbers.per_off, off),
        (numbers.per_off_squared, off + "²"),
    )
    zero_bonus = numbers.bonus if numbers.zero_bonus is None else numbers.zero_bonus
    differs = zero_bonus != numbers.bonus or numbers.zero_per_card
    return made, _sum((zero_bonus, ""), (numbers.zero_per_card, cards)) if differs else "", missed


def _sum(*terms: tuple[int, str]) -> str:
    """Such as "10 + 2 × tricks". A term is a factor and what it multiplies."""
    text = ""
    for factor, unit in terms:
        if factor:
            term = unit if unit and abs(factor) == 1 else " × ".join(filter(None, (str(abs(factor)), unit)))
            sign = "−" if factor < 0 else "+"
            text += f" {sign} {term}" if text else sign.strip("+") + term
    return text or "0"
