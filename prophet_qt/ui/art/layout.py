"""Which parts go where. A card is 250 by 350 units with the origin at its centre."""

from typing import NamedTuple

from prophet_qt.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from prophet_qt.play.expressions import Expression
from prophet_qt.ui.art.deck import PAPER, Deck
from prophet_qt.ui.art.sheets import document, use


class _Portrait(NamedTuple):
    grounds: tuple[str, ...]  # of the portrait, and of the figure's jumper
    fur: str
    sunk: int = 0  # how far the figure ducks, so that a card on its forehead leaves its eyes free


# Each animal sits on a light ground and, for a table of more than twelve, once more on a deep one.
_ANIMALS = {
    "fox": _Portrait(("#a9dcd0", "#1d4f8f"), "#f07d26"),
    "owl": _Portrait(("#c6b5f0", "#1c7a52"), "#9a6238"),
    "bear": _Portrait(("#ffd96a", "#2b6fc4"), "#a86b3c"),
    "cat": _Portrait(("#ffb9c6", "#5b2f94"), "#9da7bb"),
    "frog": _Portrait(("#a8d8ff", "#a02552"), "#6cc24a", 10),
    "rabbit": _Portrait(("#b8e08a", "#b8372a"), "#fffaf2", -7),
    "panda": _Portrait(("#ff9a80", "#23894a"), "#4d475e"),
    "penguin": _Portrait(("#f5ead0", "#d9781a"), "#35497f"),
    "lion": _Portrait(("#8fd3e8", "#3b3486"), "#f8c552"),
    "pig": _Portrait(("#d5f0b8", "#14707a"), "#ffb3bd", 3),
    "elephant": _Portrait(("#ffc98a", "#8a2a78"), "#9fb2d6", 2),
    "dog": _Portrait(("#9db8f5", "#55791c"), "#fff6e6", 2),
}
_ROBOTS = {
    "boxy": _Portrait(("#2f6fd0",), "#dfe6f0"),
    "dome": _Portrait(("#7547b8",), "#ffffff"),
    "cyclops": _Portrait(("#11868c",), "#ff8a78", 8),
    "telly": _Portrait(("#33406b",), "#ff8b3d"),
    "tin": _Portrait(("#c2353f",), "#c4d2de"),
    "visor": _Portrait(("#2b8446",), "#ff9cc0"),
    "bulb": _Portrait(("#ab3282",), "#7fe0c4", -6),
    "clockwork": _Portrait(("#5c4a42",), "#e9a95c"),
}
ANIMALS, ROBOTS = tuple(_ANIMALS), tuple(_ROBOTS)
ANIMAL_COUNT, ROBOT_COUNT = len(ANIMALS), len(ROBOTS)

# A figure's left, top, width and height, and those of the card that it holds. Its face is at the origin.
FIGURE_BOX = (-50, -54, 100, 114)
FOREHEAD_CARD = (-35, -116, 70, 98)

_BACKS = {
    "night": ("#35399a", "#141742", "#5b5fc0", "#f0c25a", "#b3202f"),
    "forest": ("#5c7a24", "#1f3310", "#8aa648", "#f3dc8c", "#6b3d16"),
    "frost": ("#4fa3cf", "#174a73", "#9ad0ea", "#eaf6fc", "#1b5a8a"),
    "sun": ("#d6452b", "#6b1018", "#f08a4b", "#ffd45e", "#e8782a"),
}
_CARD_BOX = "-125 -175 250 350"
_SQUARE_BOX = "-50 -50 100 100"
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_GERMAN_COURTS = {JACK: "unter", QUEEN: "ober", KING: "king"}

# Rank: pip size, then the heights of the pips in the side columns and in the middle one.
_PIPS: dict[int, tuple[int, tuple[int, ...], tuple[int, ...]]] = {
    2: (78, (), (-92, 92)),
    3: (74, (), (-104, 0, 104)),
    4: (60, (-112, 112), ()),
    5: (60, (-112, 112), (0,)),
    6: (60, (-116, 0, 116), ()),
    7: (57, (-120, 0, 120), (-60,)),
    8: (57, (-120, 0, 120), (-60, 60)),
    9: (51, (-123, -43, 43, 123), (0,)),
    10: (49, (-126, -40, 40, 126), (-83, 83)),
}
_PIP_EDGE = 64  # pips stay out of the strip that shows in a fan, which belongs to the index


