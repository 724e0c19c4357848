"""Bot requests: a View as one line of JSON, and back."""

from dataclasses import replace
from typing import Any

from prophet_qt.bots.simulation.deals import Dealer
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.board import Board, bids_in_order
from prophet_qt.engine.cards import Card, Move, Suit
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.round import Round, check_cards, check_turned
from prophet_qt.engine.rules import LARGEST_HAND, MOST_ROUNDS, Rules
from prophet_qt.engine.view import View
from prophet_qt.storage import gamefile, reading

_LARGEST_TOTAL = 10**9


def write_move(move: Move) -> int | str:
    return str(move) if isinstance(move, Card) else move


def read_move(value: Any) -> Move:
    return Card.parse(value) if isinstance(value, str) else reading.number(value, "move")


def write_request(view: View) -> dict[str, Any]:
    view = view.compact()
    board = view.board
    standings = {"totals": view.totals, "coming": view.coming}
    own = {"hand": [str(card) for card in view.hand]}
    heads = {"foreheads": [card and str(card) for card in view.foreheads]}
    return {
        "rules": board.rules.as_mapping(),
        "players": board.seats,
        "seat": view.seat,
        "dealer": board.dealer,
        "cards": board.cards,
        "trump": board.trump and board.trump.value,
        "turned": board.turned and str(board.turned),
        **(heads if board.forehead else own),
        "bids": list(board.bids),
        "plays": [str(card) for _, card in board.plays],
        **{key: list(numbers) for key, numbers in standings.items() if numbers is not None},
        # A request has no seat for somebody who sits out, so it cannot hold the rounds that they played.
        **({"past": list(map(_write_finished, view.past))} if view.past and not view.past_seats else {}),
    }


def _write_finished(board: Board) -> dict[str, Any]:
    hands = [sorted(card for player, card in board.plays if player == seat) for seat in range(board.seats)]
    return {
        "dealer": board.dealer,
        "hands": [[str(card) for card in hand] or None for hand in hands],
        "turned": board.turned and str(board.turned),
        "bids": list(board.bids),
        "plays": [str(card) for _, card in board.plays],
    }


def read_request(document: Any) -> View:
    """Refuses whatever no real round could have led to."""
    request = reading.mapping(document, "request")
    board = _read_start(request)
    seat = _read_seat(request, "seat", board.seats)
    plays = reading.cards(request.get("plays", []), "plays")
    if len(plays) >= board.seats * board.cards:
        raise ProphetError(Message("The round is over."))
    for bid in bids_in_order(board.order, reading.bids(request.get("bids"), board.seats)):
        board = board.after(bid)
    if plays and board.bidding:
        raise ProphetError(Message("No card may be played until everybody has bid."))
    for card in plays:
        if card.suit in board.voids(board.turn):
            raise ProphetError(Message("Seat {seat} plays {card} after showing none.", seat=board.turn, card=card))
        board = board.after(card)
    if board.turn != seat:
        raise ProphetError(Message("It is the turn of seat {turn}, not of seat {seat}.", turn=board.turn, seat=seat))

    view = _read_secrets(request, board, seat)
    check_cards(board.rules, [board.turned, *plays, *view.hand, *view.foreheads])
    if lacking := [card for card in view.hand if card.suit in board.voids(seat)]:
        raise ProphetError(Message("Seat {seat} holds {card} after showing none.", seat=seat, card=lacking[0]))
    if plays and not Dealer(Position(view)).deals:
        raise ProphetError(Message("No deal fits the suits that the other seats have shown to lack."))
    totals, coming = _read_totals(request, board.seats), _read_coming(request, board.rules)
    return replace(view, totals=totals, coming=coming, past=_read_past(request, board))


def _read_past(request: dict[str, Any], now: Board) -> tuple[Board, ...]:
    if request.get("past") is None:
        return ()
    entries = reading.objects(request["past"], "past")
    if len(entries) >= MOST_ROUNDS:
        raise ProphetError(Message("A game has 1 to {limit} rounds.", limit=MOST_ROUNDS))
    past = []
    for index, entry in enumerate(entries):
        with reading.within(Message("Round {number} of “past”", number=index + 1)):
            # A saved game names its dealer only where the deal did not simply move on.
            usual = (now.dealer - len(entries) + index) % now.seats
            past.append(_read_finished({"dealer": usual} | entry, now.rules, now.seats, index))
    return tuple(past)


