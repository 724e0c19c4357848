"""Reasons for a card that may win the trick, whether it is led or follows."""

from collections import Counter
from statistics import fmean

from prophet_qt.coach import certain
from prophet_qt.coach.phrases import often
from prophet_qt.coach.readings import PROBABLY
from prophet_qt.coach.reasons.pair import EVEN, LIKELY, NOTABLE, SLIGHT, UNLIKELY, Pair
from prophet_qt.coach.trial import End, Fate
from prophet_qt.engine.cards import JACK, Card
from prophet_qt.engine.message import Message


def to_be_trumped(pair: Pair) -> Message | None:
    seat, suit = pair.taken.usual_taker(pair.card, Fate.TRUMPED), pair.card.suit
    if not pair.ahead or pair.wins or pair.taken.fares(pair.card, Fate.TRUMPED) < 0.3:
        return None
    if pair.is_below or pair.count.missing > 0:
        return None
    card, name = pair.high, pair.names[seat]
    if pair.taken.fares(pair.card, Fate.TRUMPED, seat) < LIKELY:
        if pair.higher(card) or pair.lacks(seat, pair.trump) > LIKELY:
            return None
        return Message(
            "Only a trump can take {card} off you, so try to lose it now, while {name} may still have one.",
            card=card,
            name=name,
        )
    if suit in pair.board.voids(seat):
        return Message(
            "Now is the time to lose {card}: {name} has no {suit}, and will probably trump it.",
            card=card,
            name=name,
            suit=suit,
        )
    return Message(
        "Now is the time to lose {card}: {name} is probably out of {suit}, and will trump it.",
        card=card,
        name=name,
        suit=suit,
    )


def to_be_beaten(pair: Pair) -> Message | None:
    risk, other_risk = pair.kept - pair.now, pair.other_kept - pair.other_now
    if not pair.ahead or pair.wins or pair.is_below or pair.now > 0.65 or risk < max(NOTABLE, other_risk):
        return None
    if pair.taken.fares(pair.card, Fate.BEATEN) < UNLIKELY or pair.count.missing > 0:
        return None
    if pair.plan:
        return Message(
            "Try to lose {card} now, while {higher} can still take it. Count on {cards}.",
            card=pair.high,
            higher=pair.what_beats(pair.card),
            cards=pair.plan,
        )
    if pair.low != pair.high and not pair.best and pair.high.rank >= JACK:
        return Message(
            "Start losing your high {suit} with {card}, while {higher} can still take one off you.",
            suit=pair.kind(pair.card),
            card=pair.high,
            higher=pair.what_beats(pair.card),
        )
    return Message(
        "Try to lose {card} now, while {higher} can still take it. Later it could win you an unwanted trick.",
        card=pair.high,
        higher=pair.what_beats(pair.card),
    )


def wins_high(pair: Pair) -> Message | None:
    if not pair.is_above or not pair.wins or pair.other_now < EVEN or pair.kept - pair.other_kept < SLIGHT:
        return None
    if pair.other in pair.count.winners:
        return None
    return Message(
        "Win with {card}, not {other}: the lower card is easier to lose once you have enough tricks.",
        card=pair.high,
        other=pair.lowest(pair.other),
    )


def wins_cheaply(pair: Pair) -> Message | None:
    if not pair.is_below or not pair.wins or pair.other_kept < UNLIKELY or pair.need < 2:
        return None
    card, other = pair.low, pair.highest(pair.other)
    if certain.is_sure_now(pair.view, card):
        return Message(
            "{card} is enough to win here. That saves {other} for another trick that you need.", card=card, other=other
        )
    led = pair.board.trick.led
    if card.suit != led and led and all(pair.lacks(seat, led) <= 1 - PROBABLY for seat in pair.behind):
        return Message(
            "Trump low, with {card}: those after you probably still have {suit}, and then cannot trump higher.",
            card=card,
            suit=led,
        )
    return Message(
        "{card} wins here {often}, and that saves {other} for another trick that you need.",
        card=card,
        often=often(pair.now),
        other=other,
    )


def wins_anyway(pair: Pair) -> Message | None:
    if min(pair.now, pair.other_now, pair.kept) < LIKELY or pair.other_kept > UNLIKELY or not pair.wins:
        return None
    if pair.other in pair.count.winners or pair.count.missing:
        return None
    return Message(
        "Play {card}, which should win sooner or later. A trick with {other} would then be one too many.",
        card=pair.card,
        other=pair.other,
    )


