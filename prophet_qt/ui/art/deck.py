"""The letters and colours that tell one deck from another."""

from dataclasses import dataclass

from prophet_qt.engine.cards import JACK, Suit

CARD_RATIO = 1.4  # height / width
CORNER = 0.07  # corner radius / width

PAPER = "#fffdf6"
_BLACK, _RED, _GREEN = "#1b1c26", "#cc1a2b", "#14733a"
# In the order of Suit. Each has at least 4.5:1 contrast on PAPER.
_INKS = {
    "french": (_BLACK, _BLACK, _RED, _RED),
    "four_colour": (_GREEN, _BLACK, _RED, "#1559c7"),
    "german": ("#4a2a14", _GREEN, _RED, "#b35900"),
}

_PALETTE_KEYS = ("robe", "shade", "vest", "ground", "skin", "hair")
_FOREST = ("#1f8656", "#14623f", "#d8402f", "#e2f0d9", "#f3c49b", "#8a4a22")
_NIGHT = ("#35498f", "#243268", "#2fa6a6", "#e0e6f5", "#fbd9bd", "#41384d")
_ROSE = ("#d32b39", "#a01a2d", "#2f5cb0", "#fde3de", "#fcd7b8", "#eeb03c")
_AMBER = ("#ee7623", "#c4501a", "#8d2a6b", "#fdeec8", "#d9a070", "#57301f")
_SKY = ("#2b7de0", "#1a57ad", "#ee7623", "#dcedfb", "#d9a070", "#57301f")
_COAL = ("#454860", "#2c2e40", "#8b5cc4", "#e7e6ec", "#fbd9bd", "#41384d")
_OAK = ("#96572a", "#6c3a19", "#2f8f4e", "#f1e6d2", "#fbd9bd", "#c9632a")
_BRASS = ("#e8961c", "#bf6c10", "#2f5cb0", "#fdf2c4", "#d9a070", "#57301f")
# Courts dress in their suit's colour, so that a glance at the robe does not mislead.
_PALETTES = {
    "french": (_FOREST, _NIGHT, _ROSE, _AMBER),
    "four_colour": (_FOREST, _COAL, _ROSE, _SKY),
    "german": (_OAK, _FOREST, _ROSE, _BRASS),
}


@dataclass(frozen=True)
class Deck:
    suits: str = "french"  # or "four_colour" or "german"
    language: str = "en"  # or "de"
    large: bool = False  # indices that can be read from further away

    @property
    def german(self) -> bool:
        return self.suits == "german"

    @property
    def strip(self) -> float:
        """The share of a card's width that its index takes."""
        return 0.34 if self.large else 0.25

    def index(self, rank: int) -> str:
        """What the corner of a card of this rank says."""
        if rank < JACK:
            return str(rank)
        letters = "UOKA" if self.german else "BDKA" if self.language == "de" else "JQKA"
        return letters[rank - JACK]

    def colours(self, suit: Suit) -> dict[str, str]:
        """Values for the colour placeholders in the drawings."""
        place = list(Suit).index(suit)
        palette = dict(zip(_PALETTE_KEYS, _PALETTES[self.suits][place], strict=True))
        return {
            "ink": _INKS[self.suits][place],
            "paper": PAPER,
            "line": "#2a2238",
            "gold": "#f6c344",
            **palette,
        }
