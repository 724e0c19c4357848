"""Changing the table in mid-game: who plays where, for how long, and for which points."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.play.base_host import BaseHost
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.change_table.join import Join, TakeOver
from prophet_qt.ui.change_table.length import DealAgain, EndNow, Length
from prophet_qt.ui.change_table.order import Reorder
from prophet_qt.ui.change_table.players import Absence, LevelAndStyle, Remove, Rename, StandIn
from prophet_qt.ui.change_table.question import AnyGame, Edit, Question, of_player
from prophet_qt.ui.change_table.scoring import Rescore
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.jobs import relayed, when_done
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Avatar, Button, ElidedLabel, label, wish_size
from prophet_qt.ui.setup.cast import style_name
from prophet_qt.ui.style.look import look


class _NameColumn(QWidget):
    """Equally wide for all players, so that their buttons line up."""

    def sizeHint(self) -> QSize:
        width = round(285 * look.text_scale)
        return QSize(width, max(self.heightForWidth(width), super().sizeHint().height()))


class ChangeTable(Dialog):
    """Each button asks one question, and the answer holds at once. So there is nothing to confirm here."""

    def __init__(self, parent: QWidget, host: BaseHost[Any], store: SettingsStore) -> None:
        super().__init__(parent, tr("Change the table"))
        self._host, self._store = host, store
        self._game: AnyGame = host.kept.saved.game  # as it is shown. The host may change its own at any moment
        self._shown: object = None
        self._body = QWidget()
        self._buttons: dict[str, Button] = {}  # by what they are for, which outlasts their captions
        self._used = ""
        self.column.addWidget(self._body)
        self.column.addStretch()
        self.outcome = label("", "good", wrap=True)
        self.outcome.hide()
        self.foot.addWidget(self.outcome)
        self.add_buttons()
        self._fill()
        wish_size(self, 880, 240 + 56 * self._game.lineup.seats)
        watcher = relayed(self, lambda _: self._fill())
        host.watch(watcher)
        self.finished.connect(lambda: host.unwatch(watcher))

    def _fill(self) -> None:
        game = self._game = self._host.kept.saved.game
        shown = (
            game.lineup,
            changes.rounds_begun(game),
            game.finished,
            bool(game.scoresheet().finished_lines),
            _can_deal_again(game),
        )
        if shown == self._shown:
            return
        focused = next((purpose for purpose, button in self._buttons.items() if button is self.focusWidget()), "")
        self._shown, self._buttons = shown, {}
        outdated, self._body = self._body, QWidget()
        column = QVBoxLayout(self._body)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(tr("The game"), "heading"))
        column.addWidget(label(_progress(game), wrap=True))
        column.addWidget(Flow(*self._game_buttons()))
        column.addSpacing(8)
        column.addWidget(label(tr("Who plays"), "heading"))
        if not game.ended:
            join = self._button("join", tr("Somebody joins…"), partial(self._ask, Join, self._store))
            seating = Flow(join)
            if not game.finished:
                seating.add(self._button("order", tr("Change seats…"), partial(self._ask, Reorder)))
            column.addWidget(seating)
        for seat in range(game.lineup.seats):
            column.addWidget(self._player_row(seat))
        self.column.replaceWidget(outdated, self._body)
        self._body.show()
        self._buttons.get(focused or self._used, next(iter(self._buttons.values()))).setFocus()
        outdated.hide()
        outdated.deleteLater()

    def _game_buttons(self) -> list[Button]:
        game = self._game
        if game.ended:
            carry_on = partial(self._apply, changes.carried_on, tr("The game goes on."))
            buttons = [self._button("end", tr("Take the end back and play on"), carry_on)]
        else:
            buttons = [self._button("length", tr("Fewer or more rounds…"), partial(self._ask, Length))]
        buttons.append(self._button("scoring", tr("Correct the scoring…"), partial(self._ask, Rescore)))
        if _can_deal_again(game):
            buttons.append(self._button("deal", tr("Deal this round again…"), partial(self._ask, DealAgain)))
        if not game.finished:
            buttons.append(self._button("end", tr("End the game now…"), partial(self._ask, EndNow)))
        return buttons

    def _player_row(self, seat: int) -> QWidget:
        game = self._game
        player = game.lineup.players[seat]
        who = _NameColumn()
        texts = QVBoxLayout()
        texts.setSpacing(0)
        texts.addWidget(ElidedLabel(player.name, "heading"))
        if status := _status(game, seat):
            texts.addWidget(label(status, "muted", wrap=True))
        beside = QHBoxLayout(who)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.addWidget(Avatar(game.lineup.avatar(seat), not player.is_person))
        beside.addLayout(texts, 1)
        buttons = self._player_buttons(seat, player)
        for button in buttons:
            button.setAccessibleName(f"{player.name}: {button.text().rstrip('… ')}")
            button.setAccessibleDescription(status)
        choices = QWidget()
        centred = QVBoxLayout(choices)
        centred.setContentsMargins(0, 0, 0, 0)
        centred.addWidget(Flow(*buttons, gap=6), alignment=Qt.AlignmentFlag.AlignVCenter)
        frame = QFrame()
        frame.setObjectName("card")
        inside = QVBoxLayout(frame)
        inside.setContentsMargins(10, 6, 10, 6)
        inside.addWidget(Flow(who, choices))
        return frame

    def _player_buttons(self, seat: int, player: Player) -> list[Button]:
        game = self._game
        buttons = [
            self._button(f"name {seat}", tr("Rename…"), partial(self._ask, Rename, player, self._store)),
            self._button(f"other {seat}", tr("Somebody else…"), partial(self._ask, TakeOver, player, self._store)),
        ]
        if game.finished:
            return buttons
        if not player.is_person:
            buttons.append(
                self._button(f"level {seat}", tr("Level and style…"), partial(self._ask, LevelAndStyle, player))
            )
        elif player.stand_in and not _has_gone(game, seat):
            edit = of_player(player, lambda each: replace(each, stand_in=None))
            give_back = partial(self._apply, edit, tr("{name} plays the cards again.", name=player.name))
            buttons.append(self._button(f"level {seat}", tr("Give the cards back"), give_back))
        elif isinstance(game, Game) and not _has_gone(game, seat):
            buttons.append(
                self._button(f"level {seat}", tr("Let a computer play…"), partial(self._ask, StandIn, player))
            )
        is_new = not changes.has_taken_part(game, seat)
        if player.away or not (is_new and isinstance(game, Game)):
            text = tr("Come back…") if player.away else tr("Sit out or leave…")
            buttons.append(self._button(f"away {seat}", text, partial(self._ask, Absence, player)))
        if is_new:
            buttons.append(self._button(f"remove {seat}", tr("Remove…"), partial(self._ask, Remove, player)))
        return buttons

    def _button(self, purpose: str, text: str, action: Callable[[], object]) -> Button:
        def use() -> None:
            self._used = purpose
            action()

        self._buttons[purpose] = Button(text, use)
        return self._buttons[purpose]

    def _ask(self, kind: Callable[..., Question], *details: object) -> None:
        question = kind(self, self._host, *details)
        question.changed.connect(self._leave if kind in (EndNow, DealAgain) else self._tell)
        question.open()

    def _leave(self) -> None:
        """Closing together with its question, it could take the keyboard with it."""
        self.accept()
        if parent := self.parentWidget():
            parent.activateWindow()

    def _apply(self, edit: Edit, done: str) -> None:
        def refused(error: Exception) -> None:
            if not isinstance(error, ProphetError):
                raise error
            self._tell(words.say(error.message), "bad")

        when_done(self, self._host.change(edit), lambda _: self._tell(done), refused)

    def _tell(self, text: str, kind: str = "good") -> None:
        self.outcome.setText(text)
        self.outcome.setObjectName(kind)
        self.outcome.style().polish(self.outcome)
        self.outcome.show()
        self.foot.invalidate()
        self.grow()
        announce(self.outcome, text)


def _progress(game: AnyGame) -> str:
    rounds = len(game.lineup.hand_sizes)
    if game.ended:
        return tr(
            "The game was ended after round {number} of {rounds}.", number=len(game.scoresheet().lines), rounds=rounds
        )
    if game.finished:
        return tr("The game is over. You can add rounds to it.")
    number = len(game.rounds) if isinstance(game, Game) else game.current + 1
    return tr("This is round {number} of {rounds}.", number=number, rounds=rounds)


def _can_deal_again(game: AnyGame) -> bool:
    return not game.finished and (not game.round.board.finished if isinstance(game, Game) else game.begun(game.current))


def _has_gone(game: AnyGame, seat: int) -> bool:
    """With no cards left behind."""
    return game.lineup.players[seat].away and not (isinstance(game, Game) and game.round.hand(seat))


def _status(game: AnyGame, seat: int) -> str:
    player, begun, sheet = game.lineup.players[seat], changes.rounds_begun(game), game.scoresheet()
    was_out = 0 < begun <= len(sheet.sittings) and seat in sheet.sittings[begun - 1].out
    parts = []
    if player.level:
        parts += [tr("Computer: {level}", level=words.level_name(player.level)), style_name(player.style)]
    if player.stand_in and not _has_gone(game, seat):
        parts.append(tr("A computer is playing these cards ({level})", level=words.level_name(player.stand_in)))
    if player.away:
        parts.append(
            tr("Not playing") if was_out or not begun else tr("Not playing from round {number}", number=begun + 1)
        )
    elif was_out and not game.finished:
        parts.append(tr("Plays from round {number}", number=begun + 1))
    return " · ".join(parts)
