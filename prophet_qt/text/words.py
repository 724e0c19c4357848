"""The game's things in the user's words: cards, suits, levels, scores."""

import re
from collections.abc import Sequence

from prophet_qt.engine.cards import JACK, Card, Move, Suit
from prophet_qt.engine.message import Message
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring, spelled_out
from prophet_qt.text.language import Reader, isolated, reader, speaking_to, tr


def suit_name(suit: Suit) -> str:
    if reader().german_suits:
        names = tr("acorns"), tr("leaves"), tr("hearts"), tr("bells")
    else:
        names = tr("clubs"), tr("spades"), tr("hearts"), tr("diamonds")
    return names[list(Suit).index(suit)]


def rank_name(rank: int) -> str:
    if rank < JACK:
        return str(rank)
    if reader().german_suits:
        return (tr("Unter"), tr("Ober"), tr("king"), tr("ace"))[rank - JACK]
    return (tr("jack"), tr("queen"), tr("king"), tr("ace"))[rank - JACK]


def card_name(card: Card) -> str:
    return tr("{rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))


def the_card(card: Card) -> str:
    return tr("the {card}", card=card_name(card))


def move_name(move: Move) -> str:
    return card_name(move) if isinstance(move, Card) else tr("bid {bid}", bid=move)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_numbers_tied(text: str) -> str:
    """No number is left alone on a line: each is tied to the word after it, and the last to the word before."""
    return re.sub(r"(?<=\d) | (?=\S*\d\W*$)", "\u00a0", text)


def trump_text(trump: Suit | None) -> str:
    return tr("Trump: {suit}", suit=suit_name(trump)) if trump else tr("No trump")


def say(message: Message) -> str:
    """A message from a lower layer, in the language and with the suit names in force."""

    def spoken(value: object) -> object:
        if isinstance(value, Message):
            return say(value)
        if isinstance(value, Card):
            return the_card(value)
        return suit_name(value) if isinstance(value, Suit) else value

    text = tr(message.template, **{key: spoken(value) for key, value in message.values.items()})
    return capital(text) if message.template.startswith("{card}") else text


def say_in(language: str, message: Message) -> str:
    with speaking_to(Reader(language)):
        return say(message)


def level_name(level: str | None) -> str:
    return {
        None: tr("Person"),
        "beginner": tr("Beginner"),
        "casual": tr("Casual"),
        "strong": tr("Strong"),
        "expert": tr("Expert"),
    }[level]


def tricks_text(count: int) -> str:
    return tr("%n trick(s)", None, count)


def cards_text(count: int) -> str:
    return tr("%n card(s) each", None, count)


def points_text(count: int) -> str:
    sign = "−" if count < 0 else ""
    return sign + tr("%n point(s)", None, abs(count))


def round_text(number: int, rounds: int) -> str:
    return tr("Round {number} of {rounds}", number=number, rounds=rounds)


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)


def decimal(number: float) -> str:
    mark = reader().decimal_mark or tr(".", "decimal mark")
    return f"{round(number, 1) + 0.0:.1f}".replace(".", mark).replace("-", "−")


def percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def listed(names: Sequence[str]) -> str:
    return ", ".join(str(isolated(name)) for name in names)


def totals_text(names: Sequence[str], totals: Sequence[int]) -> str:
    """The leader first."""
    seats = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return " · ".join(f"{isolated(names[seat])}\u00a0{minus(totals[seat])}" for seat in seats)


def score_reason(rules: Rules, bid: int, tricks: int, cards: int) -> str:
    """Where a round's points come from, under any formula."""
    points, scoring = rules.points(bid, tricks, cards), spelled_out(rules.scoring)
    if bid == tricks:
        bonus = scoring.bonus if bid and isinstance(scoring, Scoring) else points  # a formula has no parts to name
        exact = tr("{points} for the exact bid", points=points_text(bonus))
        if bonus == points:
            return exact
        rest = points_text(points - bonus)
        return tr("{exact}, {points} for {tricks}", exact=exact, points=rest, tricks=tricks_text(tricks))
    if tricks > bid:
        missed = tr("%n trick(s) too many", None, tricks - bid)
    else:
        missed = tr("%n trick(s) short", None, bid - tricks)
    if not points:
        return tr("{missed}: no points", missed=missed)
    if 0 < points < rules.points(tricks, tricks, cards):
        return tr("{missed}: only {points}", missed=missed, points=points_text(points))
    return f"{missed}: {points_text(points)}"


def animal_names() -> list[str]:
    """In the order of the avatars."""
    return [
        *(tr("Fox"), tr("Owl"), tr("Bear"), tr("Cat"), tr("Frog"), tr("Rabbit")),
        *(tr("Panda"), tr("Penguin"), tr("Lion"), tr("Pig"), tr("Elephant"), tr("Dog")),
    ]