def others_duck(pair: Pair) -> Message | None:
    if not pair.wins or not pair.behind or any(map(pair.board.need, pair.behind)) or not pair.higher(pair.card):
        return None
    if certain.is_sure_now(pair.view, pair.card):
        return None
    return Message(
        "Go for the trick with {card}: nobody after you wants one, so they will duck if they can.", card=pair.card
    )


def promoted(pair: Pair) -> Message | None:
    card = pair.card
    if not pair.wins or card.suit == pair.trump or not pair.is_promoted(card) or pair.is_below or not pair.behind:
        return None
    if certain.is_sure_now(pair.view, card):
        return Message(
            "{card} is sure to win: the higher {suit} are gone, and nobody after you can trump it.",
            card=pair.high,
            suit=card.suit,
        )
    if all(pair.lacks(seat, pair.trump) >= PROBABLY for seat in pair.behind):
        return Message(
            "Win with {card}: the higher {suit} are gone, and probably nobody after you has a trump.",
            card=pair.high,
            suit=card.suit,
        )
    return Message(
        "Go for the trick with {card}: the higher {suit} are gone, so only a trump can stop it.",
        card=pair.high,
        suit=card.suit,
    )


def trumps_are_gone(pair: Pair) -> Message | None:
    card = pair.high
    if not pair.wins or not pair.behind or pair.trump in (None, card.suit) or pair.higher(card) or pair.is_below:
        return None
    if not any(each.suit == pair.trump for each in certain.may_hold(pair.view, pair.behind)):
        return Message("Win with {card}: nobody after you has a trump left, so nothing can stop it.", card=card)
    if all(pair.lacks(seat, pair.trump) >= PROBABLY for seat in pair.behind):
        return Message("Go for the trick with {card}: probably nobody after you has a trump to stop it.", card=card)
    return None


def before_it_is_trumped(pair: Pair) -> Message | None:
    card = pair.card
    if not pair.goes_for_it or card.suit == pair.trump or (pair.other.suit == card.suit and pair.other_now > UNLIKELY):
        return None
    trumped, wasted = -pair.more_often(Fate.TRUMPED, card), -pair.more_often(Fate.WASTED, card)
    if pair.now - pair.kept < NOTABLE or trumped < max(wasted / 2, SLIGHT):
        return None
    return Message(
        "Go for the trick with {card} now: if you wait, somebody may run out of {suit} and trump it.",
        card=pair.high,
        suit=card.suit,
    )


def while_it_can(pair: Pair) -> Message | None:
    card = pair.card
    if not pair.goes_for_it or card.suit == pair.trump or (pair.other.suit == card.suit and pair.other_ahead):
        return None
    if pair.now - pair.kept < NOTABLE or pair.more_often(Fate.WASTED, card) > -NOTABLE:
        return None
    if pair.best:
        return Message(
            "Go for the trick with {card} now: {suit} may not be led again, and then it could never win.",
            card=pair.high,
            suit=card.suit,
        )
    if pair.need == len(pair.view.hand):
        return None
    return Message(
        "Cash {card} while you have the lead: you may not get it back, and the others may never lead {suit}.",
        card=pair.high,
        suit=card.suit,
    )


def goes_high(pair: Pair) -> Message | None:
    if not pair.is_above or not pair.other_ahead or pair.now < 0.4 or pair.now - pair.other_now < NOTABLE:
        return None
    return Message(
        "Go for the trick with {card}: {other} would be beaten {often}.",
        card=pair.low,
        other=pair.highest(pair.other),
        often=often(1 - pair.other_now),
    )


def drives_out(pair: Pair) -> Message | None:
    if not pair.ahead or pair.now >= EVEN:
        return None
    high = certain.own(pair.view, pair.card.suit)[-1]
    equals = [each for each in pair.view.hand if certain.are_equals(pair.view, each, high)]
    if high == pair.low or not pair.higher(high) or max(map(pair.gain, equals)) < NOTABLE:
        return None
    if max(map(pair.taken.wins, equals)) < UNLIKELY or (high not in pair.count.winners and pair.count.missing <= 0):
        return None
    return Message(
        "Play {card} to tempt somebody to win with {higher}: after that, {high} has a good chance.",
        card=pair.low,
        higher=pair.what_beats(high),
        high=high,
    )


