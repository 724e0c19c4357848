from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QFontMetricsF, QGuiApplication, QHelpEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolTip, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.play.host import _before_the_verdict
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.style.painting import font
from prophet_qt.ui.table import curtain
from prophet_qt.ui.table.advice import Advice
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.scene import leaders
from tests.games import AWKWARD, after, cards, dealt, game_at, played
from tests.ui.screen import key, ready, sprite
from tests.ui.table.scenes import MEDIUM, SMALL, family, nothing, prospects, scene_of

LONG_HINT = (
    "Spiele die Herz-Dame. Merlin hat schon alle seine Stiche und kann Karo nicht mehr bedienen, also muss er stechen. "
    "So wirst du deine hohe Karte jetzt los und behältst die Pik-Sieben, um später wieder vom Stich zu kommen. "
    "Das klappt in zwei von drei Fällen ganz gut."
)


def position(hands, *moves, turned="D7"):
    state = after(dealt(hands, turned), *moves)
    players = tuple(Player(name) for name in ("Anna", "Ben", "Cleo")[: len(hands)])
    return Game(Lineup(replace(state.board.rules, hands=(state.board.cards,)), players), 1, (state,))


def following():
    """Ben must follow hearts, and his first card is a club."""
    return position(["HA S7 S8", "C7 H8 H9"], 1, 1, "HA")


def recorded(signal):
    heard = []
    signal.connect(lambda *values: heard.append(values))
    return heard


def test_eight_seats_have_a_trick_of_70_pixels_in_a_window_of_1024_by_640(launch):
    window = launch(played(family(8), moves=16 + 8 + 7, max_cards=3))
    window.resize(1024, 640)
    table = ready(window)
    QApplication.processEvents()
    widths = [table.cards.sprites[card].at.width() for _, card in table.scene.trick.plays]
    assert window.size().toTuple() == (1024, 640) and len(widths) == 7
    assert min(widths) >= 70


def test_a_trick_beyond_the_bid_is_called_one_too_many(show):
    table = show(scene_of(position(["HA S7 S8", "C7 H8 H9"], 0, 2, "HA", "H8"), 0))
    assert [seat.progress for seat in table.seats] == ["1 too many", "0 of 2"]
    assert [seat.progress for seat in show(scene_of(position(["HA S7", "C7 H8"], 2), 1)).seats] == ["Bid: 2", ""]


def test_who_leads():
    assert leaders((5, 9, 9), playing=(0, 1, 2)) == {1, 2}
    assert leaders((4, 4, 0), playing=(0, 1)) == set()
    assert leaders((-3, -1, 0), playing=(0, 1)) == {1}
    assert leaders((3, 1, 8), playing=(0, 1)) == {2}


def test_each_mark_is_spoken_and_painted(show):
    game = following()
    plain = scene_of(game, 1)
    table = show(plain)
    marked = {
        "in the lead": replace(plain, totals=(7, 0)),
        "on a phone": replace(plain, phones={0: True}),
        "phone not connected": replace(plain, phones={0: False}),
        "a computer stands in": scene_of(changes.with_player(game, 0, Player("Anna", stand_in="expert")), 1),
        "Anna": scene_of(changes.with_player(game, 0, Player("Anna", avatar=11)), 1),
    }

    def face():
        return table.seats[0].grab(table.seats[0].face.adjusted(0, -9, 0, -9).toRect()).toImage()

    faces = [face()]
    for words, scene in marked.items():
        table.present(scene)
        assert words in table.seats[0].accessibleName()
        assert face() not in faces, words
        faces.append(face())


def test_only_those_who_play_sit_at_the_table_while_the_lineup_changes(show):
    players = [replace(player, away=seat in (0, 4, 9)) for seat, player in enumerate(family(11))]
    game = played(players, moves=0, hands=(2, 2))
    table = show(scene_of(game, None), MEDIUM)
    assert [seat.seat for seat in table.seats] == [1, 2, 3, 5, 6, 7, 8, 10]
    assert table.seats[0].geometry() == table.places.seats[0].toRect(), "the next one takes the bottom seat"
    game = changes.joined(changes.with_player(game, 1, replace(players[1], away=True)), 0, Player("New"))
    table.present(scene_of(game, None))
    assert [seat.seat for seat in table.seats] == [2, 3, 4, 6, 7, 8, 9, 11]
    assert all(seat.isVisible() and game.lineup.names[seat.seat] in seat.accessibleName() for seat in table.seats)
    assert "Sitting out: New" in table.status.accessibleName()


