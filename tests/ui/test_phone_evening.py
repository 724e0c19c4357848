"""A whole evening at the real window, on phones in Chromium. After the first command nobody touches the computer.

With PROPHET_SCREENSHOTS=folder it saves every screen on the way.
"""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from prophet_qt.engine.cards import Card
from prophet_qt.engine.rules import Rules
from prophet_qt.phones import limits
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.book import Book, people, saved_rules
from prophet_qt.storage.book.people import Person
from prophet_qt.ui.game.states import Standings
from prophet_qt.ui.phones import desk
from tests.phones.browser import Handset, chromium
from tests.phones.room import eventually
from tests.ui.screen import until

FOLDER = os.environ.get("PROPHET_SCREENSHOTS")


class Evening:
    """It runs beside the window's thread, as phones do."""

    def __init__(self, window, browser):
        self.window, self.browser, self.link = window, browser, window.phones.desk.opened_with.link
        self.phones, self.shown_here = {}, set()

    def arrive(self, name, size, locale="en-GB"):
        self.phones[name] = Handset(self.browser, size, locale).visit(self.link)
        return self.phones[name]

    def look(self, phone, selector, name):
        phone.shows(selector)
        assert phone.page.evaluate("probe.strays()") == []
        if FOLDER:
            phone.page.screenshot(path=Path(FOLDER) / f"{name}.png")

    def play_until(self, step):
        """Everybody makes the first move that the rules allow."""
        host = self.window.host
        while (now := eventually(lambda: host.state.pause is None and host.state)).step is not step:
            self.shown_here.add(now.seat)
            if now.asked is None:
                for seat in now.people:
                    self.phones[now.lineup.names[seat]].tap(".table > .primary")
            else:
                phone, state = self.phones[now.lineup.names[now.asked]], host.kept.saved.game.round
                phone.shows("html.asked")
                assert set(phone.hand) == set(map(str, state.view(now.asked).hand))
                phone.move(str(move) if isinstance(move := state.legal_moves()[0], Card) else move)
            eventually(lambda: host.state.revision > now.revision)

    def gather(self):
        anna, oma = self.arrive("Anna", (320, 568)), self.arrive("Oma", (390, 750), "de-DE")
        self.look(anna, ".who", "who")
        anna.press("Type another name")
        anna.page.get_by_role("button", name="Owl").tap()
        self.look(anna, ".naming", "naming")
        anna.type_name("Anna")
        anna.shows(".lobby")
        oma.press("Oma")
        anna.press("Add a computer")
        self.look(anna, ".sheet .person", "computers")
        anna.press("Delphi")
        anna.press("Quick")
        self.look(oma, ".lobby .person >> text=Delphi", "lobby")
        self.look(anna, "[aria-pressed=true] >> text=Quick", "lobby-of-the-host")
        faces = eventually(lambda: len(guests := self.window.phones.desk.overview.guests) == 3 and guests)
        assert [(each.player.name, each.player.avatar) for each in faces] == [("Anna", 1), ("Oma", 3), ("Delphi", 0)]
        anna.press("Start")
        eventually(lambda: self.window.host)

    def play_a_game(self):
        anna, oma = self.phones.values()
        self.play_until(Step.ROUND_OVER)
        ben = self.arrive("Ben", (667, 331))
        ben.press("Just watch")
        self.look(ben, ".table", "onlooker")
        ben.press("Join in")
        ben.type_name("Ben")
        self.look(ben, ".greeting", "way-in")
        ben.press("Take over from")
        self.look(ben, ".sign", "asking")
        self.look(anna, f".request >> text={ben.page.locator('.sign').text_content()}", "request")
        anna.press("Allow")
        eventually(lambda: len(self.window.host.state.phones) == 3)
        anna.tap(".tool.settings")
        self.look(anna, ".menu", "menu")
        anna.press("Close")
        self.play_until(Step.GAME_OVER)
        self.look(oma, ".table", "last-summary")
        anna.press("To the podium")
        totals = [str(each.total) for each in self.window.host.state.sheet.standings()]
        for name, phone in self.phones.items():
            self.look(phone, ".podium", f"podium-{name}")
            assert phone.page.locator(".step span").all_text_contents() == totals
        eventually(lambda: isinstance(self.window.page.presenter.state, Standings))
        assert self.shown_here == {None}

    def keep_score(self):
        anna, oma, ben = self.phones.values()
        anna.press("Other players or rules")
        anna.press("Real cards")
        anna.press("Somebody without a phone")
        anna.type_name("Opa")
        anna.shows(".lobby .person", "Opa")
        anna.press("Start")
        for name, phone in self.phones.items():
            self.look(phone, ".pad", f"pad-{name}")
        for number, cards in enumerate(self.window.host.state.session.pad.lineup.hand_sizes, 1):
            anna.shows("h1", f"Round {number}")
            bids = [(anna, "will you take"), (oma, "machst du"), (ben, "will you take"), (anna, "Opa")]
            for phone, question in bids[number - 1 :] + bids[: number - 1]:
                phone.enter(question, 0)
            ben.enter("did you take", cards)
        self.look(oma, ".podium", "podium-of-the-pad")
        first = self.window.host
        assert first.state.session.sheet.totals == (20, 20, 3, 20)
        anna.press("Rematch")
        ben.shows(".pad")
        assert self.window.host is not first


def test_nobody_needs_the_mouse(launch, monkeypatch):
    monkeypatch.setattr(desk, "USUAL_PORT", 0)
    monkeypatch.setattr(limits, "BETWEEN_POLLS", 600)
    people.add(Book(), Person("Oma", avatar=3))
    saved_rules.put(Book(), "Quick", Rules(hands=(1, 2)))
    window = launch()
    window.run("gather")

    def evening():
        with chromium() as browser:
            party = Evening(window, browser)
            try:
                party.gather()
                party.play_a_game()
                party.keep_score()
            finally:
                for name, phone in party.phones.items():
                    party.look(phone, "body", f"end-{name}")
                    phone.close()

    with ThreadPoolExecutor() as phones:
        done = phones.submit(evening)
        until(lambda: threading.Event().wait(0.01) or done.done(), patience=240)
        done.result()