def waits(pair: Pair) -> Message | None:
    if pair.now >= EVEN or not pair.other_ahead or pair.other_kept < 0.3 or pair.other_kept - pair.other_now < NOTABLE:
        return None
    fate = max((Fate.TRUMPED, Fate.BEATEN), key=lambda each: pair.instead.fares(pair.other, each))
    seat = pair.instead.usual_taker(pair.other, fate)
    if pair.instead.fares(pair.other, fate, seat) < 0.15 or pair.is_above:
        return None
    is_for_trumping = pair.other.suit == pair.trump != pair.card.suit
    is_for_trumping &= pair.taken.fares(pair.other, Fate.WINS_BY_TRUMPING) >= pair.other_kept / 2
    if not pair.best and fate is Fate.BEATEN and not (pair.is_below or is_for_trumping):
        return None
    if fate is Fate.BEATEN and certain.own(pair.view, pair.other.suit)[-1] != pair.highest(pair.other):
        return None
    card, other, name = pair.low, pair.highest(pair.other), pair.names[seat]
    if fate is Fate.TRUMPED:
        return Message(
            "Play {card}, and save {other} until fewer trumps are left: now {name} could trump it.",
            card=card,
            other=other,
            name=name,
        )
    if is_for_trumping:
        return Message(
            "Play {card}, and keep {other} for trumping. Played now, it could fall to a higher trump.",
            card=card,
            other=other,
        )
    return Message(
        "Play {card}, and save {other} for later: now {name} could beat it with {higher}.",
        card=card,
        other=other,
        higher=pair.what_beats(other),
        name=name,
    )


def doubtful_first(pair: Pair) -> Message | None:
    """Another card makes up for it, whichever way it goes."""
    made = [run for run in pair.taken.runs if run.end(pair.board.turn) is End.MADE]
    won, lost = ([run for run in made if run.wins(pair.card) == each] for each in (True, False))
    if not pair.need or len(pair.rest) < 2 or min(len(won), len(lost)) <= len(made) / 5:
        return None

    def makes_up(card: Card) -> float:
        return fmean(run.wins(card) for run in lost) - fmean(run.wins(card) for run in won)

    second = max(pair.rest, key=makes_up)
    if (
        makes_up(second) < 0.4
        or len(made) < len(pair.taken.runs) / 3
        or certain.are_equals(pair.view, second, pair.card)
    ):
        return None
    return Message(
        "Try {card} first: once you see whether it wins, you know whether to win or lose with {second}.",
        card=pair.card,
        second=second,
    )


def as_planned(pair: Pair) -> Message | None:
    """A trick that is needed, and what comes after it."""
    card, count = pair.high, pair.count
    if not pair.wins:
        return None
    if pair.need > 1:
        return pair.plan and Message(
            "Go for this trick with {card}, and count on {cards} for the rest of your bid.", card=card, cards=pair.plan
        )
    leads = Counter(list(run.fates)[1] for run in pair.taken.runs if run.wins(pair.card))
    ((low, _),) = leads.most_common(1)
    if count.winners or pair.taken.wins(low) > UNLIKELY:
        danger = count.winners[0] if count.winners else low
        return Message(
            "Go for the one trick that you need with {card}. The hard part is then to lose {danger}.",
            card=pair.card,
            danger=danger,
        )
    return Message(
        "Go for the one trick that you need with {card}. Then give up the lead with {low}.", card=pair.card, low=low
    )


def tries(pair: Pair) -> Message | None:
    if pair.now < 0.15 or pair.now - pair.other_now < SLIGHT or pair.count.missing < (not pair.wins):
        return None
    if certain.is_sure_now(pair.view, pair.card):
        return Message("Take this sure trick with {card}: you have none to spare.", card=pair.card)
    return Message(
        "Try for this trick with {card}: it wins {often}, and you have no trick to spare.",
        card=pair.card,
        often=often(pair.now),
    )


def best_chance_to_lose(pair: Pair) -> Message | None:
    if not pair.ahead or pair.need or pair.now > 0.9 or pair.other_now - pair.now < SLIGHT / 2:
        return None
    return Message(
        "Play {card}, your best chance to lose this trick: somebody takes it {often}.",
        card=pair.low,
        often=often(1 - pair.now),
    )
