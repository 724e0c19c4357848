"""The engines of iPhones and of Firefox play a short game, without the features of a secure context."""

import pytest

from prophet_qt.engine.cards import Card
from prophet_qt.engine.players import Player
from prophet_qt.phones import page
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.settings import Settings
from prophet_qt.ui.phones.style import for_phones
from tests.browsers import drivers
from tests.browsers.equipment import PRELUDE, keep_picture
from tests.games import played
from tests.phones.room import eventually

PLAYERS = (Player("Anna"), Player("Merlin", "beginner"), Player("Delphi", "beginner"))


@pytest.fixture(autouse=True)
def prelude(monkeypatch):
    """WebDriver cannot run a script before the page, so the page brings it along."""
    files = page.files()
    markup, kind = files[""]
    markup = markup.replace(b"<title>", b'<script src="prelude.js"></script><title>')
    served = files | {"": (markup, kind), "prelude.js": (PRELUDE.encode(), "text/javascript")}
    monkeypatch.setattr(page, "files", lambda: served)


@pytest.mark.parametrize("engine", [drivers.webkit, drivers.firefox])
def test_a_short_game_from_the_typed_code_to_the_podium(engine, room, tmp_path):
    table = room(played(PLAYERS, 0, hands=(1, 2)), style=for_phones(Settings()))
    address = table.link.partition("#")[0]

    def look(selector, name):
        phone.shows(selector)
        assert phone.value("probe.strays()") == []
        if selector.startswith(".asked"):
            assert phone.value("probe.layout().flaws") == []
        keep_picture(f"{engine.__name__}-{name}", phone.screenshot)

    with engine(tmp_path) as phone:
        phone.resize(320, 568)
        phone.visit(address)
        assert phone.value("[isSecureContext, crypto.subtle, navigator.wakeLock]") == [False, None, None]
        phone.type("#code", eventually(lambda: table.overview.code))
        look(".person", "who")
        phone.tap(".person", "Anna")
        eventually(lambda: table.host.state.phones)
        chosen = []
        while (now := eventually(lambda: waits(table.host.state))).step is not Step.GAME_OVER:
            if now.asked == 0:
                move = table.game.round.legal_moves()[0]
                if now.step is Step.PLAY:
                    phone.visit(address)
                    phone.resize(568, 320)
                look(".asked .table", f"{now.number}-{now.step.name.lower()}")
                assert set(phone.value("probe.keys('.held')")) == set(map(str, table.game.view(0).hand))
                phone.tap(*(f'[data-key="{move}"]',) if isinstance(move, Card) else (".key", str(move)))
                chosen.append((now.number, move))
            phone.tap(".table > .primary")
            eventually(lambda: table.host.state.revision > now.revision)
        phone.tap(".primary", "To the podium")
        look(".podium", "podium")
        assert phone.value("faults") == []
    made = [
        (number, move)
        for number, each in enumerate(table.game.rounds, 1)
        for seat, move in each.board.moves
        if seat == 0
    ]
    assert len(chosen) >= 3 and set(chosen) <= set(made)


def waits(state):
    return (state.asked == 0 or state.step in (Step.LOOK, Step.ROUND_OVER, Step.GAME_OVER)) and state
