"""Why this bid: where it differs from the marks, or else the card that a newcomer would count wrongly."""

from prophet_qt.coach import certain, phrases
from prophet_qt.coach.marks import DANGER, Count, Mark
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.trial import Fate, Trial
from prophet_qt.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

_OFTEN = 0.4


def reason(view: View, bid: int, trial: Trial, count: Count, names: Names) -> Message:
    hand = _Hand(view, bid, trial, count, names)
    return hand.difference() or hand.surprise() or hand.plain_count()


class _Hand:
    def __init__(self, view: View, bid: int, trial: Trial, count: Count, names: Names) -> None:
        self._view, self._board, self._trump = view, view.board, view.board.trump
        self._bid, self._trial, self._count, self._names = bid, trial, count, names
        self._winners = count.winners
        self._trumps = certain.own(view, self._trump)
        self._leads = self._board.order[0] == view.seat
        fair_share = self._board.cards / len(self._board.playing)
        bids = {seat: made for seat in certain.rivals(view) if (made := self._board.bids[seat]) is not None}
        self._bold = [seat for seat, made in bids.items() if made > fair_share]
        self._boldest = [seat for seat in self._bold if bids[seat] >= max(2, fair_share + 0.6)]
        self._modest = list(bids) if sum(bids.values()) <= 0.6 * fair_share * len(bids) else []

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
                    "Bid {bid}, less than the marks add up to: each of your {suit} may win, but hardly all of them.",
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
        if not self._winners:
            return Message("Bid {bid}, though no trick is safe. {way}", bid=bid, way=self._one_more())
        return Message("Bid {bid}, one more than your likely tricks. {way}", bid=bid, way=self._one_more())

    def _one_more(self) -> Message:
        """How the trick that no mark shows should come."""
        best, *others = self._count.hopes
        hopes = [best, *(each for each in others[:3] if self._count.shares[each] >= self._count.shares[best] / 2)]
        for card in hopes:
            is_paired = sum(each.suit == card.suit for each in hopes) > 1
            higher, low = self._higher(card), self._guard(card)
            if card.suit == self._trump:
                if suit := self._suit_to_trump():
                    if certain.own(self._view, suit):
                        return Message(
                            "You will soon be out of {suit}, and can then trump with {card}.", suit=suit, card=card
                        )
                    return Message("You have no {suit}, and can trump them with {card}.", suit=suit, card=card)
                if is_paired:
                    return Message("One of your small trumps may fall, but then another should win.")
            elif is_paired and len(higher) < 2:
                return Message("Your high {suit} should bring one trick between them, but hardly more.", suit=card.suit)
            elif low and len(higher) == 1:
                return Message("Play low under {higher}, and then {card} can win.", higher=higher[0], card=card)
            elif low and not higher:
                return Message("With {card} and a low card beside it, you can win or duck as needed.", card=card)
        if len(hopes) > 1:
            return Message("That trick can come from {card} or from {other}.", card=best, other=hopes[1])
        return Message("Your best hope is {card}.", card=best)

    def _suit_to_trump(self) -> Suit | None:
        """One of which the hand has one card at most, if trumping is how its trumps often win."""
        suits = (each.suit for each in self._view.unseen() if each.suit != self._trump)
        suit = min(suits, key=lambda each: len(certain.own(self._view, each)), default=None)
        is_trumping = sum(self._trial.fares(each, Fate.WINS_BY_TRUMPING) for each in self._trumps) >= _OFTEN / 2
        return suit if is_trumping and len(certain.own(self._view, suit)) < 2 else None

    def surprise(self) -> Message | None:
        """About the card whose mark is furthest from what its face promises."""

        def oddness(card: Card) -> float:
            if card.suit == self._trump:
                small = 0.45 if card in self._winners else 0.4 if self._board.cards < 7 else 0.1
                promise = 0.99 if card.rank > JACK else 0.55 if card.rank == JACK else small
            else:
                promise = {ACE: 0.95, KING: 0.42}.get(card.rank, card.rank / 100)
            return 1 - promise if card in self._winners else promise

        for card in sorted(self._view.hand, key=lambda each: (-oddness(each), self._doubt(each))):
            if card.suit == self._trump:
                explain = self._trump_counts if card in self._winners else self._trump_does_not_count
            else:
                explain = self._counts if card in self._winners else self._does_not_count
            if found := explain(card):
                return found
        return None

    def _does_not_count(self, card: Card) -> Message | None:
        bid, suit, low = self._bid, card.suit, self._guard(card)
        if card.rank < QUEEN or self._count.marks()[card] is not Mark.DANGER:
            return None
        trumped, wasted = self._trial.fares(card, Fate.TRUMPED), self._trial.fares(card, Fate.WASTED)
        if card.rank >= KING and trumped + wasted >= 0.55:
            if len(self._bold) > 1:
                return Message(
                    "Bid {bid}, and do not count {card}: "
                    "the others' bids tell of trumps, so it will hardly get a trick.",
                    bid=bid,
                    card=card,
                )
            if self._boldest and trumped >= wasted:
                return Message(
                    "Bid {bid}, and do not count {card}: {name} bids high, so probably has trumps to take it.",
                    bid=bid,
                    card=card,
                    name=self._names[self._boldest[0]],
                )
        if trumped >= 0.3 and len(certain.own(self._view, suit)) > 2:
            return Message(
                "Bid {bid}, and do not count {card}: you hold so many {suit} that somebody may soon trump them.",
                bid=bid,
                card=card,
                suit=suit,
            )
        if low and low.rank < JACK:
            return Message(
                "Bid {bid}: {card} need not win, since you can duck with {low} until you can drop it safely.",
                bid=bid,
                card=card,
                low=low,
            )
        if trumped >= max(wasted, 0.3) and self._is_thinly_dealt:
            return Message(
                "Bid {bid}, and do not count {card}: "
                "with such small hands, somebody often has no {suit} and trumps it.",
                bid=bid,
                card=card,
                suit=suit,
            )
        if trumped >= max(wasted, 0.3):
            return Message(
                "Bid {bid}, and do not count {card}: "
                "by the time you play it, somebody may well have no {suit} and trump it.",
                bid=bid,
                card=card,
                suit=suit,
            )
        has_other_suit = any(each.suit != suit for each in self._view.hand)
        if wasted >= _OFTEN and self._leads and has_other_suit and not self._winners:
            return Message(
                "Bid {bid} in spite of {card}: give up the lead in another suit, and often nobody leads {suit}.",
                bid=bid,
                card=card,
                suit=suit,
            )
        if wasted >= _OFTEN and not self._leads:
            return Message(
                "Bid {bid}, and do not count {card}: "
                "it wins only if {suit} are led, and often you can throw it off first.",
                bid=bid,
                card=card,
                suit=suit,
            )
        if (
            len(certain.own(self._view, suit)) == 1
            and self._higher(card)
            and self._trial.fares(card, Fate.BEATEN) >= 0.3
        ):
            return Message(
                "Bid {bid}, and do not count {card}: with no low card beside it, it may fall under a higher one.",
                bid=bid,
                card=card,
            )
        return None

    def _trump_does_not_count(self, card: Card) -> Message | None:
        bid = self._bid
        if self._trial.fares(card, Fate.BEATEN) < _OFTEN:
            return None
        if self._boldest:
            return Message(
                "Bid {bid}, and do not count {card}: {name} bids high, so may well have a higher trump.",
                bid=bid,
                card=card,
                name=self._names[max(self._boldest, key=lambda seat: self._trial.fares(card, Fate.BEATEN, seat))],
            )
        if self._leads and not self._winners:
            return Message(
                "Bid {bid} in spite of {card}: you can lead it at once, and a higher trump will probably take it.",
                bid=bid,
                card=card,
            )
        if len(self._trumps) == 1 and len(higher := self._higher(card)) == 1:
            return Message(
                "Bid {bid}, and do not count {card}: it is your only trump, so {higher} can draw it and win.",
                bid=bid,
                card=card,
                higher=higher[0],
            )
        if len(self._trumps) == 1:
            return Message(
                "Bid {bid}, and do not count {card}: it is your only trump, so a lead of a higher one would draw it.",
                bid=bid,
                card=card,
            )
        return Message(
            "Bid {bid}, and do not count {card}: it is a trump, but will probably fall under a higher one.",
            bid=bid,
            card=card,
        )

    def _trump_counts(self, card: Card) -> Message | None:
        bid, higher = self._bid, self._higher(card)
        if not higher:
            return None
        if len(higher) == 1 and len(self._trumps) == 1:
            return Message(
                "Bid {bid}, and count {card}: of the cards that you cannot see, only {higher} beats it.",
                bid=bid,
                card=card,
                higher=higher[0],
            )
        if self._is_thinly_dealt and self._board.cards < 4 and card.rank <= JACK:
            return Message(
                "Bid {bid}, and count even {card}: so few cards are dealt that even a small trump mostly wins.",
                bid=bid,
                card=card,
            )
        if suit := self._suit_to_trump():
            if not certain.own(self._view, suit):
                return Message(
                    "Bid {bid}, and count even {card}: you have no {suit}, so you can trump as soon as they are led.",
                    bid=bid,
                    card=card,
                    suit=suit,
                )
            if sum(len(certain.own(self._view, each)) == 1 for each in Suit if each != self._trump) > 1:
                return Message(
                    "Bid {bid}, and count even {card}: you are short in the other suits, so you will soon be trumping.",
                    bid=bid,
                    card=card,
                )
            return Message(
                "Bid {bid}, and count even {card}: "
                "you have just one card in {suit}, so you will soon be trumping them.",
                bid=bid,
                card=card,
                suit=suit,
            )
        if len(self._trumps) > 2:
            return Message(
                "Bid {bid}, and count even {card}: you have so many trumps that the others should run out first.",
                bid=bid,
                card=card,
            )
        return self._weak_rivals(card) or self._outlasts(card)

    def _counts(self, card: Card) -> Message | None:
        bid, higher = self._bid, self._higher(card)
        strong = [each for each in self._trumps if each in self._winners and len(self._higher(each)) < 2]
        if len(strong) > 1 and len(higher) < 2:
            return Message(
                "Bid {bid}, and count {card} too: "
                "your high trumps can draw the others' first, so it is seldom trumped.",
                bid=bid,
                card=card,
            )
        if higher:
            return self._weak_rivals(card) or self._outlasts(card)
        if self._leads and self._trial.fares(card, Fate.WINS_ON_LEAD) > 0.5 and self._trump:
            return Message(
                "Bid {bid}, and count {card}: you lead, so you can cash it while the others can probably still follow.",
                bid=bid,
                card=card,
            )
        if len(certain.own(self._view, card.suit)) <= 2 and not self._is_thinly_dealt and self._trump:
            return Message(
                "Bid {bid}, and count {card}: you hold few {suit}, so the others probably have some and cannot trump.",
                bid=bid,
                card=card,
                suit=card.suit,
            )
        if self._modest and self._trump:
            return Message(
                "Bid {bid}, and count {card}: the low bids so far tell of few trumps that could take it.",
                bid=bid,
                card=card,
            )
        return None

    def _weak_rivals(self, card: Card) -> Message | None:
        if len(self._modest) > 1:
            return Message(
                "Bid {bid}, and count {card}: the others bid low, so they are weak and will duck where they can.",
                bid=self._bid,
                card=card,
            )
        if self._modest:
            return Message(
                "Bid {bid}, and count {card}: {name} bids low, so is probably weak and will duck where possible.",
                bid=self._bid,
                card=card,
                name=self._names[self._modest[0]],
            )
        return None

    def _outlasts(self, card: Card) -> Message | None:
        """For a card that is counted although a higher one of its suit is out."""
        bid, higher, low = self._bid, self._higher(card), self._guard(card)
        if self._is_thinly_dealt and len(higher) == 1:
            return Message(
                "Bid {bid}, and count even {card}: so few cards are dealt that {higher} is often not in play.",
                bid=bid,
                card=card,
                higher=higher[0],
            )
        if self._is_thinly_dealt:
            return Message(
                "Bid {bid}, and count even {card}: so few cards are dealt that the higher ones are often not in play.",
                bid=bid,
                card=card,
            )
        if low and low not in self._winners and len(higher) == 1:
            return Message(
                "Bid {bid}, and count {card}: once {higher} has taken your low card, it is the best of its suit.",
                bid=bid,
                card=card,
                higher=higher[0],
            )
        if len(higher) == 1:
            return Message(
                "Bid {bid}, and count even {card}: in its suit you need fear only {higher}, and that may fall first.",
                bid=bid,
                card=card,
                higher=higher[0],
            )
        return None

    def plain_count(self) -> Message:
        bid, danger = self._bid, next(iter(self._count.hopes), None)
        can_drop = len(self._view.hand) > 1 + self._leads
        is_highest = danger and all(each.rank <= danger.rank or each in self._winners for each in self._view.hand)
        if can_drop and is_highest and danger and danger.suit != self._trump and self._count.shares[danger] >= DANGER:
            return Message(
                "Bid {bid}, and do not count {card}. It is your biggest danger: "
                "drop it on the first trick that it cannot win.",
                bid=bid,
                card=danger,
            )
        if len(self._winners) == len(self._view.hand):
            return Message("Bid {bid}: every card that you hold should win.", bid=bid)
        spare = max((each for each in self._view.hand if each not in self._winners), key=self._risk)
        if self._winners and set(self._winners) <= set(certain.top_trumps(self._view)):
            return Message(
                "Bid {bid}: {cards} cannot fail. The only risk is a trick too many, so lose {danger} early.",
                bid=bid,
                cards=phrases.winners(self._winners, self._trump),
                danger=spare,
            )
        if self._winners:
            cards = phrases.winners(self._winners, self._trump)
            return Message("Bid {bid}: count on {cards}, and duck with the rest.", bid=bid, cards=cards)
        if self._leads:
            return Message(
                "Bid {bid}: you must lead, but a low card will probably be beaten, and after that you can duck.",
                bid=bid,
            )
        if self._trump and not self._trumps and self._board.rules.must_trump:
            keen = max(certain.rivals(self._view), key=lambda seat: self._board.bids[seat] or 0)
            if self._board.bids[keen]:
                return Message(
                    "Bid {bid}: {name} wants tricks and will gladly take yours, "
                    "and you have no trump that could be forced to win.",
                    bid=bid,
                    name=self._names[keen],
                )
            return Message(
                "Bid {bid}: your cards are low enough to duck, and you have no trump that could be forced to win.",
                bid=bid,
            )
        return Message(
            "Bid {bid}: none of your cards is likely to win, so you should be able to duck every trick.", bid=bid
        )

    @property
    def _is_thinly_dealt(self) -> bool:
        return self._board.cards * len(self._board.playing) <= 0.55 * self._board.rules.pack_size

    def _doubt(self, card: Card) -> int:
        """Puts the lowest counted card first, and the highest that is not counted."""
        return card.rank if card in self._winners else -card.rank

    def _risk(self, card: Card) -> tuple[float, int]:
        return self._count.shares[card], card.rank

    def _higher(self, card: Card) -> list[Card]:
        return [each for each in certain.still_out(self._view, card.suit) if each > card]

    def _guard(self, card: Card) -> Card | None:
        """The lowest card of its suit, if that is really lower."""
        low = certain.own(self._view, card.suit)[0]
        return None if certain.are_equals(self._view, low, card) else low