def test_the_open_table_shows_backs_at_every_seat(show):
    table = show(scene_of(following(), None))
    assert [seat.backs for seat in table.seats] == [2, 3] and not table.cards.hand
    table.present(scene_of(following(), 1))
    assert [seat.backs for seat in table.seats] == [2, 0]


def test_the_card_that_is_winning_is_marked_while_the_trick_is_under_way(show):
    hands, leaders = ["HJ C7", "HK S8", "DT C9", "H7 S7"], []
    for count in (1, 2, 3):
        game = game_at(hands, "C8", 0, 0, 0, 0, *("HJ", "HK", "C9")[:count], players=family(4))
        sprites = show(scene_of(game, 3)).cards.sprites
        leaders += [
            str(card) for card, each in sprites.items() if each.spot.winning and "winning so far" in each.spot.name
        ]
    assert leaders == ["HJ", "HK", "C9"]


def test_forehead_cards_turn_one_by_one_and_only_then_is_the_winner_marked(show):
    game = position(["H7", "HA", "S9"], 0, 1, 0)
    table = show(scene_of(game, None))

    def standing():
        return [each for each in table.cards.sprites.values() if each.card != game.round.board.turned]

    for count, card in enumerate(cards("H7 HA S9"), start=1):
        assert sum(each.card is None for each in standing()) == 4 - count
        game = game.after(card)
        table.present(scene_of(_before_the_verdict(game) if game.finished else game, None))
        assert len(standing()) == 3 and table.cards.sprites[card].spot.large
    assert not any(each.spot.marked or each.spot.dimmed for each in standing())
    assert not any(seat.active or seat.leads for seat in table.seats)
    assert all("took 0, 0 points" in seat.accessibleName() for seat in table.seats)
    table.present(scene_of(game, None, resting=True))
    assert [str(each.card) for each in standing() if each.spot.marked] == ["HA"]
    assert "took 1, 11 points, in the lead" in table.seats[1].accessibleName()


@pytest.mark.parametrize(("size", "text_size"), [(SMALL, 100), (SMALL, 200), (MEDIUM, 100)])
def test_the_curtain_hides_nothing_and_its_button_keeps_clear_of_every_move(show, size, text_size):
    table, moves = show(scene_of(following(), None), size, text_size=text_size), 0
    for count in (1, 6, 9, 12, 19):
        game = played(family(4), moves=count, deck=52, hands=(1, 13, 1))
        game = game.dealt() if game.round.board.finished else game
        table.present(scene := scene_of(game, None))
        turn = scene.board.turn
        table.cover(call := curtain.everybody_look(nothing) if count == 6 else curtain.hand_over(scene, turn, nothing))
        shown = [each for each in table.children() if isinstance(each, QWidget) and each.isVisible()]
        assert [each for each in shown if each.geometry().intersects(call.geometry())] == [call]
        button = QRect(call.buttons[0].mapTo(table, QPoint()), call.buttons[0].size())
        table.cover(None)
        table.present(scene_of(game, turn))
        for piece in (*table.cards.hand, *(table.bidding.chips if table.bidding else ())):
            assert not button.intersects(QRect(piece.mapTo(table, QPoint()), piece.size()))
            moves += 1
    assert moves > 40


def test_behind_the_curtain_the_last_trick_opens_and_readiness_shows(show):
    table = show(scene := scene_of(position(["HA S7 S8", "C7 H8 H9"], 0, 2, "HA", "H8"), None))
    table.cover(call := curtain.hand_over(scene, 0, nothing))
    opened, button = recorded(table.last_trick.clicked), call.buttons[0]
    QTest.mouseClick(table.windowHandle(), Qt.MouseButton.LeftButton, pos=table.last_trick.geometry().center())
    assert opened
    table.take_focus()
    gold = button.grab().toImage()
    call.show_wait(60, was_early=False)
    assert button.grab().toImage() != gold and button.hasFocus()


def test_enter_plays_only_what_the_arrows_have_chosen(show):
    table = show(scene_of(following(), 1))
    chosen, unchosen = recorded(table.chosen), recorded(table.unchosen)
    key(table, "Space", "Return")
    assert (len(chosen), len(unchosen)) == (0, 2)
    key(table, "Right", "Return")
    assert chosen == [cards("H8")]


def test_neither_a_dropped_card_nor_a_vanishing_button_chooses_a_card(show):
    table = show(scene_of(following(), 1))
    chosen, window, left = recorded(table.chosen), table.windowHandle(), Qt.MouseButton.LeftButton
    spot = sprite(table, "H9").geometry().center()
    QTest.mousePress(window, left, pos=spot)
    QTest.mouseRelease(window, left, pos=spot + QPoint(60, 0))
    key(table, "Return")
    table.offer_play_out(True)
    table.play_out.setFocus()
    table.offer_play_out(False)
    key(table, "Return")
    assert not chosen and table.hasFocus()


