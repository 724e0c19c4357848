"""The line above the hand, and what a screen reader hears, as functions of the snapshot and the state."""

from prophet_qt.play.snapshot import Cause, Snapshot, Step
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.game.states import Asking, Checking, State, Watching
from prophet_qt.ui.table.caption import Tone


def caption(snapshot: Snapshot, state: State, waits_for_click: bool) -> tuple[str, Tone]:
    match state:
        case Asking():
            return _question(snapshot, state)
        case Checking():
            return tr("Thinking…"), Tone.PLAIN
        case Watching() if waits_for_click:
            return _going_on(snapshot) + " " + tr("Press Space or tap the table to go on."), Tone.ASKING
        case Watching():
            return _going_on(snapshot), Tone.PLAIN
    return "", Tone.PLAIN


def news(snapshot: Snapshot) -> list[str]:
    """What has just happened. The caption has no room for it, since the table shows it."""
    lineup, board = snapshot.lineup, snapshot.view.board
    match snapshot.cause:
        case Cause.MOVED:
            return [narration.move(lineup, *board.moves[-1])]
        case Cause.UNDONE:
            return [tr("Move taken back."), *narration.where_it_stands(snapshot)]
        case Cause.OPENED:
            return narration.where_it_stands(snapshot)
    return []


def _going_on(snapshot: Snapshot) -> str:
    lineup, board = snapshot.lineup, snapshot.view.board
    if snapshot.step is Step.DEAL:
        return narration.deal(lineup, snapshot.number, board)
    if snapshot.step is Step.TRICK:
        return narration.trick(lineup, board.tricks[-1].winner)
    if snapshot.step is Step.FORCED and snapshot.view.to_move and snapshot.view.hand:
        return tr("The rules leave you no other choice.")
    if snapshot.asked is not None and snapshot.phones.get(snapshot.asked) is False:
        return tr("Waiting for the phone of {name}…", name=lineup.names[snapshot.asked])
    return narration.waiting(lineup, board)


def _question(snapshot: Snapshot, state: Asking) -> tuple[str, Tone]:
    if state.awaits_digit:
        return tr("Press Enter for 1, or type a second digit."), Tone.ASKING
    if state.refusal:
        return words.say(state.refusal), Tone.REFUSAL
    if state.awaits_hint:
        return tr("Thinking…"), Tone.PLAIN
    if state.hint:
        return words.say(state.hint.reason), Tone.HINT
    if state.tip:
        return state.tip[1], Tone.TIP
    turn = _open_turn(snapshot) if snapshot.open_hands else narration.your_turn(snapshot.view.board)
    if not state.nothing_chosen:
        return turn, Tone.ASKING
    if snapshot.step is Step.BID:
        return turn + " " + tr("Type your bid, or choose it with the arrow keys and press Enter."), Tone.ASKING
    return turn + " " + tr("Choose a card with the arrow keys, then press Enter."), Tone.ASKING


def _open_turn(snapshot: Snapshot) -> str:
    """With all cards open no curtain has said whose turn it is."""
    board = snapshot.view.board
    turn = tr("Your turn, {name}", name=snapshot.lineup.names[board.turn]) + "."
    return turn if board.bidding else f"{turn} {narration.goal(board, board.turn)}".rstrip()
