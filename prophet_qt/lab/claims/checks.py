"""Whether a fact is true. Every kind of fact has its case here or in `cards`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from prophet_qt.bots.forehead import chance_to_win, own_card_odds
from prophet_qt.coach._facts import counting, failures, forehead, lost, stakes
from prophet_qt.coach._facts.fact import Fact
from prophet_qt.coach._facts.purposes import Purpose
from prophet_qt.coach._facts.trial import End, Estimate, Event, Fate
from prophet_qt.coach.review import Grade, Verdict
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.round import Round
from prophet_qt.lab.claims import cards
from prophet_qt.lab.claims.evidence import Evidence


def estimates(fact: Fact) -> Iterator[Estimate]:
    for value in vars(fact).values():
        yield from (each for each in (value if type(value) is tuple else (value,)) if isinstance(each, Estimate))


def holds(fact: Fact, evidence: Evidence) -> bool:
    if any(abs(evidence.recounted(each) - each.share) > 1e-9 for each in estimates(fact)):
        return False
    if isinstance(fact, Purpose):
        return cards.holds(fact, evidence)
    for check in (_of_lost_bid, _of_count, _of_failure, _of_stakes, _of_forehead):
        if (verdict := check(fact, evidence)) is not None:
            return verdict
    raise NotImplementedError(f"Nothing checks {fact}")


def _wins_all(evidence: Evidence, sure: tuple[Card, ...]) -> bool:
    takers = ({trick.best for trick in end.tricks} for end in evidence.endings(evidence.chosen.move))
    return all((evidence.seat, card) in each for each in takers for card in sure)


def _of_lost_bid(fact: Fact, evidence: Evidence) -> bool | None:
    board, seat, need = evidence.board, evidence.seat, evidence.board.need(evidence.seat)
    match fact:
        case lost.AlreadyOver():
            return board.won(seat) > (board.bids[seat] or 0)
        case lost.TooFewLeft():
            return need > board.cards - len(board.tricks)
        case lost.CannotBeat():
            beaten = board.trick.best is not None and board.trick.best[1] == fact.best
            return beaten and need == len(evidence.view.hand) and all(end.need(seat) > 0 for end in evidence.endings())
        case lost.MustWin():
            return need == 0 and evidence.takes_this_trick()
        case lost.TrumpsTakeTooMany():
            named = not fact.top or (len(fact.top) == need + 1 and _wins_all(evidence, fact.top))
            return named and all(end.need(seat) < 0 for end in evidence.endings())
        case lost.AsGoodAsLost():
            return all(each.chance < 0.05 for each in evidence.analysis.prospects)
        case lost.TricksNowCount():
            bid, side = board.bids[seat] or 0, evidence.mean(evidence.chosen.move, seat) > (board.bids[seat] or 0)
            ends = {end.won(seat) for end in evidence.endings()} - {bid}
            points = [board.rules.points(bid, tricks, board.cards) for tricks in sorted(ends) if (tricks > bid) == side]
            return all((later > sooner) - (later < sooner) == fact.sign for sooner, later in pairwise(points))
    return None


def _of_count(fact: Fact, evidence: Evidence) -> bool | None:
    board, seat, move = evidence.board, evidence.seat, evidence.chosen.move

    def wins(estimate: Estimate, after: Move = move) -> bool:
        event = estimate.event
        own = set(event.cards) <= set(evidence.view.hand) - {after}
        return own and (estimate.move, event) == (after, Event(seat, cards=event.cards, count=event.count))

    match fact:
        case counting.SureTrumps():
            kept = [card for card in reversed(evidence.own(board.trump)) if card != move]
            return list(fact.cards) == kept[: len(fact.cards)] and _wins_all(evidence, fact.cards)
        case counting.TrumpTricks():
            trumps = set(evidence.own(board.trump)) - {move}
            return wins(fact.tricks) and set(fact.tricks.event.cards) == trumps and fact.tricks.share >= 0.5
        case counting.LikelyTricks():
            return all(wins(each) and (len(fact.each) == 1 or each.share > 0.5) for each in fact.each)
        case counting.SomeOf():
            return wins(fact.tricks)
        case counting.Threat():
            event = fact.loses.event
            is_loss = event.fate in (Fate.TRUMPED, Fate.BEATEN) and fact.loses.move == move and fact.loses.share > 0.1
            return is_loss and event.taker is not None and board.bids[event.taker] == fact.bid
        case counting.Danger():
            event = fact.too_many.event
            one_suit = len({card.suit for card in event.cards}) == 1
            return one_suit and (fact.too_many.move, event) == (move, Event(seat, End.OVER, event.cards))
        case counting.Safe():
            return min(evidence.chosen.chance, evidence.other.chance) >= 0.9
        case counting.Harmless():
            card = fact.wins.event.cards[0]
            guarded = fact.guard is None or (fact.guard in evidence.own(card.suit) and fact.guard < card)
            return (
                wins(fact.wins) and fact.wins.share < 1 / 3 and guarded and fact.is_trump == (card.suit == board.trump)
            )
        case counting.OneMore():
            return isinstance(move, int) and evidence.other.move == move + 1 and wins(fact.wins, move + 1)
        case counting.OutOfReach():
            legal = board.legal_cards(evidence.view.hand)
            return board.trick.best == (fact.seat, fact.best) and not any(map(evidence.heads_trick, legal))
        case counting.Hooked():
            return 0 <= fact.forbidden <= board.cards and fact.forbidden not in evidence.state.legal_moves()
    return None


def _of_failure(fact: Fact, evidence: Evidence) -> bool | None:
    board, seat = evidence.board, evidence.seat

    def is_worse(missed: Estimate) -> bool:
        otherwise = evidence.recounted(replace(missed, move=evidence.chosen.move))
        is_miss = missed.event in (Event(seat, End.OVER), Event(seat, End.SHORT))
        return is_miss and missed.move == evidence.other.move and missed.share > otherwise

    match fact:
        case failures.Overtrick():
            return fact.card == evidence.other.move and board.need(seat) == 0 and evidence.takes_this_trick(fact.card)
        case failures.LetsTrickGo():
            beaten = board.trick.best is not None and board.trick.best[1] == fact.best
            return (
                beaten
                and not evidence.heads_trick(fact.card)
                and fact.short.event.end is End.SHORT
                and is_worse(fact.short)
            )
        case failures.Fails(missed, None):
            return is_worse(missed)
        case failures.Fails(missed, Estimate() as cause):
            fits = cause.event.fate in (Fate.WINS if missed.event.end is End.OVER else Fate.LOSES)
            same = (cause.move, cause.event.end) == (missed.move, missed.event.end)
            forced = cause.event.fate is not Fate.WINS_BY_TRUMPING or board.rules.must_trump
            return is_worse(missed) and same and fits and forced and cause.share > 0.3 * missed.share
        case failures.TricksCost():
            more = evidence.mean(fact.move, seat) > evidence.mean(evidence.chosen.move, seat)
            return more == fact.too_many and evidence.other.points < evidence.chosen.points
    return None


def _are_equals(evidence: Evidence, one: Card, other: Card) -> bool:
    best = [evidence.board.trick.best[1]] if evidence.board.trick.best else []
    held = [card for seat in evidence.board.playing if seat != evidence.seat for card in evidence.state.hand(seat)]
    return one.suit == other.suit and not any(min(one, other) < card < max(one, other) for card in (*held, *best))


def _of_stakes(fact: Fact, evidence: Evidence) -> bool | None:
    view, chosen, legal = evidence.view, evidence.chosen, evidence.state.legal_moves()
    match fact:
        case stakes.Forced():
            return len(legal) == 1
        case stakes.Figures():
            return (fact.chosen, fact.rejected) == (chosen, evidence.other)
        case stakes.NoRealChoice():
            between = all(isinstance(move, Card) and fact.low <= move <= fact.high for move in legal)
            return between and _are_equals(evidence, fact.low, fact.high)
        case stakes.Equals():
            own = chosen.move
            return isinstance(own, Card) and all(
                each in legal and _are_equals(evidence, each, own) for each in fact.cards
            )
        case stakes.TossUp():
            verdicts = (Verdict(view, move, tuple(evidence.analysis.prospects)) for move in (chosen.move, *fact.others))
            first = next(each for each in evidence.analysis.prospects if each.move == fact.others[0])
            makes_up = chosen.worth - first.worth < chosen.points - first.points
            return all(each.grade is Grade.GOOD for each in verdicts) and (makes_up or not fact.by_the_others)
        case stakes.ScoresMore():
            return evidence.other.chance > chosen.chance and evidence.other.points < chosen.points
        case stakes.AtAPrice():
            return evidence.other.points > chosen.points and evidence.other.loss > chosen.loss
        case stakes.Spoils():
            made, otherwise = fact.made, fact.made_otherwise
            same = made.event == otherwise.event == Event(fact.seat, End.MADE) and fact.seat != evidence.seat
            misses = [evidence.recounted(replace(each, event=Event(fact.seat, fact.way))) for each in (made, otherwise)]
            is_full = fact.also is None or evidence.board.need(fact.also) == 0
            moves = (made.move, otherwise.move) == (chosen.move, evidence.other.move)
            if fact.on_this_trick:
                higher = [isinstance(each.move, Card) and evidence.heads_trick(each.move) for each in (made, otherwise)]
                moves &= evidence.board.trick.winner == fact.seat and higher == [
                    fact.way is End.SHORT,
                    fact.way is End.OVER,
                ]
            return same and moves and is_full and made.share < otherwise.share and misses[0] > misses[1]
        case stakes.CostsRival():
            points = [evidence.mean(each.move, fact.seat, points=True) for each in (chosen, evidence.other)]
            return points[0] < points[1]
        case stakes.Standings():
            totals = view.totals or ()
            return totals[evidence.seat] - totals[fact.seat] == fact.lead and chosen.worth >= evidence.other.worth
    return None


def _with_own_card(evidence: Evidence, card: Card) -> Round:
    state = evidence.state
    return replace(
        state, dealt=tuple((card,) if seat == evidence.seat else hand for seat, hand in enumerate(state.dealt))
    )


def _taker(state: Round) -> int:
    while not state.board.finished:
        state = state.after(state.legal_moves()[0])
    return state.board.tricks[0].winner


def _can_win_game(evidence: Evidence, bid: Move) -> bool:
    totals, rules = evidence.view.totals or (), evidence.board.rules
    for card in evidence.view.unseen():
        for end in replace(evidence, state=_with_own_card(evidence, card)).endings(bid):
            points = [0 if made is None else rules.points(made, end.won(seat), 1) for seat, made in enumerate(end.bids)]
            final = [total + each for total, each in zip(totals, points, strict=True)]
            if final[evidence.seat] == max(final):
                return True
    return False


def _of_forehead(fact: Fact, evidence: Evidence) -> bool | None:
    view, board = evidence.view, evidence.board
    match fact:
        case forehead.WinningCards():
            winners = tuple(card for card in view.unseen() if _taker(_with_own_card(evidence, card)) == evidence.seat)
            shown = [card for card in view.foreheads if card]
            if fact.sets_the_suit:
                described = board.order[0] == evidence.seat and all(
                    card.suit != board.trump and card.rank <= fact.card.rank for card in shown
                )
            else:
                described = winners == tuple(card for card in view.unseen() if card.beats(fact.card, board.trump))
            counted = (fact.winners, fact.unseen) == (winners, len(view.unseen()))
            return described and counted and evidence.state.hand(fact.seat) == (fact.card,)
        case forehead.TellingBid():
            blind, chance = chance_to_win(view, depth=0), chance_to_win(view, depth=2)
            trumps = sum(odds for card, odds in own_card_odds(view).items() if card.suit == board.trump)
            figures = abs(fact.chance - chance) < 1e-6 and abs(fact.trump_chance - trumps) < 1e-6
            made = board.bids[fact.seat] == fact.bid and fact.leads == (board.order[0] == fact.seat)
            return figures and made and (chance < min(blind, 0.5) if fact.bid else chance > blind)
        case forehead.CannotWinGame():
            return (
                view.coming == ()
                and _can_win_game(evidence, evidence.chosen.move)
                and not _can_win_game(evidence, fact.other)
            )
    return None
