"""What happens at the table, in sentences. Made from the open board, so no hidden card can be named."""

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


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
    need = board.need(board.turn)
    turn = tr("Your turn.") if board.trick.plays else tr("Your lead.")
    if need > 0:
        return turn + " " + tr("You still need {tricks}.", tricks=words.tricks_text(need))
    return turn + " " + tr("Take no more tricks.") if need == 0 else turn


def since_last_turn(lineup: Lineup, board: Board, seat: int) -> list[str]:
    lines: list[str] = []
    for count, (mover, made) in enumerate(board.moves, start=1):
        lines = [] if mover == seat else [*lines, move(lineup, mover, made)]
        tricks, rest = divmod(count, board.seats)
        if tricks > 1 and not rest:
            lines.append(trick(lineup, board.tricks[tricks - 2].winner))
    return lines


def outcome(sheet: Scoresheet) -> str:
    winners = [standing.seat for standing in sheet.standings() if standing.place == 1]
    if len(winners) > 1:
        return tr("A tie between {names}", names=words.listed([sheet.lineup.names[seat] for seat in winners]))
    if _is_you(sheet.lineup, winners[0]):
        return tr("You win!")
    return tr("{name} wins!", name=sheet.lineup.names[winners[0]])
