"""The search's deals, translated back into the engine's cards, tricks and seat numbers."""

from dataclasses import dataclass

from prophet_qt.bots.search.playouts import Playouts
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Playout:
    """One imagined deal, played to the end. All is by the View's own seats, those that sit out included."""

    hands: tuple[tuple[Card, ...], ...]  # as they are before the move
    bids: tuple[int | None, ...]
    tricks: tuple[Trick, ...]  # from the one under way to the last
    won: tuple[int, ...]  # over the whole round


@dataclass(frozen=True)
class Imagined:
    view: View
    position: Position
    trial: Playouts
    indices: dict[Move, int]  # where each legal move is in the trial

    def playouts(self, move: Move, limit: int | None) -> list[Playout]:
        board, index = self.view.board, self.indices[move]
        cards = {self.position.code(card): card for card in (*self.view.hand, *self.view.unseen())}
        if isinstance(move, Card):  # an equal card may have been tried in its place
            own, tried = self.position.code(move), int(self.trial.later_moves[0, index, 0])
            cards[own], cards[tried] = cards[tried], cards[own]
        bids_to_come = max(0, self.position.now.seats - self.position.now.step)
        plays = self.trial.later_moves[bids_to_come:, index, :limit].T.tolist()
        bids = self.trial.bids[:, index, :limit].T.tolist()
        return [
            self._playout(dict(zip(board.order, made, strict=True)), [cards[code] for code in codes])
            for made, codes in zip(bids, plays, strict=True)
        ]

    def _playout(self, bids: dict[int, int], plays: list[Card]) -> Playout:
        board, order = self.view.board, self.view.board.order
        seats = range(board.seats)
        next_seat = dict(zip(order, (*order[1:], order[0]), strict=True))
        seat, trick, tricks = order[0] if board.bidding else board.turn, board.trick, []
        hands: list[list[Card]] = [[] for _ in seats]
        won = [board.won(each) for each in seats]
        for card in plays:
            hands[seat].append(card)
            trick, seat = trick.add(seat, card, board.trump), next_seat[seat]
            if len(trick.plays) == len(order):
                tricks.append(trick)
                won[trick.winner] += 1
                seat, trick = trick.winner, Trick()
        return Playout(
            tuple(tuple(sorted(hand)) for hand in hands), tuple(map(bids.get, seats)), tuple(tricks), tuple(won)
        )
