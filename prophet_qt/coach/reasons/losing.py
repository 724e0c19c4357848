"""Reasons for a card that guards against a trick too many. The more telling ones come first."""

from prophet_qt.coach import certain
from prophet_qt.coach.marks import DANGER
from prophet_qt.coach.phrases import often
from prophet_qt.coach.reasons.pair import EVEN, LIKELY, NOTABLE, SLIGHT, UNLIKELY, Pair
from prophet_qt.coach.reasons.winning import takes_as_planned
from prophet_qt.coach.trial import Fate
from prophet_qt.engine.cards import JACK
from prophet_qt.engine.message import Message


def _avoids_unstoppable(pair: Pair) -> Message | None:
    other, threats = pair.other, certain.may_hold(pair.view, certain.behind(pair.view))
    if pair.best or other.suit == pair.trump or pair.now > LIKELY:
        return None
    if any(each.suit in (other.suit, pair.trump) for each in threats):
        return None
    return Message(
        "Lead {card}: nobody else has {suit} or a trump left, so {other} would be sure to win.",
        card=pair.card,
        suit=other.suit,
        other=other,
    )


def _has_it_trumped(pair: Pair) -> Message | None:
    seat = pair.taken.usual_taker(pair.card, Fate.TRUMPED)
    if not pair.ahead or pair.taken.fares(pair.card, Fate.TRUMPED, seat) < EVEN or pair.count.missing > 0:
        return None
    card, name, suit = pair.card, pair.names[seat], pair.card.suit
    if suit in pair.board.voids(seat):
        return Message(
            "You can spare {card}, and now is the time: {name} has no {suit}, and will probably trump it.",
            card=card,
            name=name,
            suit=suit,
        )
    return Message(
        "You can spare {card}, and now is the time: {name} is probably out of {suit}, and will trump it.",
        card=card,
        name=name,
        suit=suit,
    )


def _wins_high(pair: Pair) -> Message | None:
    is_higher = pair.other.suit == pair.card.suit and pair.other < pair.card
    if not is_higher or pair.need < 1 or min(pair.now, pair.other_now) < EVEN or pair.kept - pair.other_kept < SLIGHT:
        return None
    return Message(
        "Use {card} for this trick, not {other}: the lower card is easier to lose once you have enough.",
        card=pair.card,
        other=pair.other,
    )


def _ducks(pair: Pair) -> Message | None:
    if pair.ahead or not pair.other_ahead or pair.other_now < 0.25 or pair.need == 0:
        return None
    card, other = pair.card, pair.other
    if other in pair.count.winners and pair.other_kept >= LIKELY and pair.kept >= 2 * NOTABLE:
        return Message(
            "Lose {card} now, and win with {other} later. The other way round, both might win: one too many.",
            card=card,
            other=other,
        )
    if pair.plan and other not in pair.count.winners:
        return Message(
            "Duck with {card}: {cards} should bring all you need, so this trick would be one too many.",
            card=card,
            cards=pair.plan,
        )
    return None


def _sheds(pair: Pair) -> Message | None:
    card, other = pair.card, pair.other
    is_higher = card.suit == other.suit and card > other
    if pair.now > 0.65 or (card.suit == other.suit and not is_higher):
        return None
    risk, other_risk = pair.kept - pair.now, pair.other_kept - pair.other_now
    if pair.ahead:
        return _sheds_to_a_higher_card(pair) if risk >= max(NOTABLE, other_risk) and pair.count.missing <= 0 else None
    if pair.other_ahead or not (is_higher or risk > max(other_risk, SLIGHT / 2)):
        return None
    if pair.need and pair.plan and (is_higher or risk >= NOTABLE):
        return Message(
            "Get rid of {card} while it cannot win: {cards} should bring all the tricks you need.",
            card=card,
            cards=pair.plan,
        )
    if pair.need:
        return (
            Message(
                "Get rid of {card} while it cannot win: you have other hopes, and too many of them may come true.",
                card=card,
            )
            if risk >= NOTABLE
            else None
        )
    higher = [each for each in pair.rest if each.suit != card.suit and each.rank >= card.rank]
    guarded = [each for each in higher if pair.is_guarded(each) and each in pair.view.legal_moves()]
    if guarded and not pair.is_guarded(card):
        return Message(
            "Get rid of {card}, which has no low card beside it. In {suit} you can still duck, so those can wait.",
            card=card,
            suit=guarded[-1].suit,
        )
    if pair.kept >= 0.15:
        return Message(
            "Get rid of {card} while it cannot win: if you keep it, it takes an unwanted trick {often}.",
            card=card,
            often=often(pair.kept),
        )
    if is_higher:
        return Message(
            "Get rid of {card} while it cannot win, and keep {other} to duck a later trick.", card=card, other=other
        )
    if len(certain.own(pair.view, other.suit)) > 1 and not pair.is_guarded(card) and other.rank < card.rank:
        return Message(
            "Get rid of {card} while it cannot win. Keep your low {suit}: they let you duck whenever those are led.",
            card=card,
            suit=other.suit,
        )
    return Message(
        "Get rid of {card} while it cannot win: it is more likely than {other} to take a trick later.",
        card=card,
        other=other,
    )


def _sheds_to_a_higher_card(pair: Pair) -> Message | None:
    card = pair.card
    if pair.taken.fares(card, Fate.BEATEN) < 0.35:
        return None
    trumps = certain.own(pair.view, pair.trump)
    if card in trumps and not pair.best and pair.more_often(Fate.WINS_BY_TRUMPING, *trumps) <= -2 * NOTABLE:
        return Message(
            "Lead {card}, in the hope that a higher trump takes it. Kept, it may have to trump and win one too many.",
            card=card,
        )
    return Message(
        "Get rid of {card} while somebody, most likely {name}, can still beat it. Later it could win one too many.",
        card=card,
        name=pair.names[pair.taken.usual_taker(card, Fate.BEATEN)],
    )


