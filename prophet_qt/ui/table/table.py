"""The table: puts the pieces in their places, and turns clicks and keys into requests."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from prophet_qt.ui.common.digits import Digits
from prophet_qt.ui.common.widgets import ENTER, Button
from prophet_qt.ui.table.bidding import Bidding
from prophet_qt.ui.table.caption import Caption
from prophet_qt.ui.table.cards import Cards
from prophet_qt.ui.table.facts import LastTrick, StatusPlaque, TrumpPlaque
from prophet_qt.ui.table.felt import Felt
from prophet_qt.ui.table.geometry import Geometry, lay_out
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.piece import Piece, set_keyboard_play
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.seat import Seat
from prophet_qt.ui.text.language import tr

if TYPE_CHECKING:
    from prophet_qt.bots.analysis import Prospect

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Table(Felt):
    chosen = Signal(object)  # a bid or a card, legal or not
    nudged = Signal()  # a click or key that may skip a wait
    one_typed = Signal()  # it might begin 10 to 13

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setMinimumSize(580, 480)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Card table"))
        self.scene = scene
        self.seats = [Seat(self, seat) for seat in range(scene.board.seats)]
        self.trump, self.status = TrumpPlaque(self), StatusPlaque(self)
        self.last_trick = LastTrick(self)
        self.caption = Caption(self)
        self.play_out = Button(tr("Play it out"), lambda: None)
        self.play_out.setParent(self)
        self.play_out.hide()
        self.cards = Cards(self)
        self.cards.chosen.connect(self.chosen)
        self.bidding: Bidding | None = None
        self.overlay: Overlay | None = None
        self._advice: Sequence[Prospect] = ()
        self._digits = Digits()

    @property
    def places(self) -> Geometry:
        return lay_out(self.width(), self.height(), self.scene.board.seats, self.scene.board.forehead)

    def present(self, scene: Scene, glide: int = 0, dealing: bool = False) -> None:
        ours = self._has_focus()
        if ours:
            self.setFocus()  # or Qt would hand the focus of a vanishing card to some other panel
        self.scene, self._advice, self._digits = scene, (), Digits()
        self.seats += [Seat(self, seat) for seat in range(len(self.seats), scene.board.seats)]
        if self.bidding:
            _discard(self.bidding)
        self.bidding = Bidding(self, scene.board) if scene.asking and scene.board.bidding else None
        if self.bidding:
            self.bidding.chosen.connect(self.chosen)
        self._arrange(glide, dealing)
        if ours:
            self.take_focus()

    def offer_play_out(self, offered: bool) -> None:
        self.play_out.setVisible(offered)

    def advise(self, prospects: Sequence["Prospect"]) -> None:
        if prospects != self._advice:
            self._advice = prospects
            self._arrange()
            self.take_focus()

    def cover(self, overlay: Overlay | None) -> None:
        if overlay is self.overlay:
            return
        ours = self._has_focus()
        if ours:
            self.setFocus()
        if self.overlay:
            _discard(self.overlay)
        self.overlay = overlay
        if overlay:
            overlay.setParent(self)
            overlay.fit(self.rect(), self.places.unit)
            overlay.show()
        self._shield()
        if ours:
            self.take_focus()

    def take_focus(self) -> None:
        if self.overlay:
            self.overlay.take_focus()
        elif self._advice and (choices := self._choices()):  # nothing else is chosen for the player
            moves = self.scene.view.legal_moves() if self.bidding else self._legal_hand()
            choices[moves.index(self._advice[0].move)].setFocus()
        else:
            self.setFocus()

    def _has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is None or focus is self or self.isAncestorOf(focus)

    def _legal_hand(self) -> tuple[object, ...]:
        return tuple(card for card in self.scene.hand if card in self.scene.view.legal_moves())

    def _choices(self) -> Sequence[Piece]:
        if self.bidding:
            return [chip for chip in self.bidding.chips if chip.allowed]
        return [sprite for sprite in self.cards.hand if self.scene.asking and not sprite.spot.dimmed]

    def _arrange(self, glide: int = 0, dealing: bool = False) -> None:
        scene, places = self.scene, self.places
        plaques = [(seat, places.seats[scene.place(seat.seat)]) for seat in self.seats]
        for plaque, rect in (*plaques, (self.trump, places.trump), (self.status, places.status)):
            plaque.setGeometry(rect.toRect())
            plaque.present(scene, places.unit)
        self.last_trick.setGeometry(places.last_trick.toRect())
        self.last_trick.present(scene.last_trick, places.unit)
        self.caption.place(places.prompt, places.unit)
        if self.bidding:
            self.bidding.present(places.middle, places.unit, self._advice)
        self.cards.show(scene, places, self._advice[0].move if self._advice else None, glide, dealing)
        if self.overlay:
            self.overlay.fit(self.rect(), places.unit)
        self._shield()

    def _shield(self) -> None:
        """Nothing under an overlay takes a key."""
        for piece in self.findChildren(Piece):
            piece.setEnabled(self.overlay is None)
        if self.overlay:
            self.overlay.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.take_focus()
        self.nudged.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        set_keyboard_play(self, True)
        if self.overlay:
            self.take_focus()
        elif self.bidding and self._digits.wants(event):
            if (bid := self._digits.feed(event, self.scene.board.cards)) is not None:
                self.chosen.emit(bid)
            elif self._digits.pending:
                self.bidding.chips[1].setFocus()
                self.one_typed.emit()
        elif key in _STEPS or key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._digits = Digits()
            self._step(key)
        elif key in (*ENTER, Qt.Key.Key_Space) and not event.isAutoRepeat():
            self.nudged.emit()
        elif key == Qt.Key.Key_Escape and self.caption.dismiss.isVisible():
            self.caption.dismiss.click()
        else:
            super().keyPressEvent(event)

    def _step(self, key: Qt.Key) -> None:
        """Arrows visit every card, so that a screen reader can tell the whole hand. Down goes from bids to it."""
        chips: Sequence[Piece] = self.bidding.chips if self.bidding else ()
        focus = QApplication.focusWidget()
        in_hand = key == Qt.Key.Key_Down or (focus in self.cards.hand and key != Qt.Key.Key_Up)
        pieces: Sequence[Piece] = (self.cards.hand if in_hand else chips) or chips or self.cards.hand
        if not pieces:
            return
        if key in _STEPS and focus in pieces:
            pieces[(pieces.index(focus) + _STEPS[key]) % len(pieces)].setFocus()
        else:
            pieces[-1 if key == Qt.Key.Key_End else 0].setFocus()


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