def _read_finished(entry: dict[str, Any], rules: Rules, seats: int, index: int) -> Board:
    given = reading.items(entry.get("hands"), "hands", seats)
    hands = [[] if hand is None else reading.cards(hand, "hands") for hand in given]
    sizes = [len(hand) for hand in hands if hand]
    if len(set(sizes)) != 1:
        raise ProphetError(Message("Everybody who plays must have the same number of cards."))
    rules.check_seats(len(sizes))
    rules.check_hand(len(sizes), sizes[0])
    turned, bids = reading.optional_card(entry.get("turned")), reading.bids(entry.get("bids"), seats)
    state = Round.from_deal(rules, index, _read_seat(entry, "dealer", seats), hands, turned)
    if any((bid is None) == bool(hand) for bid, hand in zip(bids, hands, strict=True)):
        raise ProphetError(Message("Everybody who has cards needs a bid, and nobody else."))
    plays = reading.cards(entry.get("plays"), "plays", sum(sizes))
    moves: list[Move] = [*bids_in_order(state.board.order, bids), *plays]
    for move in moves:
        state = state.after(move)
    return state.board


def _read_totals(request: dict[str, Any], seats: int) -> tuple[int, ...] | None:
    if request.get("totals") is None:
        return None
    totals = tuple(reading.number(total, "totals") for total in reading.items(request["totals"], "totals", seats))
    if any(abs(total) > _LARGEST_TOTAL for total in totals):
        raise ProphetError(Message("“totals” takes points from −{limit} to {limit}.", limit=_LARGEST_TOTAL))
    return totals


def _read_coming(request: dict[str, Any], rules: Rules) -> tuple[int, ...] | None:
    if request.get("coming") is None:
        return None
    coming = tuple(reading.number(cards, "coming") for cards in reading.items(request["coming"], "coming"))
    if len(coming) > MOST_ROUNDS or not all(1 <= cards <= LARGEST_HAND for cards in coming):
        raise ProphetError(
            Message(
                "“coming” takes up to {rounds} hand sizes from 1 to {cards}.", rounds=MOST_ROUNDS, cards=LARGEST_HAND
            )
        )
    for cards in coming:
        rules.points_table(cards)
    return coming


def _read_seat(request: dict[str, Any], field: str, seats: int) -> int:
    if not 0 <= (seat := reading.number(request.get(field), field)) < seats:
        raise ProphetError(Message("“{field}” must be a seat from 0 to {last}.", field=field, last=seats - 1))
    return seat


def _read_start(request: dict[str, Any]) -> Board:
    rules = gamefile.read_rules(request.get("rules", {}))
    seats, cards = (reading.number(request.get(field), field) for field in ("players", "cards"))
    rules.check_seats(seats)
    rules.check_hand(seats, cards)
    if rules.max_cards and not rules.hands and cards > rules.max_cards:
        raise ProphetError(Message("“cards” is more than max_cards."))
    turned = reading.optional_card(request.get("turned"))
    trump = None if request.get("trump") is None else Suit.parse(request["trump"])
    check_turned(rules, seats, cards, turned)
    if rules.trump == "turned" and trump != (turned and turned.suit):
        raise ProphetError(Message("“trump” must be the suit of the turned card."))
    return Board.new(rules, seats, _read_seat(request, "dealer", seats), cards, trump, turned)


def _read_secrets(request: dict[str, Any], board: Board, seat: int) -> View:
    if not (board.forehead and board.bidding):
        if request.get("foreheads") is not None:
            raise ProphetError(Message("“foreheads” belongs to a bid in a forehead round."))
        return View(board, seat, tuple(sorted(reading.cards(request.get("hand"), "hand", board.held(seat)))))
    heads = tuple(map(reading.optional_card, reading.items(request.get("foreheads"), "foreheads", board.seats)))
    if request.get("hand") or [index for index, card in enumerate(heads) if card is None] != [seat]:
        raise ProphetError(Message("A forehead bid shows every card but the seat's own."))
    return View(board, seat, foreheads=heads)
