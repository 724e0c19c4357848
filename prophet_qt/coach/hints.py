"""A hint: the move, marks on the cards, what the rivals have given away, and one plain reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from prophet_qt.bots.analysis import Analysis, Prospect, examine
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach import certain, judge, phrases
from prophet_qt.coach.marks import DANGER, Count, Mark
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.readings import Reading, readings
from prophet_qt.coach.reasons import bids, cards
from prophet_qt.coach.reasons.forehead import Foreheads
from prophet_qt.coach.reasons.pair import EVEN, Pair
from prophet_qt.coach.trial import Trials
from prophet_qt.engine.cards import JACK, Card, Move
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

_THREATS = ("danger", "high", "second", "side")  # the values of a reason that name a card which may yet win


@dataclass(frozen=True)
class Hint:
    prospects: tuple[Prospect, ...]  # the advised move first
    advised: tuple[Move, ...]  # that move and its equals
    reason: Message
    marks: Mapping[Card, Mark] = field(default_factory=dict)
    readings: Mapping[int, tuple[Reading, ...]] = field(default_factory=dict)  # by seat
    is_toss_up: bool = False

    @property
    def notes(self) -> dict[int, Message]:
        """What stands beside each rival."""
        return {seat: phrases.commas([each.words for each in told]) for seat, told in self.readings.items()}


def hint(view: View, names: Sequence[str] = (), seed: int = 0, checkpoint: Checkpoint = never_cancelled) -> Hint:
    """`names` are by seat."""
    analysis = examine(view, seed, checkpoint)
    return Adviser(view, analysis, names).hint(judge.as_good(view, analysis.prospects), analysis.prospects)


class Adviser:
    def __init__(self, view: View, analysis: Analysis, names: Sequence[str]) -> None:
        self._view, self._prospects, self.trials = view, analysis.prospects, Trials(view, analysis)
        self.names: Names = phrases.called(names, view.board.seats)

    def hint(self, chosen: Sequence[Prospect], against: Sequence[Prospect]) -> Hint:
        """For the first of the `chosen` moves, or for another of them if only that has a plain reason."""
        view, best = self._view, chosen[0]
        for_the_game = self._for_the_game(best)
        if view.board.forehead:
            assert isinstance(best.move, int)
            heads = Foreheads(view)
            reason = for_the_game or heads.reason(best.move, self.names)
            return Hint(self._led_by(best), (best.move,), reason, readings=heads.readings())
        told = readings(view, self.trials[best.move])
        if isinstance(best.move, int):
            count = Count(view, self.trials[best.move], best.move, view.hand)
            reason = for_the_game or bids.reason(view, best.move, self.trials[best.move], count, self.names)
            return Hint(self._led_by(best), (best.move,), reason, count.marks(_threats(reason)), told)
        if not certain.is_real_choice(view):
            is_forced = len(view.legal_moves()) == 1
            reason = (
                Message("The rules leave you no other choice.")
                if is_forced
                else Message("These cards are worth the same.")
            )
            return Hint(self._led_by(best), view.legal_moves(), reason)
        if certain.takes_the_rest(view):
            reason = Message("Lead {card} or any other: nobody has a card left that can beat yours.", card=best.move)
            return Hint(self._led_by(best), view.legal_moves(), reason, readings=told, is_toss_up=True)
        if for_the_game:
            return Hint(self._led_by(best), certain.equals_of(view, best.move), for_the_game, readings=told)
        if (found := cards.reason(view, self.trials, chosen, against, self.names)) is None:
            return self._toss_up(cards.in_order(view, chosen)[0], told)
        pair, reason = found
        advised = certain.equals_of(view, pair.card)
        named = next((each for each in reason.values.values() if each in advised), pair.card)
        best = next(each for each in self._prospects if each.move == named)
        return Hint(self._led_by(best), advised, reason, self._marks(pair, best, reason), told)

    def _toss_up(self, best: Prospect, told: Mapping[int, tuple[Reading, ...]]) -> Hint:
        """Where nothing tells the best cards apart."""
        view, card = self._view, best.move
        assert isinstance(card, Card)
        close = {each.move for each in self._prospects if judge.loss(view, self._prospects, each) <= judge.trifle(view)}
        advised = tuple(move for move in view.legal_moves() if move in close or certain.are_equals(view, move, card))
        by_promise = sorted(
            (each for each in view.hand if each in advised), key=lambda each: self.trials[each].wins(each)
        )
        duck, win = by_promise[0], by_promise[-1]
        if certain.has_too_many(view) or certain.has_too_few(view):
            reason = Message("Your bid is lost, and no card promises more points than {card}.", card=card)
        elif best.chance < cards.HOPELESS:
            reason = Message("Your bid looks lost, and no card promises more points than {card}.", card=card)
        elif len(advised) == len(certain.equals_of(view, card)):
            reason = Message("It is close, but {card} does a little better in the long run.", card=card)
        elif view.board.need(view.board.turn) and self.trials[win].wins(win) > EVEN > self.trials[duck].wins(duck):
            reason = Message(
                "Both plans are as good: go for this trick with {win}, or play {duck} and try later.",
                win=win,
                duck=duck,
            )
        elif best.chance > 0.9:
            reason = Message("Your bid looks safe: play {card}, or whatever else is lit.", card=card)
        else:
            reason = Message("It is a toss-up: play {card}, or whatever else is lit.", card=card)
        return Hint(self._led_by(best), advised, reason, readings=told, is_toss_up=True)

    def _marks(self, pair: Pair, best: Prospect, reason: Message) -> dict[Card, Mark]:
        """In play they show the plan, so only where they add up and agree with the words."""
        view, card = self._view, pair.card
        count = Count(view, pair.taken, pair.need, view.hand)
        if count.missing or best.chance < cards.HOPELESS or len(view.hand) < 3:
            return {}
        if set(count.winners) != {*pair.count.winners, *[card] * pair.wins}:
            return {}
        spare = [each for each in view.hand if each not in count.winners]
        if any(high.suit == low.suit and high > low for high in spare for low in count.winners):
            return {}
        feared = _threats(reason)
        is_exit = pair.ahead and pair.kept < DANGER and card.rank < JACK and card.suit != pair.trump
        is_shed = pair.for_fewer and not is_exit and (pair.kept > pair.now or not pair.other_ahead)
        if not pair.wins and not pair.is_below and (is_shed or pair.kept >= DANGER):
            feared.append(card)
        marks = count.marks(feared)
        is_sure = pair.wins and certain.is_sure_now(view, card)
        if not pair.best:
            marks |= {each: Mark.SURE for each in count.winners if is_sure and certain.is_sure_now(view, each)}
        elif is_sure and pair.low == pair.high:
            marks[card] = Mark.SURE
        return {} if set(marks.values()) in ({Mark.LOSER}, {Mark.DANGER}) else marks

    def _for_the_game(self, best: Prospect) -> Message | None:
        view, safest = self._view, max(self._prospects, key=lambda each: each.chance)
        if best.chance >= safest.chance or not judge.throws_game_away(view, self._prospects, safest):
            return None
        assert view.totals
        seat = max((each for each in range(len(view.totals)) if each != view.seat), key=view.totals.__getitem__)
        move, name = phrases.named(best.move), self.names[seat]
        if view.totals[seat] >= view.totals[view.board.turn]:
            return Message(
                "Risk {move}: playing safe will hardly let you catch {name} before the game ends.", move=move, name=name
            )
        return Message(
            "Risk {move}: this late in the game, keeping {name} behind you matters more than your own bid.",
            move=move,
            name=name,
        )

    def _led_by(self, best: Prospect) -> tuple[Prospect, ...]:
        return (best, *(each for each in self._prospects if each is not best))


def _threats(reason: Message) -> list[Card]:
    """The cards of which it says that they may yet win."""
    named = then.values if isinstance(then := reason.values.get("then"), Message) else reason.values
    return [each for role in _THREATS if isinstance(each := named.get(role), Card)]
