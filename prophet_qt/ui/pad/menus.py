"""What else can be noted about a round: its cards, dealer and trump, who sits it out, and whether it counts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.rules import LARGEST_PAD_HAND
from prophet_qt.play.padhost import PadHost
from prophet_qt.play.padsession import PadSession
from prophet_qt.text import words
from prophet_qt.text.language import tr


class RoundMenus:
    """Each method fills a menu for the round as it stands."""

    def __init__(self, host: PadHost, ask_points: Callable[[], object], change_table: Callable[[], object]) -> None:
        self._host, self._ask_points, self._change_table = host, ask_points, change_table

    def cards(self, menu: QMenu) -> None:
        session = self._host.state.session
        limit, choices = session.pad.lineup.rules.hand_limit(len(session.order)), menu
        for cards in range(1, LARGEST_PAD_HAND + 1):
            if cards == limit + 1:
                choices = menu.addMenu(tr("With a larger pack"))
            chosen = cards == session.entry.cards
            _add(choices, words.cards_text(cards), self._step(PadSession.with_cards, cards), chosen)

    def dealer(self, menu: QMenu) -> None:
        session = self._host.state.session
        for seat in sorted(session.order):
            text = tr("{name} deals", name=session.pad.lineup.names[seat])
            _add(menu, text, self._step(PadSession.with_dealer, seat), seat == session.dealer)

    def trump(self, menu: QMenu) -> None:
        session = self._host.state.session
        sitting = session.entry.sitting
        for suit in (*Suit, None):
            chosen = sitting.trump_noted and sitting.trump == suit
            _add(menu, words.trump_text(suit), self._step(PadSession.with_trump, suit), chosen)
        menu.addSeparator()
        turned = session.pad.lineup.rules.turns_a_card(len(session.order), session.entry.cards)
        text = tr("Not noted") if turned else tr("As the rules say")
        _add(menu, text, self._step(PadSession.with_trump, None, False), not sitting.trump_noted)

    def more(self, menu: QMenu) -> None:
        session = self._host.state.session
        sitting = session.entry.sitting
        _add(menu, tr("Add or take off points…"), self._ask_points)
        if sitting.void:
            _add(menu, tr("Count this round after all"), self._step(PadSession.with_void, False))
        else:
            if not session.correcting and session.pad.begun(session.round):
                _add(menu, tr("Deal this round again"), self._step(PadSession.dealt_again))
            _add(menu, tr("Skip this round"), self._step(PadSession.with_void, True))
            playing = menu.addMenu(tr("Who plays this round"))
            for seat, name in enumerate(session.pad.lineup.names):
                plays = seat not in sitting.out
                _add(playing, name, self._step(PadSession.with_out, seat, plays), plays)
        menu.addSeparator()
        _add(menu, tr("Change the table…"), self._change_table)

    def large_numbers(self, menu: QMenu) -> None:
        for number in range(10, self._host.state.session.entry.cards + 1):
            _add(menu, str(number), self._step(PadSession.entered, number))

    def _step(self, step: Callable[..., PadSession], *values: object) -> Callable[[], object]:
        return partial(self._host.act, step, *values)


def pop_up(key: QWidget, fill: Callable[[QMenu], None]) -> None:
    menu = QMenu(key)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(key.accessibleName())
    fill(menu)
    menu.popup(key.mapToGlobal(key.rect().bottomLeft()))


def _add(menu: QMenu, text: str, action: Callable[[], object], checked: bool | None = None) -> None:
    item = menu.addAction(text.replace("&", "&&"))
    item.setCheckable(checked is not None)
    item.setChecked(bool(checked))
    item.triggered.connect(lambda: action())
