"""The page, in Chromium."""

from dataclasses import replace
from itertools import pairwise, product

from prophet_qt.assets import RESOURCES
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.phones import display, keys
from prophet_qt.phones.room import Room
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.padentry import BID, TRICKS
from prophet_qt.play.padsession import PadSession
from prophet_qt.storage.settings import Settings
from prophet_qt.ui.phones.style import for_phones
from tests.games import after, dealt, played
from tests.phones.room import eventually

PAGE = RESOURCES / "phone"
STYLE = for_phones(Settings())
THREE = (Player("Anna"), Player("Ben"), Player("Cleo"))


def position(hands, turned, *moves, **rules):
    state = after(dealt(hands, turned, **rules), *moves)
    lineup = Lineup(replace(state.board.rules, hands=(state.board.cards, 1)), THREE[: len(hands)])
    return Game(lineup, 1, (replace(state, board=replace(state.board, rules=lineup.rules)),))


def moves_of(table):
    return [str(move) for _, move in table.game.round.board.moves]


def test_a_stray_touch_plays_nothing_and_an_illegal_card_is_explained(room, handset):
    table = room(position(["CA HK S7", "C7 H8 DK", "H9 S8 D7"], "HA", 1, 1, 0, "CA"), style=STYLE)
    ben, cleo = handset(table.link).sit("Ben"), handset(table.link, locale="de-DE").sit("Cleo")
    assert ben.hand[-1] == "H8"  # trumps on the right, as on the desktop
    assert (ben.page.title(), cleo.page.title()) == ("Your turn! – Prophet", "Prophet")
    cleo.choose("H9")
    cleo.shows(".prompt", "Du bist noch nicht dran.")
    ben.choose("DK")
    ben.shows(".prompt", "You have clubs, so you must follow suit.")
    ben.page.locator(".table > .main").tap(force=True)
    for _ in range(3):
        ben.choose("C7")
    ben.page.evaluate("probe.palm(['[data-key=C7]', '.main'])")
    assert ben.page.evaluate("localStorage.sent") in (None, "null")
    assert moves_of(table) == ["1", "1", "0", "CA"]

    ben.tap(".table > .primary", "Play the 7 of clubs")
    cleo.shows("html.asked")
    cleo.choose("S8")
    cleo.shows(".prompt", "Du kannst Kreuz nicht bedienen, also musst du stechen.")
    spoken = cleo.page.locator("[role=log]").text_content()
    assert "spielt Kreuz-7" in spoken and "Du bist dran!" in spoken
    assert cleo.page.get_by_role("button", name="Pik-8, nicht erlaubt").count() == 1
    assert cleo.page.get_by_role("button", name="Herz-9, Trumpf").count() == 1

    origin = table.link.partition("#")[0]
    assert ben.page.url == origin
    fetched = [
        {url.partition("#")[0].removeprefix(origin) for url in each.requests if "/line/" not in url}
        for each in (ben, cleo)
    ]
    assert fetched[0] - {file.name for file in PAGE.iterdir()} - {"icon.svg"} == {"", "line", "art/en", "words/en"}
    assert fetched[0] ^ fetched[1] == {"art/en", "art/de", "words/en", "words/de"}


def test_a_phone_returns_by_itself_and_its_move_is_made_once(room, handset):
    table = room(played(THREE[:2], 0, hands=(3,)), style=STYLE)
    anna = handset(table.link).sit("Anna")
    hand = anna.hand
    anna.page.reload()
    anna.shows("html.asked")
    assert anna.hand == hand

    game_id = table.host.kept.saved.id
    table.close()
    anna.move(2)
    anna.shows("#offline", "No connection")
    anna.shows(".main", "Sending…")
    table = room(Autosave.resume(game_id), keys.remembered(), style=STYLE)
    anna.shows(".prompt", "is bidding")
    assert moves_of(table) == ["2"]

    table.host.undo(table.host.state.revision)
    anna.shows("html.asked")
    other_tab = anna.context.new_page()
    other_tab.goto(table.link)
    anna.shows(".entrance", "another tab")
    other_tab.close()
    anna.tap(".primary", "Play here")
    anna.shows(".prompt", "Move taken back.")
    assert moves_of(table) == []

    anna.page.evaluate("probe.loseWifi()")
    anna.move(1)
    anna.shows(".prompt", "is bidding")
    assert moves_of(table) == ["1"]


def test_the_pads_numbers_are_all_in_view_and_the_podiums_steps_stand_side_by_side(room, handset):
    players = (*THREE, *(Player(f"Großtante {letter}") for letter in "ABCDEFGHI"))
    table = room(Pad(Lineup(Rules(deck=None, hands=(13,)), players)), style=STYLE)
    anna = handset(table.link, locale="de-DE")
    anna.tap(".person", "Anna")

    def boxes(selector):
        anna.shows(selector)
        return [each.bounding_box() for each in anna.page.locator(selector).all()]

    for (width, height), text_size in product([(320, 568), (568, 320)], [100, 200]):
        anna.page.set_viewport_size({"width": width, "height": height})
        anna.page.evaluate(f"probe.setTextSize({text_size})")
        parts = boxes(".keypad :is(h2, button)")
        assert len(parts) == 15 and all(0 <= each["y"] <= height - each["height"] for each in parts)
        assert anna.page.evaluate("probe.strays()") == []

    for column, seat in product((BID, TRICKS), range(12)):
        table.host.act(PadSession.with_number, seat, column, 0 if column == BID else 2 if seat == 11 else 1)
    steps = sorted(boxes(".steps li"), key=lambda each: each["x"])
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(steps))


def test_a_half_typed_name_survives_the_arrival_of_others(room, handset):
    lobby = room(style=STYLE)
    ben = handset(lobby.link)
    ben.page.locator(".naming input").fill("Ben")
    lobby.seat("Anna").press("Add", name="Opa", avatar=7)
    ben.shows(".person", "Opa")
    ben.tap(".naming .primary")
    ben.shows(".person.own", "Ben")


def test_an_error_in_one_page_is_shown_at_the_computer(room, handset, monkeypatch):
    table = room(played(THREE, 0), style=STYLE)
    ben, anna = handset(table.link).sit("Ben"), table.seat("Anna")
    screen = display.screen
    monkeypatch.setattr(display, "screen", lambda *of: screen(*of) | ({"heading": None} if of[1].seat == 1 else {}))
    anna.move()
    assert "ran into an error" in str(eventually(lambda: table.notices)[0])
    monkeypatch.setattr(display, "screen", screen)
    table.service.ask(Room.refresh)
    ben.shows("html.asked .key")
    assert ben.faults
    ben.faults.clear()


def test_a_late_guest_on_a_phones_side_sees_the_button_that_goes_with_the_name(room, handset):
    table = room(played(THREE[:2], 0), style=STYLE)
    for name in ("Anna", "Ben"):
        table.seat(name)
    phone = handset(table.link, size=(568, 320))
    button = phone.page.locator(".naming .primary").bounding_box()
    phone.page.locator(".naming input").fill("Dora")
    phone.page.touchscreen.tap(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
    phone.shows(".greeting", "Dora")
