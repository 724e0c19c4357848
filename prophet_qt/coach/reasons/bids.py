"""Why this bid: where it differs from the marks, or else the card that a newcomer would count wrongly."""

from prophet_qt.coach import certain, phrases
from prophet_qt.coach.marks import DANGER, Count, Mark
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.trial import Fate, Trial
from prophet_qt.engine.cards import ACE, JACK, KING, Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

_OFTEN = 0.4
_EVEN = 0.5


def reason(view: View, bid: int, trial: Trial, count: Count, names: Names) -> Message:
    hand = _Hand(view, bid, trial, count, names)
    finders = (
        hand.difference,
        hand.ace_that_fails,
        hand.small_trump_that_wins,
        hand.trump_that_loses,
        hand.plain_card_that_wins,
        hand.guarded_danger,
        hand.ace_that_holds,
        hand.bare_danger,
    )
    return next(filter(None, (find() for find in finders)), None) or hand.plain_count()


class _Hand:
    def __init__(self, view: View, bid: int, trial: Trial, count: Count, names: Names) -> None:
        self._view, self._board, self._trump = view, view.board, view.board.trump
        self._bid, self._trial, self._count, self._names = bid, trial, count, names
        self._winners = count.winners
        spare = (card for card in view.hand if card not in count.winners)
        self._spare = sorted(spare, key=lambda card: (card.rank, count.shares[card]), reverse=True)
        fair_share = self._board.cards / len(self._board.playing)
        bids = {seat: made for seat in certain.rivals(view) if (made := self._board.bids[seat]) is not None}
        self._bold = [seat for seat, made in bids.items() if made > fair_share]
        self._are_modest = bool(bids) and sum(bids.values()) <= 0.75 * fair_share * len(bids)

    def difference(self) -> Message | None:
        bid, missing, hopes = self._bid, self._count.missing, self._count.hopes
        if not missing:
            return None
        if len(self._winners) not in self._board.legal_bids():
            if missing > 0 and hopes:
                return Message(
                    "You may not bid what the marks add up to. Bid {bid}, and try for an extra trick with {card}.",
                    bid=bid,
                    card=hopes[0],
                )
            if missing < 0:
                return Message(
                    "You may not bid what the marks add up to. Bid {bid}, and try to lose {card}.",
                    bid=bid,
                    card=self._winners[-1],
                )
        if missing < 0:
            suit = self._winners[-1].suit
            if sum(card.suit == suit for card in self._winners) > 1:
                return Message(
                    "Bid {bid}, less than the marks add up to: do not expect all your top {suit} to win.",
                    bid=bid,
                    suit=suit,
                )
            return Message(
                "Bid {bid}, less than the marks add up to: one may fail, and if none does you can try to lose {card}.",
                bid=bid,
                card=self._winners[-1],
            )
        if not hopes:
            return Message("Bid {bid}, more than the marks add up to: under these rules the higher bid pays.", bid=bid)
        if missing > 1:
            suits = phrases.either(list(dict.fromkeys(card.suit for card in hopes[: 2 * missing]))[:2])
            return Message(
                "Bid {bid}, more than the marks add up to: the rest must come from your dangers, above all in {suits}.",
                bid=bid,
                suits=suits,
            )
        cards = phrases.either([card for card in hopes[:2] if card == hopes[0] or self._count.shares[card] >= 0.1])
        if not self._winners:
            return Message(
                "Bid {bid}: no card is a likely trick alone, but one may well come from {cards}.", bid=bid, cards=cards
            )
        return Message(
            "Bid {bid}: the marks show one trick fewer, but {cards} may well bring one more.", bid=bid, cards=cards
        )

    def ace_that_fails(self) -> Message | None:
        for card in self._spare:
            is_outranked = card.rank < ACE and any(each.suit == self._trump for each in self._spare)
            if card.suit == self._trump or card.rank < KING or is_outranked:
                continue
            trumped, wasted = self._trial.fares(card, Fate.TRUMPED), self._trial.fares(card, Fate.WASTED)
            if max(trumped, wasted) < 0.3 or trumped + wasted < 0.55:
                continue
            bid, suit = self._bid, card.suit
            if len(self._bold) > 1:
                return Message(
                    "Bid {bid}, and do not count {card}: "
                    "the others' bids tell of trumps, so it will hardly get a trick.",
                    bid=bid,
                    card=card,
                )
            if self._bold and trumped >= wasted:
                return Message(
                    "Bid {bid}, and do not count {card}: the bid of {name} tells of trumps, and one may well take it.",
                    bid=bid,
                    card=card,
                    name=self._names[self._bold[0]],
                )
            if trumped >= wasted:
                return Message(
                    "Bid {bid}, and do not count {card}: "
                    "by the time you play it, somebody may well have no {suit} and trump it.",
                    bid=bid,
                    card=card,
                    suit=suit,
                )
            if self._guard(card) or self._board.order[0] == self._view.seat:
                continue
            return Message(
                "Bid {bid}, and do not count {card}: "
                "it wins only if {suit} are led, and often you can throw it off first.",
                bid=bid,
                card=card,
                suit=suit,
            )
        return None

    def small_trump_that_wins(self) -> Message | None:
        small = [card for card in self._winners if card.suit == self._trump and card.rank <= JACK]
        trumping = sum(self._trial.fares(card, Fate.WINS_BY_TRUMPING) for card in certain.own(self._view, self._trump))
        if not small or trumping < _OFTEN:
            return None
        suits = (card.suit for card in self._view.unseen() if card.suit != self._trump)
        suit = min(suits, key=lambda each: len(certain.own(self._view, each)), default=None)
        bid, card, length = self._bid, min(small), len(certain.own(self._view, suit))
        if suit and length == 0:
            return Message(
                "Bid {bid}, and count even {card}: you have no {suit}, so you can trump as soon as they are led.",
                bid=bid,
                card=card,
                suit=suit,
            )
        if length == 1:
            return Message(
                "Bid {bid}, and count even {card}: "
                "you have just one card in {suit}, so you will soon be trumping them.",
                bid=bid,
                card=card,
                suit=suit,
            )
        return None

    def trump_that_loses(self) -> Message | None:
        for card in self._spare:
            if card.suit == self._trump and self._trial.fares(card, Fate.BEATEN) >= _EVEN:
                if (seat := self._trial.usual_taker(card)) in self._bold:
                    return Message(
                        "Bid {bid}, and do not count {card}: the bid of {name} tells of higher trumps.",
                        bid=self._bid,
                        card=card,
                        name=self._names[seat],
                    )
                return Message(
                    "Bid {bid}, and do not count {card}: it is a trump, but will probably fall under a higher one.",
                    bid=self._bid,
                    card=card,
                )
        return None

    def plain_card_that_wins(self) -> Message | None:
        """One that is counted although a higher card of its suit is out."""
        for card in reversed(self._winners):
            if not any(each > card for each in certain.still_out(self._view, card.suit)):
                continue
            if self._are_modest:
                return Message(
                    "Bid {bid}, and count even {card}: the low bids so far tell of weak hands that will let it win.",
                    bid=self._bid,
                    card=card,
                )
            higher = [each for each in certain.still_out(self._view, card.suit) if each > card]
            if card.suit == self._trump and len(higher) == 1:
                return Message(
                    "Bid {bid}, and count {card}: of the cards that you cannot see, only {higher} beats it.",
                    bid=self._bid,
                    card=card,
                    higher=higher[0],
                )
            if card.suit == self._trump and len(certain.own(self._view, card.suit)) > 2:
                return Message(
                    "Bid {bid}, and count even {card}: you have so many trumps that the others should run out first.",
                    bid=self._bid,
                    card=card,
                )
            if self._board.cards * len(self._board.playing) <= 0.55 * self._board.rules.pack_size:
                return Message(
                    "Bid {bid}, and count even {card}: "
                    "so few cards are dealt that the higher ones are often not in play.",
                    bid=self._bid,
                    card=card,
                )
            if (low := self._guard(card)) and low not in self._winners:
                return Message(
                    "Bid {bid}, and count {card}: you can give {low} to a higher card and win afterwards.",
                    bid=self._bid,
                    card=card,
                    low=low,
                )
        return None

    def guarded_danger(self) -> Message | None:
        for card in self._spare:
            if self._count.marks()[card] is not Mark.DANGER:
                continue
            if card.rank > JACK and card.suit != self._trump and (low := self._guard(card)) and low.rank < JACK:
                return Message(
                    "Bid {bid}: {card} need not win, since you can duck with {low} until you can drop it safely.",
                    bid=self._bid,
                    card=card,
                    low=low,
                )
        return None

    def ace_that_holds(self) -> Message | None:
        card = next((each for each in self._winners if self._trump not in (None, each.suit)), None)
        if card and self._board.order[0] == self._view.seat and self._trial.fares(card, Fate.WINS_ON_LEAD) > 0.5:
            return Message(
                "Bid {bid}, and count {card}: you lead, so you can cash it while the others can probably still follow.",
                bid=self._bid,
                card=card,
            )
        if card and self._are_modest:
            return Message(
                "Bid {bid}, and count {card}: the low bids so far tell of few trumps that could take it.",
                bid=self._bid,
                card=card,
            )
        return None

    def bare_danger(self) -> Message | None:
        card = next(iter(self._count.hopes), None)
        if card is None or self._count.shares[card] < DANGER:
            return None
        return Message(
            "Bid {bid}, and do not count {card}. It is your biggest danger: "
            "drop it on the first trick that it cannot win.",
            bid=self._bid,
            card=card,
        )

    def plain_count(self) -> Message:
        if not self._winners:
            return Message(
                "Bid {bid}: none of your cards is likely to win, so you should be able to duck every trick.",
                bid=self._bid,
            )
        cards = phrases.winners(self._winners, self._trump)
        if not self._spare:
            return Message("Bid {bid}: every card that you hold should win.", bid=self._bid)
        return Message("Bid {bid}: count on {cards}, and duck with the rest.", bid=self._bid, cards=cards)

    def _guard(self, card: Card) -> Card | None:
        """The lowest card of its suit, if that is really lower."""
        low = certain.own(self._view, card.suit)[0]
        return None if certain.are_equals(self._view, low, card) else low
