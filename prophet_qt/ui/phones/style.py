"""The desktop's cards, felt and hand order, for phones. Only text is put together here, so any thread may do it."""

from functools import partial

from prophet_qt.engine.cards import Suit, pack
from prophet_qt.phones.screens import Style
from prophet_qt.play.expressions import Expression
from prophet_qt.play.hand_order import arranged
from prophet_qt.storage.settings import Settings
from prophet_qt.ui.art import ANIMAL_COUNT, ROBOT_COUNT, Deck, layout
from prophet_qt.ui.style.theme import FELTS


def for_phones(settings: Settings) -> Style:
    return Style(
        suits=settings.suits,
        large_indices=settings.large_indices,
        felt=FELTS[settings.felt],
        arrange=lambda hand, trump: arranged(hand, trump, settings.hand_order, settings.high_first),
        art=partial(_art, settings.suits),
    )


def _art(suits: str, language: str) -> dict[str, str]:
    """By the names that resources/phone/art.js asks for."""
    usual, large = Deck(suits, language), Deck(suits, language, large=True)
    pictures = {"back": layout.back()} | {f"suit {suit.value}": layout.sign(suit, usual) for suit in Suit}
    for card in pack(52):
        pictures |= {f"card {card}": layout.face(card, usual), f"large {card}": layout.face(card, large)}
    for kind, count in (("person", 2 * ANIMAL_COUNT), ("computer", ROBOT_COUNT)):  # animals sit on two grounds
        for number in range(count):
            for expression in Expression:
                name, who = f"{kind} {number} {expression}", (number, kind == "computer", expression)
                pictures[name] = layout.avatar(*who)
                pictures[f"figure {name}"] = layout.figure(*who, holding=False)
                pictures[f"holding {name}"] = layout.figure(*who, holding=True)
    return pictures
