"""Reasons for a card that does nothing for one's own bid: it harms another's, or it scores by its tricks."""

from prophet_qt.coach import certain
from prophet_qt.coach.reasons.pair import EVEN, NOTABLE, SLIGHT, Pair
from prophet_qt.coach.trial import End, Fate
from prophet_qt.engine.message import Message


def harm(pair: Pair, least: float = SLIGHT) -> Message | None:
    """What the card does to whom, as the end of a sentence. A rival's chance must fall by at least `least`."""

    def change(seat: int, end: End) -> float:
        return pair.taken.ends(end, seat) - pair.instead.ends(end, seat)

    seat = min(certain.rivals(pair.view), key=lambda each: change(each, End.MADE))
    if change(seat, End.MADE) > -least:
        return None
    return _overfeeds(pair, seat) if change(seat, End.OVER) > change(seat, End.SHORT) else _starves(pair, seat)


def _overfeeds(pair: Pair, seat: int) -> Message | None:
    card, other, name = pair.card, pair.other, pair.names[seat]
    gets_it = pair.taken.fares(card, Fate.LOSES, seat) - pair.instead.fares(other, Fate.LOSES, seat) >= NOTABLE
    if gets_it and pair.board.need(seat):
        return Message("play {card} and let {name} win, who may then take one too many", card=card, name=name)
    if gets_it and pair.ahead and card.suit in pair.board.voids(seat) and pair.board.rules.must_trump:
        return Message("{name} wants no more tricks, but may have to trump {card}", card=card, name=name)
    if gets_it:
        return Message("play {card} to push this trick on {name}, who wants no more", card=card, name=name)
    if pair.taken.fares(other, Fate.LOSES, seat) - pair.instead.fares(card, Fate.LOSES, seat) >= NOTABLE:
        return Message("play {card}, and later push a trick on {name} with {other}", card=card, name=name, other=other)
    return None


def _starves(pair: Pair, seat: int) -> Message | None:
    card, other, name = pair.card, pair.other, pair.names[seat]
    if pair.now >= EVEN and pair.now > pair.other_now:
        return Message("with {card}, go for a trick that {name} needs", card=card, name=name)
    if pair.other_kept - pair.other_now >= SLIGHT and not pair.is_above:
        return Message("play {card}, and keep {other} to take a trick from {name}", card=card, other=other, name=name)
    if not pair.best and card.suit == pair.trump:
        return Message("lead {card} to draw a trump that {name} needs for a trick", card=card, name=name)
    return None


def more_points(pair: Pair) -> Message | None:
    """Where the bid is lost or hardly matters, and the tricks themselves score."""
    card, more = pair.card, sum(map(pair.gain, pair.view.hand))
    if more <= -SLIGHT:
        return Message("Forget the bid: each further trick costs you points, and {card} takes the fewest.", card=card)
    if more >= SLIGHT and pair.now >= EVEN:
        return Message("Forget the bid: every trick still scores, so go for this one with {card}.", card=card)
    if more >= SLIGHT and pair.other_kept > max(pair.other_now, pair.kept, NOTABLE) and not pair.is_above:
        return Message(
            "Forget the bid: every trick still scores, so play {card} and keep {other} to win later.",
            card=card,
            other=pair.other,
        )
    return None
