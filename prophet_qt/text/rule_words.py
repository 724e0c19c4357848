"""House rules in words."""

from collections.abc import Sequence

from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Formula, spelled_out
from prophet_qt.play import hand_plan
from prophet_qt.text import words
from prophet_qt.text.language import tr

Named = Sequence[tuple[str, Rules]]


def presets() -> Named:
    names = {"prophet": tr("Prophet"), "stiche_raten": tr("Stiche-Raten"), "oh_hell": tr("Oh Hell")}
    return [(name, Rules.preset(key, players=2)) for key, name in names.items()]


def rules_name(rules: Rules, seats: int, named: Named = ()) -> str:
    """A short game goes by the name of the rules that it shortens."""
    for name, known in (*named, *presets()):
        if rules in (full := hand_plan.fitted(known, seats), hand_plan.shortened(full, seats)):
            return name
    return tr("Our own rules")


def scoring_lines(rules: Rules) -> list[str]:
    numbers = spelled_out(rules.scoring)
    if isinstance(numbers, Formula):
        return [tr("Exact bid: {formula}", formula=numbers.made), tr("Missed bid: {formula}", formula=numbers.missed)]
    exact = _sum(
        (numbers.bonus, ""), (numbers.per_trick, tr("tricks")), (numbers.per_trick_squared, tr("tricks") + "²")
    )
    missed = _sum(
        (numbers.miss, ""),
        (numbers.miss_per_trick, tr("tricks")),
        (numbers.per_off, tr("tricks off")),
        (numbers.per_off_squared, tr("tricks off") + "²"),
    )
    lines = [tr("Exact bid: {formula}", formula=exact)]
    zero_bonus = numbers.bonus if numbers.zero_bonus is None else numbers.zero_bonus
    if zero_bonus != numbers.bonus or numbers.zero_per_card:
        zero = _sum((zero_bonus, ""), (numbers.zero_per_card, tr("cards dealt to each")))
        lines.append(tr("Exact bid of 0: {formula}", formula=zero))
    return [*lines, tr("Missed bid: {formula}", formula=missed)]


def scoring_examples(rules: Rules, seats: int) -> list[str]:
    cards, lines = rules.largest_hand(seats), []
    for bid, tricks in ((min(2, cards), min(2, cards)), (0, 0), (1, 3) if cards > 2 else (0, 1)):
        points = words.points_text(rules.points(bid, tricks, cards))
        lines.append(tr("Bid {bid}, took {tricks}: {points}", bid=bid, tricks=tricks, points=points))
    return lines


def _sum(*terms: tuple[int, str]) -> str:
    """Such as "10 + 2 × tricks". A term is a factor and what it multiplies."""
    text = ""
    for factor, unit in terms:
        if factor:
            term = unit if unit and abs(factor) == 1 else " × ".join(filter(None, (str(abs(factor)), unit)))
            sign = "−" if factor < 0 else "+"
            text += f" {sign} {term}" if text else sign.strip("+") + term
    return text or "0"
