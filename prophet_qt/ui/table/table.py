"""The table: puts the pieces in their places, and turns clicks and keys into requests."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.digits import Digits
from prophet_qt.ui.common.widgets import ENTER
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.bidding import Bidding
from prophet_qt.ui.table.button import CornerButton
from prophet_qt.ui.table.caption import Caption
from prophet_qt.ui.table.cards import Cards
from prophet_qt.ui.table.facts import LastTrick, StatusPlaque, TrumpPlaque
from prophet_qt.ui.table.felt import Felt, paint_rim
from prophet_qt.ui.table.geometry import Geometry, above, lay_out
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.piece import Piece, set_keyboard_play, show_or_hide
from prophet_qt.ui.table.scene import Prospect, Scene
from prophet_qt.ui.table.seat import Seat

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_FRAME_MS = 16


class Table(Felt):
    chosen = Signal(object)  # a bid or a card, legal or not
    nudged = Signal()  # a click or key that may skip a wait
    unchosen = Signal()  # Enter or Space, while the table asks and nothing is chosen
    one_typed = Signal()  # it might begin 10 to 13

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setMinimumSize(560, 320)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Card table"))
        self.scene = scene
        self.seats = [Seat(self, seat) for seat in scene.board.playing]
        self.trump, self.status = TrumpPlaque(self), StatusPlaque(self)
        self.last_trick = LastTrick(self)
        self.caption = Caption(self)
        self.legend = Caption(self)
        self.play_out = CornerButton(tr("Play it out"), self.take_focus, tr("Your points are settled"))
        self.phones = CornerButton(tr("Phones…"), self.take_focus, tr("Not connected"))
        for button in (self.play_out, self.phones):
            button.setParent(self)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.hide()
        self.cards = Cards(self)
        self.cards.chosen.connect(self.chosen)
        self.bidding: Bidding | None = None
        self.overlay: Overlay | None = None
        self._advice: Sequence[Prospect] = ()
        self._digits = Digits()
        self._glide = 0
        self._rim: QRectF | None = None
        self._slots: tuple[QRectF, ...] = ()

    @property
    def places(self) -> Geometry:
        places = self._uncovered
        return places if self._floor is None else above(places, self._floor)

    @property
    def _uncovered(self) -> Geometry:
        return lay_out(self.width(), self.height(), len(self.scene.seated), look.text_scale, self.scene.is_open)

    @property
    def _floor(self) -> int | None:
        return self.overlay.floor if self.overlay else None

    def present(self, scene: Scene, glide: int = 0, dealing: bool = False) -> None:
        ours = self._has_focus()
        if ours:
            self.setFocus()  # or Qt would hand the focus of a vanishing card to some other panel
        self.scene, self._advice, self._digits = scene, (), Digits()
        self._glide = glide
        if tuple(seat.seat for seat in self.seats) != scene.board.playing:
            self._reseat()
        if self.bidding:
            _discard(self.bidding)
        self.bidding = Bidding(self, scene.board) if scene.asking and scene.board.bidding else None
        if self.bidding:
            self.bidding.chosen.connect(self.chosen)
        if dealing and self._floor is not None:  # the cards must not be dealt to the table under the last summary
            self._replace_overlay(None)
        self._arrange(glide, dealing)
        if ours:
            self.take_focus()

    def offer_play_out(self, offered: bool) -> None:
        show_or_hide(self.play_out, offered)
        self._explain_chances()

    def offer_phones(self, offered: bool) -> None:
        show_or_hide(self.phones, offered)

    def advise(self, prospects: Sequence[Prospect]) -> None:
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
        floor = self._floor
        self._replace_overlay(overlay)
        if self._floor != floor and overlay and self._glide:  # both in one go would hold the window up
            QTimer.singleShot(_FRAME_MS, self, lambda: self._arrange(self._glide))
        elif self._floor != floor:
            self._arrange(self._glide)
        self._shield()
        if ours:
            self.take_focus()

    def _replace_overlay(self, overlay: Overlay | None) -> None:
        if self.overlay:
            _discard(self.overlay)
        self.overlay = overlay
        if overlay:
            overlay.setParent(self)
            overlay.lay_on(self.rect(), self._uncovered)
            overlay.show()

    def take_focus(self) -> None:
        if self.overlay:
            self.overlay.take_focus()
        elif advised := self._advised():  # it was asked for; nothing else is ever chosen for the player
            advised.setFocus()
        else:
            self.setFocus()

    def _has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is None or focus is self or self.isAncestorOf(focus)

    def _advised(self) -> Piece | None:
        if self.bidding:
            return next((chip for chip in self.bidding.chips if chip.advised), None)
        return next((sprite for sprite in self.cards.hand if sprite.spot.marked), None)

    def _reseat(self) -> None:
        for seat in self.seats:
            _discard(seat)
        self.seats = [Seat(self, seat) for seat in self.scene.board.playing]
        for seat in self.seats:
            seat.stackUnder(self.trump)

    def _arrange(self, glide: int = 0, dealing: bool = False) -> None:
        scene, places, whole = self.scene, self.places, self._floor is None
        self._mark_felt(places)
        for seat in self.seats:
            place = scene.place(seat.seat)
            seat.setGeometry(places.seats[place].toRect())
            seat.present(scene, places)
            seat.setVisible(whole or (place > 0 and not places.lined_up))
        for plaque, rect in ((self.trump, places.trump), (self.status, places.status)):
            plaque.setGeometry(rect.toRect())
            plaque.present(scene, places)
        self.status.setVisible(not places.lined_up)
        self.last_trick.setGeometry(places.last_trick.toRect())
        self.last_trick.present(scene.last_trick if whole else None, places.text)
        if glide:
            self.last_trick.prepare(scene.trick)
        self.caption.place(places.prompt, places.text)
        self.play_out.place(places.action, places.text)
        self.phones.place(places.action, places.text)
        self.legend.place(places.action, 0.7 * places.text)
        self._explain_chances()
        if self.bidding:  # forehead cards stand in the middle, and leave the place of the hand free
            self.bidding.present(places.hand if scene.board.forehead else places.middle, places.text, self._advice)
        self.cards.show(scene, places, self._advice, glide, dealing)
        self._shield()

    def _mark_felt(self, places: Geometry) -> None:
        """Each card of a trick has a shaded slot, so that a half-played one shows who is still to come."""
        board = self.scene.board
        playing = not (board.bidding or board.forehead or board.finished)
        rim, slots = None if places.lined_up else places.rim, places.trick if playing else ()
        if rim != self._rim:
            self.redecorate()
        if slots != self._slots:
            self.update()
        self._rim, self._slots = rim, slots

    def decorate(self, painter: QPainter) -> None:
        if self._rim:
            paint_rim(painter, QRectF(self.rect()), self._rim)

    def _explain_chances(self) -> None:
        on_cards = bool(self._advice) and not self.bidding and self.play_out.isHidden()
        self.legend.say(tr("Chance of making your bid (%)") if on_cards else "")

    def _shield(self) -> None:
        """Nothing under a panel takes a key."""
        free = self.overlay is None or not self.overlay.blocks_table
        for piece in (*self.findChildren(Piece), self.play_out, self.phones):
            if piece.isEnabled() != free and piece.focusPolicy() != Qt.FocusPolicy.NoFocus:
                piece.setEnabled(free)
        if self.overlay:
            self.overlay.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for slot in self._slots:
                if slot.intersects(event.rect()):
                    pixmaps.draw_slot(painter, slot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        pixmaps.keep_enough_for(self)
        if self.overlay:
            self.overlay.lay_on(self.rect(), self._uncovered)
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
            (self.unchosen if self.scene.asking else self.nudged).emit()
        elif key == Qt.Key.Key_Escape and self.caption.dismiss.isVisible():
            self.caption.dismiss.click()
        elif key == Qt.Key.Key_PageDown and self.caption.more.isVisible():
            self.caption.more.click()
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
            playable = [piece for piece in pieces if self._is_playable(piece)] or pieces
            playable[-1 if key == Qt.Key.Key_End else 0].setFocus()

    def _is_playable(self, piece: Piece) -> bool:
        if self.bidding:
            return any(chip.allowed for chip in self.bidding.chips if chip is piece)
        return any(not sprite.spot.dimmed for sprite in self.cards.hand if sprite is piece)


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