def face(card: Card, deck: Deck) -> str:
    sheets = [_suit_sheet(deck), "indices", "card"]
    letter, suit = f"index-{deck.index(card.rank)}", card.suit.name.lower()
    if card.rank == ACE:
        sheets.append("aces")
        picture = use("daus" if deck.german else "ace")
    elif card.rank >= JACK:
        sheets += ["court", (_GERMAN_COURTS if deck.german else _COURTS)[card.rank]]
        picture = use("panel") + _both_ways(use("figure", "translate(0 -175)")) + use("belt")
    else:
        picture = use(suit, "scale(2.1)") if deck.large else _pips(card)
    if deck.large:  # one index only: a second, upside down, would take the picture's room and turn a 6 into a 9
        picture = f'<g transform="translate(39 52) scale(.68)">{picture}</g>'
        index = use(letter, f"translate(-79 -113) scale({1.55 if card.rank == 10 else 1.8} 1.9)")
        index += use(suit, "translate(-81 -20) scale(.72)")
    else:
        index = _both_ways(use(letter, "translate(-93 -137)") + use(suit, "translate(-93 -86) scale(.38)"))
    return document(_CARD_BOX, sheets, use("blank") + picture + index, _values(card.suit, deck))


def back(name: str = "night") -> str:
    colours = dict(zip(("lit", "shaded", "halo", "trim", "seal"), _BACKS[name], strict=True))
    body = use("blank") + use("back") + use(f"emblem-{name}")
    return document(_CARD_BOX, ["card", "back"], body, {"paper": PAPER, **colours})


def sign(suit: Suit, deck: Deck) -> str:
    return document(_SQUARE_BOX, [_suit_sheet(deck)], use(suit.name.lower()), _values(suit, deck))


def avatar(number: int, computer: bool, expression: Expression = Expression.WAITING) -> str:
    sheet, name, _, colour = _cast(number, computer)
    portrait = f'<g transform="scale(.96)"><circle r="50" fill="{colour}"/>{use(name)}</g>'
    # The rim sets the portrait off from felt of any colour.
    rim = f'<circle r="48.5" fill="none" stroke="{PAPER}" stroke-width="3"/>'
    return document(_SQUARE_BOX, [sheet], portrait + rim, {"expression": expression})


def figure(number: int, computer: bool, expression: Expression, holding: bool) -> str:
    """The player from the waist up. `holding` raises an arm to `FOREHEAD_CARD`; free arms join in the expression."""
    sheet, name, portrait, colour = _cast(number, computer)
    gesture = {Expression.PLEASED: "cheering", Expression.DISMAYED: "despairing"}.get(expression)
    arms = use("holding") if holding else use(gesture) + use(gesture, "scale(-1 1)") if gesture else ""
    body = use("jumper") + use(name, f"translate(0 {portrait.sunk})") + arms
    values = {"expression": expression, "jumper": colour, "fur": portrait.fur}
    return document(" ".join(map(str, FIGURE_BOX)), [sheet, "figure"], body, values)


def ground(number: int, computer: bool) -> str:
    """The colour behind a portrait, and of the figure's jumper."""
    return _cast(number, computer)[3]


def fur(number: int, computer: bool) -> str:
    return _cast(number, computer)[2].fur


def _cast(number: int, computer: bool) -> tuple[str, str, _Portrait, str]:
    """The sheet, the part in it, what is known of that part, and its ground."""
    sheet, portraits = ("robots", _ROBOTS) if computer else ("animals", _ANIMALS)
    lap, place = divmod(number, len(portraits))
    name, portrait = list(portraits.items())[place]
    return sheet, name, portrait, portrait.grounds[lap % len(portrait.grounds)]


def _pips(card: Card) -> str:
    size, sides, middle = _PIPS[card.rank]
    column = _PIP_EDGE - size * 0.47
    places = [(x, y) for x in (-column, column) for y in sides] + [(0, y) for y in middle]
    return "".join(
        use(card.suit.name.lower(), f"translate({x:g} {y}) rotate({180 if y > 0 else 0}) scale({size / 100})")
        for x, y in places
    )


def _both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180)">{half}</g>'


def _suit_sheet(deck: Deck) -> str:
    return "suits-german" if deck.german else "suits-french"


def _values(suit: Suit, deck: Deck) -> dict[str, str]:
    return {"suit": suit.name.lower(), **deck.colours(suit)}
