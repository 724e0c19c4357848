"""The host runs a game: turns, the computers' moves, pauses, undo and saving. Screens only watch it."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message
from prophet_qt.play import computers, turns
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.base_host import BaseHost
from prophet_qt.play.holders import SCREEN
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Cause, Snapshot, Step, Terms, Undo

_DRAWING = 30  # milliseconds
_INTERLUDES = (Step.DEAL, Step.LOOK, Step.TURN_OVER, Step.TRICK)  # they show something and decide nothing


class Host(BaseHost[Snapshot]):
    """A client is shown the one seat that it holds, or none, and can move for no other.

    Each request names the revision that it answers. Its Future is False if the game had gone on meanwhile.
    """

    deals = True

    def __init__(self, autosave: Autosave, pace: Pace, dealing: bool = False) -> None:
        self._autosave, self._pace = autosave, pace
        self._revision = 0
        self._decided = 0  # the revision after the last move or undo by a person
        dealing = dealing and not self._game.round.board.moves
        self._step = Step.DEAL if dealing else self._next_step()
        self._cause = Cause.DEALT if dealing else Cause.OPENED
        self._podium = self._step is Step.GAME_OVER
        self._playing_out = False
        self._timer: threading.Timer | None = None
        self._due = False  # the step's pause is over
        self._answer: Move | None = None  # a computer's, waiting for that
        super().__init__(autosave)

    def seen_by(self, client: str) -> Snapshot:
        game, holders, public, open_hands = self._published
        if client == SCREEN and open_hands:
            public = replace(public, open_hands=open_hands)
        seat = _seat_on_screen(public) if client == SCREEN else holders.seat_of(client, game.lineup)
        return public if seat is None else replace(public, seat=seat, view=game.view(seat))

    def submit(self, revision: int, move: Move, client: str = SCREEN) -> Future[bool]:
        """A bid or card of the person on turn, if `client` holds them. The Future may raise IllegalMoveError."""

        def make() -> bool:
            holder = self.holders.of(self._game.lineup.players[self._game.round.board.turn])
            if asked := self._step in (Step.BID, Step.PLAY) and client == holder:
                self._move(move)
                self._decided = self._revision
            return asked

        return self._answering(revision, make)

    def proceed(self, revision: int) -> Future[bool]:
        """Cut a pause short, turn the forehead cards, deal the next round, or call up the podium."""
        return self._answering(revision, self._go_on)

    def note_hint(self) -> Future[None]:
        """For the move that is awaited."""

        def note() -> None:
            saved, place = self._autosave.saved, (len(self._game.rounds) - 1, len(self._game.round.board.moves))
            if not saved.was_tutored:
                self._autosave.change(used_hints=True, hinted=saved.hinted | {place})

        return self._then_publish(note)

    def undo(self, revision: int) -> Future[bool]:
        """It still holds if only computers have moved since that revision."""

        def take_back() -> bool:
            decision = self._last_decision() if revision >= self._decided else None
            if decision:
                self._autosave.change(game=changes.rewound(self._game, *decision), used_undo=True)
                self._playing_out = False
                self._enter(Cause.UNDONE)
                self._decided = self._revision
            return bool(decision)

        return self._request(take_back)

    def play_out(self, revision: int) -> Future[bool]:
        """A computer plays the rest of the round, quickly, for somebody who plays alone."""

        def hand_over() -> bool:
            if alone := self._step is Step.PLAY and not turns.is_shared(self._game) and not self.state.phones:
                self._playing_out = True
                self._enter(Cause.WENT_ON)
            return alone

        return self._answering(revision, hand_over)

    def set_pace(self, pace: Pace) -> Future[None]:
        """It holds from the next step."""
        return self._request(lambda: setattr(self, "_pace", pace))

    def close(self) -> None:
        super().close()
        self._stop_timer()

    @property
    def _game(self) -> Game:
        game = self._autosave.saved.game
        assert isinstance(game, Game)
        return game

    @property
    def _is_hidden_from_others(self) -> bool:
        return turns.is_shared(self._game) and not self._cards_lie_open

    @property
    def _cards_lie_open(self) -> bool:
        """A hand on a phone is its holder's alone, so the curtain comes back for as long as there is one."""
        return self._autosave.saved.sharing == "open" and not self.holders.on_phones(self._game.lineup)

    def _next_step(self) -> Step:
        return turns.next_step(self._game, self._pace.play_forced, self._autosave.saved.sharing)

    def _last_decision(self) -> tuple[int, int] | None:
        """In the deal of the day only the first try counts, so nothing can be taken back."""
        saved = self._autosave.saved
        return None if saved.daily else turns.last_decision(self._game, saved.sharing)

    def _answering(self, revision: int, work: Callable[[], bool]) -> Future[bool]:
        return self._request(lambda: revision == self._revision and work())

    def _begin(self) -> None:
        super()._begin()
        self._run_step()

    def _changed(self, game: Game) -> None:
        self._autosave.change(game=game)
        self._enter(Cause.CHANGED, self._step if self._step in _INTERLUDES and not game.ended else None)

    def _move(self, move: Move) -> None:
        by_person = not self._game.lineup.players[self._game.round.board.turn].plays_at
        self._autosave.change(game=self._game.after(move, stand_in=self._playing_out and by_person))
        board, interlude = self._game.round.board, None
        if board.plays and not board.trick.plays:
            interlude = Step.TURN_OVER if board.forehead else Step.TRICK
        elif board.forehead and not board.bidding and not board.plays and self._is_hidden_from_others:
            interlude = Step.LOOK
        self._enter(Cause.MOVED, interlude)

    def _go_on(self) -> bool:
        match self._step:
            case Step.BID | Step.PLAY:
                return False
            case Step.GAME_OVER:
                self._podium = True
                self._publish()
            case Step.THINK:
                self._due = True
                self._move_if_ready()
            case Step.FORCED:
                self._move(self._game.round.legal_moves()[0])
            case Step.ROUND_OVER:
                self._autosave.change(game=self._game.dealt())
                self._playing_out = False
                self._enter(Cause.DEALT, Step.DEAL)
            case Step.TURN_OVER:
                self._enter(Cause.WENT_ON, Step.TRICK)
            case _:
                self._enter(Cause.WENT_ON)
        return True

    def _enter(self, cause: Cause, interlude: Step | None = None) -> None:
        """Begin the next revision. The game has been saved."""
        step = interlude or self._next_step()
        if step is Step.PLAY and self._playing_out:
            step = Step.THINK
        self._revision, self._step, self._cause = self._revision + 1, step, cause
        self._podium = step is Step.GAME_OVER and (self._game.ended or cause is Cause.CHANGED)
        self._publish()
        self._run_step()

    def _run_step(self) -> None:
        self._stop_timer()
        self._due, self._answer = False, None
        if self._closed:
            return
        if self._step is Step.THINK:
            # Not a daemon: Python waits for it at exit, which takes until its next checkpoint.
            # It lets the screens draw first, since both at once would fight over the interpreter.
            head_start = self._pace.glide if self._cause is Cause.OPENED else min(self._pace.glide, _DRAWING)
            thinker = threading.Timer(head_start / 1000, self._think, (self._game, self._revision))
            thinker.name, thinker.daemon = "prophet-worker", False
            thinker.start()
        pause, revision = self._pause(), self._revision
        if pause == 0:
            self._by_itself(revision, self._go_on)
        elif pause:
            self._timer = threading.Timer(pause / 1000, self._by_itself, (revision, self._go_on))
            self._timer.daemon = True
            self._timer.start()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _pause(self) -> int | None:
        pace, board = self._pace, self._game.round.board
        hurry = 2 if self._playing_out else 1
        match self._step:
            case Step.DEAL:
                return 5 * pace.glide // 2
            case Step.THINK | Step.FORCED | Step.TURN_OVER:
                turning = board.forehead and not board.bidding
                return 2 * pace.turn if turning else pace.turn // hurry
            case Step.TRICK if self._playing_out or not pace.confirm_tricks:
                # A round's last trick stays in view beside the summary.
                return pace.trick // 2 if board.finished and not board.forehead else pace.trick // hurry
        return None

    def _think(self, game: Game, revision: int) -> None:
        """On a thread of its own, with one seat's View and nothing else."""

        def checkpoint() -> None:
            if self._closed or revision != self._revision:
                raise computers.Overtaken

        def answered() -> bool:
            self._answer = move
            if notice:
                self.notices.put(notice)
            self._move_if_ready()
            return True

        seat = game.round.board.turn
        with suppress(computers.Overtaken):
            move, notice = computers.decide(game.view(seat), game.lineup.players[seat], checkpoint)
            self._by_itself(revision, answered)

    def _move_if_ready(self) -> None:
        if self._due and self._answer is not None:
            self._move(self._answer)

    def _by_itself(self, revision: int, work: Callable[[], bool]) -> None:
        """Nobody waits for such a request, so an error in it must be told here."""

        def told() -> bool:
            try:
                return work()
            except Exception:
                logging.getLogger(__name__).exception("The game could not go on")
                self.notices.put(Message("The game ran into an error and stands still. Open it again to go on."))
                self._publish()
                return False

        self._answering(revision, told)

    def _describe(self) -> Snapshot:
        saved, game, undo = self._autosave.saved, self._game, Undo.NOTHING
        if decision := self._last_decision():
            undo = Undo.SHOWN if self._is_hidden_from_others and turns.shown_since(game, *decision) else Undo.FREE
        if self._step is Step.TURN_OVER:
            game = _before_the_verdict(game)
        public = Snapshot(
            revision=self._revision,
            step=self._step,
            cause=self._cause,
            seat=None,
            view=game.view(None),
            sheet=game.scoresheet(),
            number=len(game.rounds),
            phones=self.holders.on_phones(game.lineup),
            pause=self._pause(),
            undo=undo,
            podium=self._podium,
            terms=Terms(saved.started, bool(saved.daily), saved.aids, saved.used_memory),
        )
        open_hands = {seat: game.round.hand(seat) for seat in game.round.board.playing if self._cards_lie_open}
        self._published = game, self.holders, public, open_hands  # in one piece, since other threads read it
        return self.seen_by(SCREEN)


def _seat_on_screen(public: Snapshot) -> int | None:
    """That of somebody who has the screen to themselves, or else of the person here who is to move."""
    playing = public.people or public.lineup.people
    if len(playing) == 1 and not public.phones:
        return playing[0]
    return None if public.asked in public.phones else public.asked


def _before_the_verdict(game: Game) -> Game:
    """All forehead cards are down, but the trick and its points are nobody's yet."""
    board = replace(game.round.board, tricks=(), trick=game.round.board.tricks[0])
    return replace(game, rounds=(*game.rounds[:-1], replace(game.round, board=board)))
