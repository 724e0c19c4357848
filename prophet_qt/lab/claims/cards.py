"""Whether a card's purpose is as stated."""

from prophet_qt.coach._facts import purposes as said
from prophet_qt.coach._facts.trial import Estimate, Event, Fate
from prophet_qt.engine.cards import Card, Move
from prophet_qt.lab.claims.evidence import Evidence


def holds(fact: said.Purpose, evidence: Evidence) -> bool:
    card, other, board = fact.card, fact.other, evidence.board
    if (card, other) != (evidence.chosen.move, evidence.other.move):
        return False
    leads, best, trump = not board.trick.plays, board.trick.best and board.trick.best[1], board.trump
    ahead, other_ahead = evidence.heads_trick(card), evidence.heads_trick(other)
    kept = [each for each in evidence.view.hand if each != card]

    def tells(estimate: Estimate, move: Move, of: Card, fate: Fate = Fate.WINS, taker: int | None = None) -> bool:
        return (estimate.move, estimate.event) == (move, Event(evidence.seat, None, (of,), fate, taker=taker))

    def compares(one: Estimate, otherwise: Estimate, fate: Fate = Fate.WINS) -> bool:
        third = one.event.cards[0]
        return third in kept and tells(one, card, third, fate) and tells(otherwise, other, third, fate)

    def wins(estimate: Estimate | None, move: Card) -> bool:
        return tells(estimate, move, move) if estimate else evidence.takes_this_trick(move)

    match fact:
        case said.Ducks():
            how = (card.suit == fact.best.suit or other.suit == trump) and fact.needs_tricks == (
                board.need(evidence.seat) > 0
            )
            return fact.best == best and how and not ahead and other_ahead and wins(fact.other_wins, other)
        case said.TakesTrick():
            return (fact.seat, fact.best) == board.trick.best and ahead and not other_ahead and wins(fact.wins, card)
        case said.Sheds():
            now, later = fact.wins_now, fact.wins_later
            under = fact.best == best and not ahead if fact.best else ahead
            return under and wins(now, card) and tells(later, other, card) and later.share > now.share
        case said.KeepsExit():
            needed = board.need(evidence.seat) > 0 and fact.wins_now.share > 0.5
            is_exit = tells(fact.other_wins_later, card, other) and fact.other_wins_later.share < 1 / 3
            is_high = other < card if other.suit == card.suit else other.suit != trump
            return is_exit and is_high and wins(fact.wins_now, card) and (needed or not fact.takes_needed_trick)
        case said.PlaysBareSuit():
            lowest, exit_card = min(evidence.own(card.suit)), fact.exit
            is_exit = exit_card in kept and exit_card.suit == other.suit and _standing(exit_card, evidence) < 0
            return leads and is_exit and _standing(lowest, evidence) > 0
        case said.KeepsWinner():
            now, later = fact.other_wins_now, fact.other_wins_later
            draws = not fact.draws_trumps or (leads and card.suit == other.suit == trump and card > other)
            return draws and wins(now, other) and tells(later, card, other) and later.share > now.share
        case said.WinsCheaply():
            return fact.best == best and ahead and other.beats(card, None) and wins(fact.wins, card)
        case said.Cashes():
            now, later = fact.wins_now, fact.wins_later
            return wins(now, card) and tells(later, other, card) and now.share > max(later.share, 0.5)
        case said.HoldsBetter():
            return wins(fact.wins, card) and wins(fact.other_wins, other) and fact.wins.share > fact.other_wins.share
        case said.GivesUpTrick():
            loses = tells(fact.loses, card, card, Fate.LOSES) and fact.loses.share > 1 - fact.other_wins.share
            takers = [each.tricks[0].winner for each in evidence.analysis.playouts(card, fact.loses.deals)]
            is_likeliest = all(takers.count(fact.seat) >= takers.count(each) for each in set(takers) - {evidence.seat})
            return fact.leads == leads and ahead and loses and is_likeliest and wins(fact.other_wins, other)
        case said.UsesVoid():
            return (
                leads
                and _only_void(evidence, fact.seat, card, other)
                and tells(fact.trumped, card, card, Fate.TRUMPED, fact.seat)
            )
        case said.ForcesTrump():
            forced = leads and board.rules.must_trump and trump not in (None, card.suit)
            return forced and _only_void(evidence, fact.seat, card, other)
        case said.AvoidsVoid():
            trumped = tells(fact.other_trumped, other, other, Fate.TRUMPED, fact.seat)
            return leads and trumped and _only_void(evidence, fact.seat, other, card)
        case said.DrawsTrumps():
            one, otherwise = fact.trumped, fact.trumped_otherwise
            draws = leads and card.suit == trump != other.suit
            return draws and compares(one, otherwise, Fate.TRUMPED) and one.share < otherwise.share
        case said.MakesVoid():
            is_free = not (board.rules.must_trump and evidence.own(trump)) and fact.then.suit != trump
            can = fact.then.suit == trump if fact.to_trump else is_free
            return can and fact.then in kept and evidence.own(card.suit) == [card] and card.suit != trump
        case said.KeepsSuit():
            has_trump = any(each.suit == trump for each in kept)
            return board.rules.must_trump and has_trump and evidence.own(other.suit) == [other] and other.suit != trump
        case said.KeepsGuard():
            high = fact.wins.event.cards[0]
            return compares(fact.wins, fact.wins_otherwise) and evidence.own(other.suit) == [other, high]
        case said.DrivesOut():
            high, is_better = fact.wins.event.cards[0], fact.wins.share > fact.wins_otherwise.share
            is_last_above = [each for each in evidence.unseen(card.suit) if each > high] == [fact.higher]
            return leads and card < high and is_last_above and compares(fact.wins, fact.wins_otherwise) and is_better
        case said.Steers():
            return compares(fact.wins, fact.wins_otherwise) and abs(fact.wins.share - fact.wins_otherwise.share) > 0.05
        case said.KeepsChoice():
            low, high = sorted((other, fact.partner))
            return (
                fact.partner in kept
                and low.suit == high.suit
                and any(low < each < high for each in evidence.unseen(low.suit))
            )
        case said.KeepsHigher():
            return fact.best == best and not ahead and not other_ahead and other.beats(card, None)
    raise NotImplementedError(f"Nothing checks {fact}")


def _standing(card: Card, evidence: Evidence) -> int:
    """The unseen cards of its suit below it, less those above."""
    return sum(1 if each < card else -1 for each in evidence.unseen(card.suit))


def _only_void(evidence: Evidence, seat: int, card: Card, other: Card) -> bool:
    return evidence.lacks(seat, card.suit) and other.suit not in evidence.board.voids(seat)
