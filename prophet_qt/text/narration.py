"""What happens at the table, in sentences. Made from one seat's snapshot, so no hidden card can be named."""

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.play.snapshot import Snapshot
from prophet_qt.text import words
from prophet_qt.text.language import tr


def _is_you(lineup: Lineup, seat: int) -> bool:
    return lineup.people == (seat,)


def deal(lineup: Lineup, number: int, board: Board) -> str:
    parts = (words.round_text(number, len(lineup.hand_sizes)), words.cards_text(board.cards))
    return " · ".join((*parts, words.trump_text(board.trump)))


def move(lineup: Lineup, seat: int, made: int | Card) -> str:
    name, you = lineup.names[seat], _is_you(lineup, seat)
    if isinstance(made, Card):
        card = words.the_card(made)
        return tr("You play {card}.", card=card) if you else tr("{name} plays {card}.", name=name, card=card)
    return tr("You bid {bid}.", bid=made) if you else tr("{name} bids {bid}.", name=name, bid=made)


def trick(lineup: Lineup, winner: int) -> str:
    if _is_you(lineup, winner):
        return tr("You take the trick.")
    return tr("{name} takes the trick.", name=lineup.names[winner])


def waiting(lineup: Lineup, board: Board) -> str:
    if board.forehead and not board.bidding:
        return tr("The cards come down.")
    if _is_you(lineup, board.turn):
        return tr("Your turn.")
    name = lineup.names[board.turn]
    return tr("{name} is bidding…", name=name) if board.bidding else tr("{name} is playing…", name=name)


def your_turn(board: Board) -> str:
    if board.forehead:
        return tr("Your card is on your forehead: you see every card but your own.")
    if board.bidding:
        return tr("Your turn to bid.")
    turn = tr("Your turn.") if board.trick.plays else tr("Your lead.")
    return f"{turn} {goal(board, board.turn)}".rstrip()


def goal(board: Board, seat: int) -> str:
    """What a seat's bid asks of it in the tricks that are left. Empty once it has too many."""
    need = board.need(seat)
    if need > board.cards - len(board.tricks):
        return tr("Your bid is out of reach now.")
    if need:
        return tr("You still need {tricks}.", tricks=words.tricks_text(need)) if need > 0 else ""
    return tr("Take no more tricks.") if board.won(seat) else tr("Try to take no trick.")


def bids_so_far(board: Board) -> tuple[str, str]:
    """Their sum, and how it stands to the tricks. That is only said once everybody has bid."""
    if board.bidding:
        return tr("{bids} bid so far", bids=board.bid_total), tr(
            "%n yet to bid", None, board.bids.count(None) - len(board.out)
        )
    total, surplus = tr("{bids} bid in all", bids=board.bid_total), board.bid_total - board.cards
    if surplus > 0:
        return total, tr("overbid by {count}", count=surplus)
    return total, tr("underbid by {count}", count=-surplus) if surplus else tr("bids add up")


def since_last_turn(lineup: Lineup, board: Board, seat: int) -> list[str]:
    lines: list[str] = []
    for count, (mover, made) in enumerate(board.moves, start=1):
        lines = [] if mover == seat else [*lines, move(lineup, mover, made)]
        tricks, rest = divmod(count, len(board.playing))
        if tricks > 1 and not rest:
            lines.append(trick(lineup, board.tricks[tricks - 2].winner))
    return lines


def outcome(sheet: Scoresheet) -> str:
    sheet = sheet.credited()
    winners = [standing.seat for standing in sheet.standings() if standing.place == 1]
    if len(winners) > 1:
        return tr("A tie between {names}", names=words.listed([sheet.lineup.names[seat] for seat in winners]))
    if _is_you(sheet.lineup, winners[0]):
        return tr("You win!")
    return tr("{name} wins!", name=sheet.lineup.names[winners[0]])


def shared_seats(sheet: Scoresheet) -> str:
    """A place goes to only one of those who had the seat, so the result names the others as well."""
    return " ".join(
        tr("{name} took over from {other} in round {number}.", name=new.name, other=old.name, number=number)
        for number, old, new in sheet.handovers()
    )


def hand(snapshot: Snapshot) -> list[str]:
    if snapshot.view.foreheads:
        return foreheads(snapshot)
    if not snapshot.view.hand:
        return [tr("No hand is open.")]
    return [tr("Your hand: {cards}.", cards=", ".join(map(words.card_name, snapshot.view.hand)))]


def foreheads(snapshot: Snapshot) -> list[str]:
    return [
        tr("{name} shows {card}.", name=name, card=words.the_card(card))
        for name, card in zip(snapshot.lineup.names, snapshot.view.foreheads, strict=False)
        if card
    ]


def current_trick(snapshot: Snapshot) -> list[str]:
    board = snapshot.view.board
    lying = board.tricks[-1] if snapshot.trick_lies else board.trick
    plays = [move(snapshot.lineup, *play) for play in lying.plays] or [tr("No card lies on the table.")]
    return [words.trump_text(board.trump) + ".", *plays]


def bids(snapshot: Snapshot) -> list[str]:
    board, names = snapshot.view.board, snapshot.lineup.names
    return [
        tr("{name}: bid {bid}, taken {won}.", name=names[seat], bid=board.bids[seat], won=board.won(seat))
        for seat in board.order
        if board.bids[seat] is not None
    ] or [tr("Nobody has bid yet.")]


def scores(snapshot: Snapshot) -> list[str]:
    names = snapshot.lineup.names
    return [f"{names[seat]}: {words.points_text(total)}." for _, seat, total in snapshot.sheet.standings()]


def where_it_stands(snapshot: Snapshot) -> list[str]:
    board = snapshot.view.board
    plays = [move(snapshot.lineup, *play) for play in board.trick.plays]
    return [deal(snapshot.lineup, snapshot.number, board) + ".", *scores(snapshot), *bids(snapshot), *plays]
