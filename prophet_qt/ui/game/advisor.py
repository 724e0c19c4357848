"""What is said to a person on their turn: the prompt, tips, hints and the tutor's warnings."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.play.session import Session
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.game import advice as thinking
from prophet_qt.ui.table import asides
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.table import Table
from prophet_qt.ui.text import narration, tips, words
from prophet_qt.ui.text.language import tr

if TYPE_CHECKING:
    from prophet_qt.bots.analysis import Prospect
    from prophet_qt.coach.review import Verdict


class Advisor(QObject):
    noticed = Signal(object)
    spoke = Signal(str)

    def __init__(self, parent: QObject, session: Session, table: Table, store: SettingsStore) -> None:
        super().__init__(parent)
        self._session, self._table, self._store = session, table, store
        self._worker = Worker(self)
        self._tip: str | None = None
        table.caption.dismissed.connect(self._dismiss_tip)

    @property
    def can_hint(self) -> bool:
        return self._session.autosave.saved.aids and self._table.scene.asking

    def cancel(self) -> None:
        self._worker.cancel()

    def prompt(self) -> None:
        view, settings = self._table.scene.view, self._store.values
        tip = tips.next_tip(view, settings.tips_seen) if settings.tips else None
        self._tip = tip and tip[0]
        self._say(*((tip[1], Tone.TIP) if tip else (narration.your_turn(view.board), Tone.ASKING)))

    def hint(self) -> None:
        if self.can_hint:
            self._table.cover(None)
            self._table.caption.say(tr("Thinking…"))
            self._worker.start(partial(thinking.hint, self._table.scene.view), self._show_hint, self._failed)

    def vet(self, move: Move, play: Callable[[], None]) -> None:
        """Call `play`, unless the tutor talks the player out of the move."""
        self._retire_tip()
        view = self._table.scene.view
        if not (self._store.values.tutor and self.can_hint and len(view.legal_moves()) > 1):
            play()
            return

        def judged(verdict: "Verdict | None") -> None:
            self._warn(verdict, play) if verdict else play()

        def failed(error: Exception) -> None:
            self._failed(error)
            play()

        self._worker.start(partial(thinking.blunder, view, move), judged, failed)

    def _say(self, text: str, tone: Tone) -> None:
        self._table.caption.say(text, tone)
        self.spoke.emit(text)

    def _retire_tip(self) -> None:
        if self._tip:
            self._store.update(tips_seen=(*self._store.values.tips_seen, self._tip))
        self._tip = None

    def _dismiss_tip(self) -> None:
        self._retire_tip()
        self._table.take_focus()
        self._say(narration.your_turn(self._table.scene.board), Tone.ASKING)

    def _show_hint(self, answer: tuple[list["Prospect"], Message]) -> None:
        prospects, reason = answer
        self._session.autosave.change(used_hints=True)
        self._table.advise(prospects)
        move = prospects[0].move
        advice = tr("Play {card}.", card=words.the_card(move)) if isinstance(move, Card) else tr("Bid {bid}.", bid=move)
        self._say(f"{advice} {words.say(reason)}", Tone.HINT)

    def _warn(self, verdict: "Verdict", play: Callable[[], None]) -> None:
        self._session.autosave.change(used_hints=True)
        warning = tr(
            "{move}: this costs about {points} points. Another choice does clearly better.",
            move=words.capital(words.move_name(verdict.move)),
            points=round(verdict.cost),
        )
        self._table.cover(asides.tutor(warning, partial(self._table.cover, None), self.hint, play))
        self.spoke.emit(warning)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.noticed.emit(error.message)
        self.prompt()
