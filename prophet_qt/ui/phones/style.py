"""The desktop's cards, felt and hand order, for phones. Only text is put together here, so any thread may do it."""

from dataclasses import replace
from functools import partial

from prophet_qt.engine.cards import Suit, pack
from prophet_qt.phones.screens import Json, Style
from prophet_qt.play.hand_order import arranged
from prophet_qt.storage.settings import Settings
from prophet_qt.ui.art import ANIMAL_COUNT, ROBOT_COUNT, Deck, layout
from prophet_qt.ui.style.theme import FELTS


def for_phones(settings: Settings) -> Style:
    deck = Deck(settings.suits, large=settings.large_indices)
    return Style(
        suits=deck.suits,
        pack=f"{deck.suits} large" if deck.large else deck.suits,
        felt=FELTS[settings.felt],
        arrange=lambda hand, trump: arranged(hand, trump, settings.hand_order, settings.high_first),
        art=partial(_art, deck),
    )


def _art(deck: Deck, language: str) -> Json:
    deck = replace(deck, language=language)
    return {
        "cards": {str(card): layout.face(card, deck) for card in pack(52)} | {"back": layout.back()},
        "suits": {suit.value: layout.sign(suit, deck) for suit in Suit},
        "people": [layout.avatar(number, computer=False) for number in range(2 * ANIMAL_COUNT)],  # on two grounds
        "computers": [layout.avatar(number, computer=True) for number in range(ROBOT_COUNT)],
    }
