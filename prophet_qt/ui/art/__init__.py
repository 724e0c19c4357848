"""Cards, suit signs and avatars, painted from the vector drawings in resources/art."""

from prophet_qt.ui.art.deck import CARD_RATIO, CORNER, Deck
from prophet_qt.ui.art.paint import paint_avatar, paint_back, paint_face, paint_suit

__all__ = ["CARD_RATIO", "CORNER", "Deck", "paint_avatar", "paint_back", "paint_face", "paint_suit"]
