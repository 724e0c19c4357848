"""Cards, suit signs and avatars, painted from the vector drawings in resources/art."""

from prophet_qt.ui.art.deck import CARD_RATIO, CORNER, Deck
from prophet_qt.ui.art.layout import ANIMAL_COUNT, ANIMALS, ROBOT_COUNT
from prophet_qt.ui.art.paint import paint_avatar, paint_back, paint_face, paint_figure, paint_suit

__all__ = [
    "ANIMALS",
    "ANIMAL_COUNT",
    "CARD_RATIO",
    "CORNER",
    "ROBOT_COUNT",
    "Deck",
    "paint_avatar",
    "paint_back",
    "paint_face",
    "paint_figure",
    "paint_suit",
]
