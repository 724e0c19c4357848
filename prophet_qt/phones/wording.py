"""What a table means for the holder of one phone, in sentences. The page itself knows no rule."""

from typing import NamedTuple

from prophet_qt.engine.board import Board, check_bid
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import IllegalMoveError
from prophet_qt.engine.scoresheet import Score
from prophet_qt.play.snapshot import Cause, Snapshot, Step
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr

_TELLING_STEPS = (Step.LOOK, Step.TRICK, Step.ROUND_OVER, Step.GAME_OVER)


class Prompt(NamedTuple):
    headline: str
    line: str = ""
    tone: str = "plain"  # or "asked" or "hit"


def is_asked(snapshot: Snapshot) -> bool:
    return snapshot.seat is not None and snapshot.asked == snapshot.seat


def fresh_score(snapshot: Snapshot, seat: int | None) -> Score | None:
    """Of the round that has just ended, without a latecomer's start: the total has had that since they joined."""
    lines = snapshot.sheet.finished_lines
    if seat is None or snapshot.step not in (Step.ROUND_OVER, Step.GAME_OVER) or not lines:
        return None
    score = lines[-1].scores[seat] if lines[-1].number == snapshot.number else None
    return score and score._replace(points=score.points - snapshot.sheet.sitting(lines[-1]).adjustment(seat))


def prompt(snapshot: Snapshot) -> Prompt:
    if snapshot.step in (Step.ROUND_OVER, Step.GAME_OVER):
        return _result(snapshot)
    undone = tr("Move taken back.") if snapshot.cause is Cause.UNDONE else ""
    if is_asked(snapshot):
        return Prompt(tr("Your turn!"), undone or _question(snapshot), "asked")
    if snapshot.asked is not None and snapshot.phones.get(snapshot.asked) is False:
        waiting = tr("Waiting for the phone of {name}…", name=snapshot.lineup.names[snapshot.asked])
        return Prompt(waiting, undone)
    return Prompt(_headline(snapshot), undone or _aside(snapshot))


def _question(snapshot: Snapshot) -> str:
    board = snapshot.view.board
    if not board.bidding:
        return narration.goal(board, board.turn)
    return tr("How many tricks will your card take?") if board.forehead else tr("How many tricks will you take?")


def _headline(snapshot: Snapshot) -> str:
    board, lineup, step = snapshot.view.board, snapshot.lineup, snapshot.step
    if step is Step.DEAL:
        return tr("Dealing…")
    if step is Step.LOOK:
        return tr("Everybody look!")
    if step is Step.TRICK:
        winner = board.tricks[-1].winner
        yours = winner == snapshot.seat
        return tr("You take the trick.") if yours else tr("{name} takes the trick.", name=lineup.names[winner])
    if board.forehead and not board.bidding:
        return tr("The cards come down.")
    if board.turn == snapshot.seat and not lineup.players[board.turn].plays_at:
        return tr("The rules leave you no other choice.")
    name = lineup.names[board.turn]
    return tr("{name} is bidding…", name=name) if board.bidding else tr("{name} is playing…", name=name)


def _aside(snapshot: Snapshot) -> str:
    board, seat = snapshot.view.board, snapshot.seat
    if seat is None:
        return tr("You are watching.")
    if seat in board.out:
        return _when_back(snapshot) or tr("You are sitting this round out.")
    if snapshot.lineup.players[seat].stand_in:
        return tr("A computer is playing for you.")
    if board.forehead and snapshot.asked is not None and snapshot.asked not in snapshot.phones:
        return tr("Look away from the computer: it shows your card.")
    if why := _why_the_bid_is_forced(board, seat):
        return why
    if board.forehead:
        return tr("You see every card but your own.") if board.bidding else ""
    return narration.goal(board, seat) if board.bids[seat] is not None and board.held(seat) else ""


def _when_back(snapshot: Snapshot) -> str:
    seat, lineup = snapshot.seat, snapshot.lineup
    if seat is None or lineup.players[seat].away or snapshot.number == len(lineup.hand_sizes):
        return ""
    return tr("You play from the next round.")


def _why_the_bid_is_forced(board: Board, seat: int) -> str:
    """The game makes that bid within a second, so the reason stays until the first card is played."""
    others = [None if each == seat else board.bids[each] for each in board.playing]
    if board.cards == 1 and not board.plays and seat == board.order[-1]:
        try:
            for bid in (0, 1):
                check_bid(board.rules, board.cards, others, bid)
        except IllegalMoveError as error:
            return words.say(error.message)
    return ""


def _result(snapshot: Snapshot) -> Prompt:
    score = fresh_score(snapshot, snapshot.seat)
    if not score:
        if snapshot.step is Step.GAME_OVER:
            return Prompt(tr("The game is over."))
        return Prompt(tr("The round is over."), _when_back(snapshot))
    points = ("+" if score.points > 0 else "") + words.points_text(score.points).replace(" ", "\u00a0")
    line = tr("You bid {bid} and took {won}.", bid=score.bid, won=score.tricks)
    if score.hit:
        return Prompt(tr("Exactly right! {points}", points=points), line, "hit")
    return Prompt(tr("Missed. {points}", points=points), line)


def confirmation(move: Move) -> str:
    if isinstance(move, Card):
        return tr("Play {card}", card=words.the_card(move))
    return tr("Bid {tricks}", tricks=words.tricks_text(move))


def objection(snapshot: Snapshot, moves: tuple[Move, ...]) -> str:
    """Why some of these cannot be chosen now. The reason is the same for all that cannot."""
    view = snapshot.view
    if not is_asked(snapshot):
        has_stand_in = snapshot.seat is not None and snapshot.lineup.players[snapshot.seat].stand_in
        return tr("A computer is playing for you.") if has_stand_in else tr("It is not your turn yet.")
    try:
        for move in moves:
            view.check(move)
    except IllegalMoveError as error:
        return words.say(error.message)
    return ""


def going_on(snapshot: Snapshot) -> str:
    if snapshot.step is Step.LOOK:
        return tr("Turn the cards")
    if snapshot.step is Step.ROUND_OVER:
        return tr("Next round")
    return tr("To the podium") if snapshot.step is Step.GAME_OVER else tr("Go on")


def waiting_for(snapshot: Snapshot, seats: list[int]) -> str:
    if not seats:
        return tr("Going on in a moment…")
    return tr("Waiting for {names}…", names=words.listed([snapshot.lineup.names[seat] for seat in seats]))


def news(snapshot: Snapshot) -> list[str]:
    """For a screen reader: what has just happened, and what is wanted now."""
    board, lines = snapshot.view.board, []
    if snapshot.cause is Cause.MOVED and board.moves:
        lines.append(narration.move(snapshot.lineup, *board.moves[-1]))
    elif snapshot.cause is not Cause.WENT_ON:
        lines.append(narration.deal(snapshot.lineup, snapshot.number, board))
    if is_asked(snapshot) or snapshot.step in _TELLING_STEPS:
        lines.append(" ".join(prompt(snapshot)[:2]))
    return lines
