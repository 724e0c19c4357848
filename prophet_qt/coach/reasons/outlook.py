"""For a move that explains itself: its purpose in two words, and then what comes next."""

from collections import Counter

from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach import certain
from prophet_qt.coach.readings import PROBABLY
from prophet_qt.coach.reasons.pair import LIKELY, UNLIKELY, Pair
from prophet_qt.coach.trial import End, Fate, Run
from prophet_qt.engine.cards import QUEEN
from prophet_qt.engine.message import Message


def what_next(pair: Pair) -> Message | None:
    made = [run for run in pair.taken.runs if run.end(pair.board.turn) is End.MADE and run.wins(pair.card) == pair.wins]
    if len(pair.rest) < 2 or len(made) < len(pair.taken.runs) / 4 or not _is_plain(pair):
        return None
    if not (then := _way_out(pair, made) if pair.need == pair.wins else _next_lead(pair, made)):
        return None
    if pair.wins:
        return Message("Go for the trick with {card}. {then}", card=pair.low, then=then)
    if pair.ahead:
        return Message("Give up the lead with {card}. {then}", card=pair.low, then=then)
    if pair.other_ahead:
        return Message("Duck with {card}. {then}", card=pair.high, then=then)
    return Message("Get rid of {card} now. {then}", card=pair.high, then=then)


def _is_plain(pair: Pair) -> bool:
    """Whether a rule of thumb leads to the card: a top card to win, the highest that loses, the lowest to lead."""
    legal = pair.board.legal_cards(pair.view.hand)
    if pair.need:
        return pair.wins and (certain.is_sure_now(pair.view, pair.card) or not pair.higher(pair.card))
    if pair.ahead:
        return not pair.best and pair.now < UNLIKELY and pair.low.rank == min(each.rank for each in legal)
    return pair.high.rank == max(each.rank for each in legal if not takes_lead(pair.view, each))


def _way_out(pair: Pair, made: list[Run]) -> Message | None:
    """How the hand's most dangerous card is lost, once it wants no more tricks."""
    risky = (each for each in pair.rest if each.rank >= QUEEN or each.suit == pair.trump)
    danger = max(risky, key=lambda each: (pair.taken.wins(each), each.rank), default=None)
    if danger is None or certain.are_equals(pair.view, danger, pair.card) or not pair.lower(danger):
        return None
    danger = pair.highest(danger)
    ((fate, _),) = Counter(run.fates[danger][0] for run in made).most_common(1)
    runs = [run for run in made if run.fates[danger][0] is fate]
    if fate is Fate.WASTED:
        ((suit, _),) = Counter(run.trick(danger).led for run in runs).most_common(1)
        if pair.trumps and pair.board.rules.must_trump:
            return None
        if any(each.suit == suit for each in pair.rest):
            return Message("Once you are out of {suit}, you can throw {danger} on them.", suit=suit, danger=danger)
        return Message("If {suit} are led later, you can throw {danger} on them.", suit=suit, danger=danger)
    if fate is Fate.BEATEN and danger.suit == pair.trump and pair.wins:
        return Message("Then lead {danger}, so that a higher trump can take it.", danger=danger)
    if fate is Fate.BEATEN:
        if len(higher := pair.higher(danger)) > 1:
            return None
        return Message("Later, try to play {danger} under {higher}.", danger=danger, higher=higher[0])
    return None


def _next_lead(pair: Pair, made: list[Run]) -> Message | None:
    ((card, times),) = Counter(pair.highest(list(run.fates)[1]) for run in made).most_common(1)
    if times < LIKELY * len(made) or certain.are_equals(pair.view, card, pair.card):
        return None
    has_trumps = any(pair.lacks(seat, pair.trump) < PROBABLY for seat in certain.rivals(pair.view))
    if (
        pair.best
        and card.suit == pair.trump
        and has_trumps
        and any(each.suit != pair.trump for each in pair.count.winners)
    ):
        return Message("Then draw trumps with {second}, to protect your other winners.", second=card)
    if card.suit != pair.trump and has_trumps and card in pair.count.winners and not pair.higher(card):
        return Message("Then cash {second} at once, before somebody can trump it.", second=card)
    if card not in pair.count.winners and pair.plan and pair.higher(card) and card.rank >= QUEEN:
        return Message("Then lead {danger} to lose it: you have enough winners without it.", danger=card)
    return None
