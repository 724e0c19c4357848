"""The table: puts the pieces in their places, and turns clicks and keys into requests."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.digits import Digits
from prophet_qt.ui.common.widgets import ENTER
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.advice import Advice, Legend
from prophet_qt.ui.table.bidding import Bidding
from prophet_qt.ui.table.bubbles import Bubbles
from prophet_qt.ui.table.button import CornerButton
from prophet_qt.ui.table.caption import Caption
from prophet_qt.ui.table.cards import Cards
from prophet_qt.ui.table.facts import LastTrick, StatusPlaque, TrumpPlaque
from prophet_qt.ui.table.felt import Felt, paint_night, paint_rim
from prophet_qt.ui.table.figure import Figure
from prophet_qt.ui.table.geometry import Geometry, Layout
from prophet_qt.ui.table.layouts import above, lay_out
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.piece import Piece, set_keyboard_play, show_or_hide
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.seat import Seat

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_FRAME_MS = 16
_LEAST_PANEL = 540  # pixels of width that a summary or a banner keeps beside the phones' code


class Table(Felt):
    chosen = Signal(object)  # a bid or a card, legal or not
    nudged = Signal()  # a click or key that may skip a wait
    unchosen = Signal()  # Enter or Space, while the table asks and nothing is chosen
    one_typed = Signal()  # it might begin 10 to 13
    reseating = Signal()  # a chance to change the table's size before the new scene is laid out

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setMinimumSize(560, 320)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Card table"))
        self.scene = scene
        self.seats = self._new_seats()
        self.trump, self.status = TrumpPlaque(self), StatusPlaque(self)
        self.last_trick = LastTrick(self)
        self.caption = Caption(self)
        self.caption.numbers.clicked.connect(self._switch_numbers)
        self.legend = Legend(self)
        self.play_out = CornerButton(tr("Play it out"), self.take_focus, tr("Your points are settled"))
        self.phones = CornerButton(tr("Phones…"), self.take_focus, tr("Not connected"))
        self.hide_hand = CornerButton(tr("Hide my cards"), self.take_focus, plain=True)
        self._buttons = self.play_out, self.phones, self.hide_hand
        for button in self._buttons:
            button.setParent(self)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.hide()
        self.cards = Cards(self)
        self.cards.chosen.connect(self.chosen)
        self.bidding: Bidding | None = None
        self.overlay: Overlay | None = None
        self.bubbles = Bubbles(self)
        self._code: QWidget | None = None
        self._given = self._advice = Advice()  # the second with the numbers as the person has switched them
        self._digits = Digits()
        self._glide = 0
        self._is_reseating = False
        self._rim = Layout.LINED_UP, QRectF()
        self._slots: tuple[QRectF, ...] = ()

    @property
    def places(self) -> Geometry:
        places = self._uncovered
        return places if self._floor is None else above(places, self._floor)

    @property
    def _uncovered(self) -> Geometry:
        scene, board = self.scene, self.scene.board
        kind = scene.is_open, board.forehead, bool(scene.open_hands)
        places = lay_out(self.width(), self.height(), len(board.playing), look.text_scale, *kind)
        # Only a ring turns towards whoever looks. Elsewhere everybody stays put, in the order of the scoresheet.
        return places if places.layout is Layout.RING else places.beginning_with(board.playing.index(scene.seated[0]))

    @property
    def _floor(self) -> int | None:
        return self.overlay.floor if self.overlay else None

    @property
    def _is_filled(self) -> bool:
        return self.overlay is not None and self.overlay.fills_table

    def present(self, scene: Scene, glide: int = 0, dealing: bool = False) -> None:
        ours = self._has_focus()
        if ours:
            self.setFocus()  # or Qt would hand the focus of a vanishing card to some other panel
        before, self.scene, self._digits, self._glide = self.scene.board, scene, Digits(), glide
        self._take(Advice())
        if dealing and self._floor is not None:  # the cards must not be dealt to the table under the last summary
            self._replace_overlay(None)
        if (before.playing, before.forehead) != (scene.board.playing, scene.board.forehead):
            self._reseat()
        elif glide and not scene.board.forehead and len(scene.board.moves) == len(before.moves) + 1 and before.bidding:
            self.bubbles.speak(before.turn, str(scene.board.bids[before.turn]))
        if self.bidding:
            _discard(self.bidding)
        self.bidding = Bidding(self, scene.board, scene.question) if scene.asking and scene.board.bidding else None
        if self.bidding:
            self.bidding.chosen.connect(self.chosen)
        self._arrange(glide, dealing)
        if ours:
            self.take_focus()

    def offer_play_out(self, offered: bool) -> None:
        show_or_hide(self.play_out, offered)

    def offer_hiding(self, offered: bool) -> None:
        show_or_hide(self.hide_hand, offered)

    def offer_phones(self, offered: bool) -> None:
        show_or_hide(self.phones, offered)

    def advise(self, advice: Advice) -> None:
        """It holds until the next scene."""
        if advice != self._given:
            self._take(advice)
            self._arrange()
            self.take_focus()

    def _take(self, advice: Advice) -> None:
        self._given = self._advice = advice
        self.bubbles.note(advice.notes)

    def _switch_numbers(self) -> None:
        self._advice = replace(self._advice, with_numbers=not self._advice.with_numbers)
        self._arrange()

    def speak(self, seat: int, text: str) -> None:
        """A speech bubble, which goes by itself. A screen reader is not told."""
        self.bubbles.speak(seat, text)
        self._arrange_bubbles(self.places)
        self._shield()

    def show_code(self, code: QWidget | None) -> None:
        """The phones' code. It is in view while no hand is; a summary or a banner moves aside for it."""
        if self._code:
            _discard(self._code)
        self._code = code
        if code:
            code.setParent(self)
        if self.overlay and self.overlay.can_move_aside:
            self._lay(self.overlay)
            self._arrange()
        self._shield()

    def cover(self, overlay: Overlay | None) -> None:
        if overlay is self.overlay:
            return
        ours = self._has_focus()
        if ours:
            self.setFocus()
        floor, was_filled = self._floor, self._is_filled
        self._replace_overlay(overlay)
        if overlay and self._is_filled and self._glide:  # building, laying out and painting it each take a frame
            self._in_frames(overlay, partial(self._lay, overlay), partial(self._reveal, overlay))
        elif overlay:
            self._lay(overlay)
            overlay.show()
        if self._floor != floor and overlay and self._glide:  # both in one go would hold the window up
            QTimer.singleShot(_FRAME_MS, self, lambda: self._arrange(self._glide))
        elif self._floor != floor or was_filled:
            self._arrange(self._glide)
        self._shield()
        if ours:
            self.take_focus()

    def _in_frames(self, overlay: Overlay, *steps: Callable[[], None]) -> None:
        def step() -> None:
            if overlay is self.overlay:
                steps[0]()
                self._in_frames(overlay, *steps[1:])

        if steps:  # the pause begins once the window has been painted
            QTimer.singleShot(0, overlay, lambda: QTimer.singleShot(_FRAME_MS, overlay, step))

    def _reveal(self, overlay: Overlay) -> None:
        overlay.show()
        if self._has_focus():
            overlay.take_focus()

    def _lay(self, overlay: Overlay) -> None:
        area, places = QRectF(self.rect()), self._uncovered
        if self._has_room_for_code:
            area, places = places.beside_code(area), places.with_banner_beside_code()
        overlay.lay_on(area.toRect(), places)

    @property
    def _has_room_for_code(self) -> bool:
        if not (self._code and self.scene.is_open):
            return False
        left_over = self._uncovered.beside_code(QRectF(self.rect())).width()
        return not self.overlay or (self.overlay.can_move_aside and left_over >= _LEAST_PANEL * look.text_scale)

    def _replace_overlay(self, overlay: Overlay | None) -> None:
        if self.overlay:
            _discard(self.overlay)
        self.overlay = overlay
        if overlay:
            overlay.setParent(self)

    def take_focus(self) -> None:
        if self.overlay and not self.overlay.isHidden():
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

    def _new_seats(self) -> list[Seat]:
        kind = Figure if self.scene.board.forehead else Seat
        return [kind(self, seat) for seat in self.scene.board.playing]

    def _reseat(self) -> None:
        self._is_reseating = True
        self.reseating.emit()
        self._is_reseating = False
        self.bubbles.clear()
        for seat in self.seats:
            _discard(seat)
        self.seats = self._new_seats()
        for seat in self.seats:
            seat.stackUnder(self.trump)

    def _arrange(self, glide: int = 0, dealing: bool = False) -> None:
        scene, places, floor = self.scene, self.places, self._floor

        def is_clear(rect: QRectF) -> bool:
            return not rect.isEmpty() and (floor is None or rect.bottom() <= floor)

        self._mark_felt(places)
        in_a_wave = glide and (dealing or scene.board.finished)  # every seat changes: too much for one frame
        for seat in self.seats:
            seen = places.layout is not Layout.LINED_UP and is_clear(places.seats[scene.place(seat.seat)])
            if places.layout is not Layout.LINED_UP:
                seat.present(scene, places, _FRAME_MS * scene.place(seat.seat) if in_a_wave else 0)
            seat.setVisible(seen)
        self.legend.advice = self._advice
        corner = places.last_trick if len(scene.lineup.people) > 1 else places.last_trick | places.action
        for plaque, rect in ((self.trump, places.trump), (self.status, places.status), (self.legend, corner)):
            if is_clear(rect):
                plaque.setGeometry(rect.toRect())
                plaque.present(scene, places)
            plaque.setVisible(is_clear(rect) and plaque.has_news)
        self.last_trick.setGeometry(places.last_trick.toRect())
        self.last_trick.present(scene.last_trick if floor is None and self.legend.isHidden() else None, places.text)
        if glide and not scene.board.forehead:
            self.last_trick.prepare(scene.trick)
        self.caption.place(places.prompt, places.text)
        self.caption.offer_numbers(bool(self._given.prospects) and not self._given.with_numbers)
        for button in self._buttons:
            button.place(places.action, places.text)
        if self.bidding:
            self.bidding.present(places.middle, places.text, self._advice)
        self.cards.show(scene, places, self._advice, glide, dealing)
        if turned := scene.board.turned:
            self.cards.sprites[turned].setVisible(not self.trump.isHidden())
        self._arrange_bubbles(places)
        self._shield()

    def _arrange_bubbles(self, places: Geometry) -> None:
        if self.bubbles.shown:
            in_the_way = [sprite.spot.rect for sprite in self.cards.sprites.values()] + [places.trump, places.prompt]
            in_the_way += [QRectF(self.bidding.geometry())] if self.bidding else self._slots
            seen = [seat for seat in self.seats if not seat.isHidden()]
            in_the_way += [tag.translated(seat.pos()) for seat in seen if (tag := seat.dealer_tag)]
            self.bubbles.arrange(self.scene, places, [seat.seat for seat in seen], in_the_way)

    def _mark_felt(self, places: Geometry) -> None:
        """Each card of a trick has a shaded slot, so that a half-played one shows who is still to come."""
        board = self.scene.board
        rim, slots = (places.layout, places.rim), () if board.bidding or board.finished else places.trick
        if rim != self._rim:
            self.redecorate()
        if slots != self._slots:
            self.update()
        self._rim, self._slots = rim, slots

    def decorate(self, painter: QPainter) -> None:
        layout, rim = self._rim
        if layout is not Layout.LINED_UP:
            (paint_night if layout is Layout.FOREHEADS else paint_rim)(painter, QRectF(self.rect()), rim)

    def _shield(self) -> None:
        """Nothing under a panel takes a key."""
        free = self.overlay is None or not self.overlay.blocks_table
        for piece in (*self.findChildren(Piece), *self._buttons):
            if piece.isEnabled() != free and piece.focusPolicy() != Qt.FocusPolicy.NoFocus:
                piece.setEnabled(free)
        if self._code:
            self._code.setGeometry(self.places.code.toRect())
            show_or_hide(self._code, self._has_room_for_code)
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
        if self.overlay and not self.overlay.isHidden():
            self._lay(self.overlay)
        if not self._is_reseating and not self._is_filled:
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
