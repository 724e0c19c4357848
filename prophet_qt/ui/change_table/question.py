"""One question about the table. It tries the answer out, and says what would follow before anything is changed."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import PACKS
from prophet_qt.play.base_host import BaseHost
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog, form
from prophet_qt.ui.common.jobs import relayed, when_done
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import CheckBox, label
from prophet_qt.ui.style.look import look

AnyGame = Game | Pad
Edit = Callable[[Any], Any]  # one operation of `engine.changes`, for the game as its host then has it


def seat_of(game: AnyGame, player: Player) -> int:
    """Where they sit by now. Somebody may have joined from a phone since the question was asked."""
    for seat, each in enumerate(game.lineup.players):
        if (each.id, each.name) == (player.id, player.name):
            return seat
    raise overtaken()


def of_player(player: Player, change: Callable[[Player], Player]) -> Edit:
    def edit(game: Any) -> Any:
        seat = seat_of(game, player)
        return changes.with_player(game, seat, change(game.lineup.players[seat]))

    return edit


def overtaken() -> ProphetError:
    return ProphetError(Message("The game has moved on meanwhile. Please look again."))


class Question(Dialog):
    changed = Signal(str)  # what has happened, in words

    def __init__(self, parent: QWidget, host: BaseHost[Any], title: str, confirm: str) -> None:
        super().__init__(parent, title)
        self._host, self._waiting, self._warned = host, False, False
        self.game: AnyGame = host.kept.saved.game  # as at the last try, so that all that is said is about one game
        self.fields = form()
        self.column.addLayout(self.fields)
        self.consequence, self.warning = label("", wrap=True), label("", "bad", wrap=True)
        self.column.addWidget(self.consequence)
        self.column.addStretch()
        self.foot.addWidget(self.warning)  # beside the button, where it cannot be scrolled out of view
        self.larger_pack = CheckBox("")
        self.larger_pack.clicked.connect(lambda: self.try_out())
        self.foot.addWidget(self.larger_pack)
        self.larger_pack.hide()
        self._pack: int | None = None  # the one on offer
        self.foot.setSpacing(8)
        self.confirm = self.add_buttons(confirm)
        self.setMinimumWidth(min(round(520 * look.text_scale), 780))
        watcher = relayed(self, lambda _: self.try_out())
        host.watch(watcher)
        self.finished.connect(lambda: host.unwatch(watcher))

    def edit(self) -> Edit:
        """For the answer as it stands. It runs on the host's thread, so it must not read a widget."""
        raise NotImplementedError

    def describe(self, after: AnyGame) -> str:
        """What will happen."""
        raise NotImplementedError

    def report(self) -> str:
        """What has happened."""
        raise NotImplementedError

    def shrinking(self, before: AnyGame, after: AnyGame) -> bool:
        return before.lineup.hand_sizes != after.lineup.hand_sizes

    def showEvent(self, event: QShowEvent) -> None:
        self.try_out()
        super().showEvent(event)

    def try_out(self) -> None:
        self.try_edit(lambda game: self.edit()(game))

    def try_edit(self, edit: Edit) -> None:
        if self._waiting:
            return
        before = self.game = self._host.kept.saved.game
        try:
            self._offer_pack(edit)
            after = self._with_pack(edit)(before)
        except ProphetError as error:
            self._warned = False
            self.explain("", words.say(error.message), possible=False)
        else:
            self._warned = self.shrinking(before, after)
            self.explain(self.describe(after), _shrinkage(before, after) if self._warned else "", possible=True)

    def _offer_pack(self, edit: Edit) -> None:
        """With real cards, the table can fetch a larger pack rather than play smaller hands."""
        pad, enough = self.game, []
        if isinstance(pad, Pad) and self.shrinking(pad, edit(pad)):
            larger = {deck: changes.with_pack(pad, deck) for deck in (PACKS[-1], None)}
            enough = [deck for deck, each in larger.items() if not self.shrinking(pad, edit(each))]
        self.larger_pack.setVisible(bool(enough))
        if enough:
            self._pack = enough[0]
            self.larger_pack.setText(
                tr("Play on with {deck} cards, and keep the hands as they are", deck=self._pack)
                if self._pack
                else tr("Play on with a second pack, and keep the hands as they are")
            )

    def _with_pack(self, edit: Edit) -> Edit:
        if self.larger_pack.isHidden() or not self.larger_pack.isChecked():
            return edit
        deck = self._pack
        return lambda pad: edit(changes.with_pack(pad, deck))

    def explain(self, consequence: str, warning: str, possible: bool) -> None:
        news = warning != self.warning.text()
        self.consequence.setText(consequence)
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))
        self.confirm.setEnabled(possible)
        for widget in (self, self.confirm):
            widget.setAccessibleDescription(f"{warning} {consequence}".strip())
        if self.isVisible():
            for layout in (self.column, self.foot):
                layout.invalidate()
            self.grow()
            if warning and news:
                announce(self.warning, warning)

    def accept(self) -> None:
        """The question stays open until the change is saved, so that a refusal can be shown in it."""
        if self._waiting or not self.confirm.isEnabled():
            return
        edit, warned, report = self._with_pack(self.edit()), self._warned, self.report()

        def as_announced(game: AnyGame) -> AnyGame:
            after: AnyGame = edit(game)
            if self.shrinking(game, after) and not warned:
                raise overtaken()
            return after

        self._waiting = True
        when_done(self, self._host.change(as_announced), lambda _: self._made(report), self._refused)

    def _made(self, report: str) -> None:
        super().accept()
        self.changed.emit(report)

    def _refused(self, error: Exception) -> None:
        self._waiting = False
        if not isinstance(error, ProphetError):
            raise error
        self.try_out()
        if not self.warning.text():
            self.explain(self.consequence.text(), words.say(error.message), possible=True)


def _shrinkage(before: AnyGame, after: AnyGame) -> str:
    pairs = zip(before.lineup.hand_sizes, after.lineup.hand_sizes, strict=True)
    smaller = [(old, new) for old, new in pairs if new < old]
    return tr(
        "Hands shrink in %n round(s): with {players} players the pack allows {new} cards each, not {old}.",
        None,
        len(smaller),
        players=after.lineup.seats - len(after.lineup.away),
        old=max(old for old, _ in smaller),
        new=max(new for _, new in smaller),
    )