def test_a_hints_numbers_are_a_click_away(show):
    table = show(scene_of(following(), 1))
    before = sprite(table, "H8").grab().toImage()
    table.advise(Advice(frozenset(cards("H9")), prospects=prospects(cards("H9 H8"))))
    table.caption.say("Play the 9 of hearts.", Tone.HINT)
    assert sprite(table, "H8").grab().toImage() == before
    QTest.mouseClick(table.caption.numbers, Qt.MouseButton.LeftButton)
    assert [each.accessibleName() for each in table.cards.hand] == [
        "7 of clubs, not playable",
        "8 of hearts, 85% to make your bid",
        "9 of hearts, advised, 90% to make your bid",
    ]
    assert sprite(table, "H8").grab().toImage() != before


@pytest.mark.parametrize(("text_size", "least"), [(100, 11), (200, 17)])
def test_a_long_hint_can_be_read_in_the_small_window(show, any_font, text_size, least):
    table = show(scene_of(following(), 1), text_size=text_size)
    caption = table.caption
    caption.say(LONG_HINT, Tone.HINT)
    assert len(LONG_HINT) >= 260 and caption.font_size >= least
    if text_size == 100 and QApplication.font().letterSpacing() == 100:
        assert len(caption.pages) == 1
    read = []
    for _ in caption.pages:
        read.append(page := caption.pages[caption.page])
        needed = QFontMetricsF(font(caption.font_size)).boundingRect(caption.rect(), Qt.TextFlag.TextWordWrap, page)
        assert needed.height() <= caption.height()
        key(table, "PageDown")
    assert " ".join(read).replace(" …", "") == LONG_HINT


def test_a_card_is_baked_before_its_flight_begins(show, monkeypatch):
    game = position(["HA S7 S8", "C7 H8 H9"], 1, 1)
    table = show(scene_of(game, 1), (777, 555))
    table.grab()
    table.present(scene_of(game.after(*cards("HA")), 1), glide=60_000)
    painted = []
    monkeypatch.setattr(pixmaps, "paint_face", lambda *values: painted.append(values))
    table.grab()
    assert table.cards.time_to_rest and not painted


def test_what_lies_still_is_copied_and_not_painted_again(show, monkeypatch):
    table = show(scene_of(following(), 1), MEDIUM)
    table.caption.say("Your turn")
    before = table.grab().toImage()
    painted, smooth = [], pixmaps.smooth
    monkeypatch.setattr(pixmaps, "smooth", lambda device: painted.append(device) or smooth(device))
    assert table.grab().toImage() == before and not painted


def test_a_card_and_the_caption_look_different_after_each_change(show):
    game = following()
    table = show(scene_of(game, 1), MEDIUM)
    card, caption = table.cards.hand[-1], table.caption
    caption.say("Round 1")
    for widget, change in (
        (card, lambda: card.go(replace(card.spot, marked=True), 0)),
        (card, lambda: card.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)),
        (card, lambda: key(table, "End")),
        (caption, lambda: caption.say("Round 2")),
        (caption, lambda: caption.say("Round 2", Tone.HINT)),
    ):
        before = widget.grab().toImage()
        change()
        assert widget.grab().toImage() != before


def test_awkward_names_show_as_typed_and_no_description_holds_html(launch):
    window = launch(played(map(Player, AWKWARD), max_cards=1))
    table = ready(window)
    labels = [label for label in table.overlay.findChildren(QLabel) if label.text()]
    assert all(name in table.overlay.accessibleName() for name in AWKWARD)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    for name, seat in zip(AWKWARD, table.seats, strict=True):
        QApplication.sendEvent(seat, QHelpEvent(QEvent.Type.ToolTip, QPoint(), seat.mapToGlobal(QPoint())))
        assert name in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
        assert name in window.windowTitle()
    QToolTip.hideText()
    for widget in table.findChildren(QWidget):
        assert "<" not in QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)
    window.menus.actions["copy"].trigger()
    clipboard = QGuiApplication.clipboard().mimeData()
    assert "\t'=1+1 bid\t" in clipboard.text()
    assert "<b>Bob</b> bid" in QTextDocumentFragment.fromHtml(clipboard.html()).toPlainText()
    QGuiApplication.clipboard().clear()
