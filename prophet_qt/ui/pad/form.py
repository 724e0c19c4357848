"""The form for one round: what is dealt, a row for each player, the sums, and a keypad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from prophet_qt.play.padhost import PadHost
from prophet_qt.play.padsession import PadSession
from prophet_qt.text import pad_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.layouts import Scroller
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.pad.geometry import Places, places, split
from prophet_qt.ui.pad.menus import RoundMenus, pop_up
from prophet_qt.ui.pad.parts import Caption, Key
from prophet_qt.ui.pad.players import Players
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import font, pen, rounded, smooth

_FEWEST_KEYS = 5
_DEALER_WIDTH = 72  # of the name in small type, which leaves room for the verb


class _PlayersScroller(Scroller):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows move the pad's cursor, and the view follows it


class Form(QWidget):
    """It shows a session and passes clicks to the host. It keeps nothing of its own."""

    def __init__(self, parent: QWidget, host: PadHost, menus: RoundMenus) -> None:
        super().__init__(parent)
        self._session = host.state.session
        self._places = self._fitting_places()
        self.players = Players(self._session, self._places)
        self.players.clicked.connect(partial(host.act, PadSession.selected))
        self.scroller = _PlayersScroller(self.players)
        self.scroller.setParent(self)

        self.cards, self.dealer = self._menu_key("", menus.cards), self._menu_key("", menus.dealer)
        self.trump, self.more = self._menu_key("", menus.trump), self._menu_key(tr("More"), menus.more)
        self.more.setAccessibleName(tr("More: points on or off, deal again, skip the round, who plays"))
        self.back = Key(self, "←", partial(host.act, PadSession.turned, -1))
        self.onward = Key(self, "→", partial(host.act, PadSession.turned, 1))
        for key, name in ((self.back, tr("Previous round")), (self.onward, tr("Next round"))):
            key.setAccessibleName(name)
            key.setToolTip(name)
        self._chips = (self.cards, self.dealer, self.trump, self.more)
        for key in (*self._chips, self.back, self.onward):
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.title, self.message = Caption(self), Caption(self)
        self.insist = Key(self, tr("Count it as played"), partial(host.act, PadSession.insisted))
        self.bid_sum, self.trick_sum = Caption(self, bold=False), Caption(self, bold=False)
        self.keys = [Key(self, str(number), partial(host.act, PadSession.entered, number)) for number in range(11)]
        self.large = Key(self, "10+", lambda: pop_up(self.large, menus.large_numbers))
        self.large.setAccessibleName(tr("10 or more"))
        self.erase = Key(self, tr("Erase"), host.erase)

    def _menu_key(self, text: str, fill: Callable[[QMenu], None]) -> Key:
        key: Key = Key(self, text, lambda: pop_up(key, fill), opens_menu=True)
        return key

    def present(self, session: PadSession) -> None:
        self._session, theme, entry = session, look.theme, session.entry
        self.title.show_text(pad_words.title(session))
        self.back.setEnabled(session.round > 0)
        self.onward.setEnabled(session.correcting)
        self.cards.show_text(words.cards_text(entry.cards))
        name = short_names(session.pad.lineup.names, font(12), _DEALER_WIDTH)[session.dealer]
        self.dealer.show_text(tr("{name} deals", name=name), pad_words.dealer(session))
        self.trump.show_text(pad_words.trump(session) or tr("Note the trump"))
        self.bid_sum.show_text("" if entry.sitting.void else pad_words.sum_of_bids(entry))
        self.trick_sum.show_text("" if entry.sitting.void else pad_words.sum_of_tricks(entry))
        trouble = "" if session.first_digit else pad_words.trouble(session)
        self.message.show_text(trouble or pad_words.prompt(session), theme.bad if trouble else theme.ink)
        for number, key in enumerate(self.keys):
            key.dim(number > entry.cards or entry.sitting.void)
        self.large.setEnabled(entry.cards >= 10 and not entry.sitting.void)
        self._arrange()

    def take_focus(self) -> None:
        self.players.cell(self._session.cursor).setFocus()

    def _fitting_places(self) -> Places:
        session = self._session
        return places(self.size(), len(session.order), bool(session.entry.sitting.out), look.text_scale)

    def _keypad(self) -> list[Key]:
        """The same for the whole game, so that the keys stay where they are."""
        largest = max(*self._session.pad.lineup.hand_sizes, self._session.entry.cards, _FEWEST_KEYS)
        return [*self.keys[:10], self.large] if largest > 10 else self.keys[: largest + 1]

    def _arrange(self) -> None:
        before, at = self._places, self._fitting_places()
        self._places, keypad = at, self._keypad()

        def put(parts: tuple[Key | Caption, ...], band: QRect, shares: list[float], text_size: float) -> None:
            for part, rect in zip(parts, split(band, shares), strict=True):
                part.setGeometry(rect)
                part.text_size = text_size * at.scale

        put((self.back, self.title, self.onward), at.title, [1, 8, 1], 21)
        put(self._chips, at.chips, [1.1, 1.3, 1.3, 0.7], 14)
        put((self.bid_sum, self.trick_sum), at.sums, [2, 1], 14)
        insisting = self._session.can_insist and not self._session.first_digit
        put((self.message, self.insist) if insisting else (self.message,), at.message, [2, 1] if insisting else [1], 16)
        self.insist.text_size = 14 * at.scale
        self.insist.setVisible(insisting)
        put((*keypad, self.erase), at.keys, [*[1.0] * len(keypad), 2.1], 19)
        self.erase.text_size = 14 * at.scale
        for key in (*self.keys, self.large):
            key.setVisible(key in keypad)
        self.scroller.setGeometry(at.players)
        self.players.present(self._session, at)
        self.scroller.ensureWidgetVisible(self.players.cell(self._session.cursor), 0, at.note_height)
        if at.card != before.card:
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            rounded(painter, QRectF(self._places.card), 14, look.theme.paper, pen(look.theme.line, 1))
