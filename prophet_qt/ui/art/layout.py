"""Which parts go where. A card is 250 by 350 units with the origin at its centre."""

from prophet_qt.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from prophet_qt.play.expressions import Expression
from prophet_qt.ui.art.deck import PAPER, Deck
from prophet_qt.ui.art.sheets import document, use

# Each animal sits on a light ground and, for a table of more than twelve, once more on a deep one.
_ANIMALS = {
    "fox": ("#a9dcd0", "#1d4f8f"),
    "owl": ("#c6b5f0", "#1c7a52"),
    "bear": ("#ffd96a", "#2b6fc4"),
    "cat": ("#ffb9c6", "#5b2f94"),
    "frog": ("#a8d8ff", "#a02552"),
    "rabbit": ("#b8e08a", "#b8372a"),
    "panda": ("#ff9a80", "#23894a"),
    "penguin": ("#f5ead0", "#d9781a"),
    "lion": ("#8fd3e8", "#3b3486"),
    "pig": ("#d5f0b8", "#14707a"),
    "elephant": ("#ffc98a", "#8a2a78"),
    "dog": ("#9db8f5", "#55791c"),
}
ANIMALS = tuple(_ANIMALS)
ROBOTS = ("boxy", "dome", "cyclops", "telly", "tin", "visor", "bulb", "clockwork")
ANIMAL_COUNT, ROBOT_COUNT = len(ANIMALS), len(ROBOTS)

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


def back() -> str:
    return document(_CARD_BOX, ["card", "back"], use("blank") + use("back"), {"paper": PAPER})


def sign(suit: Suit, deck: Deck) -> str:
    return document(_SQUARE_BOX, [_suit_sheet(deck)], use(suit.name.lower()), _values(suit, deck))


def avatar(number: int, computer: bool, expression: Expression = Expression.WAITING) -> str:
    if computer:
        sheet, portrait = "robots", use(ROBOTS[number % ROBOT_COUNT])
    else:
        lap, place = divmod(number, ANIMAL_COUNT)
        ground = _ANIMALS[ANIMALS[place]][lap % 2]
        sheet, portrait = "animals", f'<circle r="50" fill="{ground}"/>' + use(ANIMALS[place])
    # The rim sets the portrait off from felt of any colour.
    rim = f'<circle r="48.5" fill="none" stroke="{PAPER}" stroke-width="3"/>'
    return document(_SQUARE_BOX, [sheet], f'<g transform="scale(.96)">{portrait}</g>{rim}', {"expression": expression})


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