def _makes_void(pair: Pair) -> Message | None:
    must_trump = pair.board.rules.must_trump and certain.own(pair.view, pair.trump)
    if must_trump or not pair.empties_suit(pair.card) or pair.empties_suit(pair.other) or pair.now > UNLIKELY:
        return None
    danger = min(pair.rest, key=pair.gain)
    if (
        danger == pair.other
        or pair.instead.wins(danger) < DANGER
        or pair.gain(danger) > -SLIGHT
        or pair.more_often(Fate.WASTED, danger) < NOTABLE
    ):
        return None
    return Message(
        "Play {card}, your last card in {suit}: then you can throw {danger} on that suit.",
        card=pair.card,
        suit=pair.card.suit,
        danger=danger,
    )


def _keeps_suit(pair: Pair) -> Message | None:
    trumps = [each for each in pair.rest if each.suit == pair.trump]
    if not pair.board.rules.must_trump or not pair.empties_suit(pair.other) or pair.empties_suit(pair.card):
        return None
    if pair.now > EVEN or any(each in pair.count.winners for each in trumps):
        return None
    if pair.more_often(Fate.WINS_BY_TRUMPING, *trumps) > -NOTABLE:
        return None
    return Message(
        "Play {card}, and keep {other}: without it, a lead of {suit} would force you to trump.",
        card=pair.card,
        other=pair.other,
        suit=pair.other.suit,
    )


def _wins_first(pair: Pair) -> Message | None:
    if pair.need < 1 or pair.now < LIKELY or pair.other_now > UNLIKELY or pair.other_kept > 0.25:
        return None
    if (pair.need > 1 and pair.count.missing) or pair.other.suit == pair.trump:
        return None
    return Message(
        "Go for the trick with {card} now, while you still have {other} to give up the lead afterwards.",
        card=pair.card,
        other=pair.other,
    )


def _wins_as_counted(pair: Pair) -> Message | None:
    if min(pair.now, pair.other_now) < LIKELY or pair.other in pair.count.winners or pair.count.missing:
        return None
    if pair.need < 1 or pair.kept < LIKELY or pair.other_kept > UNLIKELY:
        return None
    return Message(
        "Play {card}, which should win sooner or later. A trick with {other} would then be one too many.",
        card=pair.card,
        other=pair.other,
    )


def _stays_under(pair: Pair) -> Message | None:
    if pair.ahead or not pair.other_ahead or pair.other_now < NOTABLE or pair.need:
        return None
    card, other = pair.card, pair.other
    if pair.other_now < 0.85:
        return Message(
            "Duck with {card}. Somebody might still beat {other}, but it takes this trick {often}.",
            card=card,
            other=other,
            often=often(pair.other_now),
        )
    if pair.other_kept > 0.4:
        return Message(
            "Duck with {card}. That leaves {other} to lose later, which is hard, but your only hope.",
            card=card,
            other=other,
        )
    return Message(
        "Duck with {card}, and do not fear {other}: you can get rid of it later, {often}.",
        card=card,
        other=other,
        often=often(1 - pair.other_kept),
    )


def _gives_up_trick(pair: Pair) -> Message | None:
    if not pair.ahead or pair.now > (0.4 if pair.need else 0.9) or pair.other_now - pair.now < SLIGHT / 2:
        return None
    card, other, seat = pair.card, pair.other, pair.taken.usual_taker(pair.card)
    if pair.need:
        return pair.plan and Message(
            "Play {card} to lose this trick: {cards} should bring all the tricks you need.", card=card, cards=pair.plan
        )
    if (
        not pair.best
        and card.suit != other.suit
        and not any(each > other for each in certain.still_out(pair.view, other.suit))
    ):
        return Message(
            "Give up the lead with {card}. Nothing in {suit} beats {other} now, so do not lead that.",
            card=card,
            suit=other.suit,
            other=other,
        )
    if 0 < pair.board.need(seat) <= len(pair.view.hand) and pair.taken.fares(card, Fate.LOSES, seat) >= 0.45:
        return Message(
            "Play {card} to lose this trick: {name} still needs tricks, and takes it {often}.",
            card=card,
            name=pair.names[seat],
            often=often(pair.taken.fares(card, Fate.LOSES, seat)),
        )
    return Message(
        "Play {card}, your best chance to lose this trick: somebody takes it {often}.",
        card=card,
        often=often(1 - pair.now),
    )


def _keeps_guard(pair: Pair) -> Message | None:
    high = certain.own(pair.view, pair.other.suit)[-1]
    if high.suit in (pair.card.suit, pair.trump) or certain.are_equals(pair.view, pair.other, high):
        return None
    if pair.gain(high) > -SLIGHT or pair.now > UNLIKELY or high in pair.count.winners or not pair.is_guarded(high):
        return None
    if pair.instead.wins(high) < DANGER or high.rank < JACK:
        return None
    return Message(
        "Play {card}, and keep your low {suit} to duck with, or {high} may have to take a trick.",
        card=pair.card,
        suit=high.suit,
        high=high,
    )


REASONS = (
    _avoids_unstoppable,
    _has_it_trumped,
    _wins_high,
    _ducks,
    _sheds,
    _makes_void,
    _keeps_suit,
    _wins_as_counted,
    _wins_first,
    _stays_under,
    _gives_up_trick,
    _keeps_guard,
    takes_as_planned,
)
