"""Short runs of the checks in prophet_qt/lab, and proof that each of them can fail."""

import pytest

from prophet_qt.engine.players import Player
from prophet_qt.lab import kills
from prophet_qt.play.host import Host
from prophet_qt.play.hotseat import HotSeat
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.game import captions
from prophet_qt.ui.game.stage import Stage
from prophet_qt.ui.table.caption import Tone
from tests.drivers.monkey import Monkey
from tests.games import FIXTURES, played

SAVES_AFTER_SHOWING = """
import time
from dataclasses import replace
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.base_host import BaseHost
publish = BaseHost._publish
Autosave.change = lambda self, **changes: setattr(self, "saved", replace(self.saved, **changes))
BaseHost._publish = lambda self: (publish(self), time.sleep(0.3), self._autosave.save())
"""


def test_the_killed_process_resumes_with_every_move_shown(monkeypatch):
    monkeypatch.chdir(FIXTURES.parents[1])
    runs = (kills.survive(kills=3, seed=seed) for seed in range(5))
    assert any(each["trick"] and each["write"] for each in runs), "no kill fell into a trick, or none into a write"


def test_the_kills_catch_a_move_that_is_painted_before_it_is_saved(monkeypatch):
    monkeypatch.chdir(FIXTURES.parents[1])
    with pytest.raises(AssertionError, match="was painted, but only"):
        kills.survive(kills=30, seed=1, prelude=SAVES_AFTER_SHOWING)


@pytest.fixture
def monkey(launch, tmp_path):
    SettingsStore().update(pace="instant", sound=False)
    (folder := tmp_path / "files").mkdir()
    monkey = Monkey(seed=1, folder=folder)
    yield monkey
    monkey.window.deleteLater()


def test_a_monkey_breaks_nothing(monkey):
    def save_as():
        monkey.window.run("save_as")

    monkey.run(400, first=[save_as, monkey.play, monkey.hands_off] * 6)  # a short run could miss the files
    assert monkey.done["files named"]
    assert monkey.done["files read back"] > 3


def test_a_monkey_types_into_the_dialogs(monkey):
    monkey.tour(2)
    assert {"PlayAlone", "KeepScore", "Preferences", "Export"} <= monkey.typed_into


def without_the_curtain(monkeypatch, monkey):
    monkeypatch.setattr(HotSeat, "shown", lambda _, latest: latest)


def with_all_hands_in_the_caption(monkeypatch, monkey):
    monkeypatch.setattr(captions, "caption", lambda *_: (str(monkey.window.game.saved.game.round.dealt), Tone.PLAIN))


def with_a_host_that_stays_on_a_trick(monkeypatch, monkey):
    go_on = Host._go_on
    monkeypatch.setattr(Host, "_go_on", lambda host: host._step is not Step.TRICK and go_on(host))
    monkey._patience = 0.5


def with_a_table_that_stays_on_a_trick(monkeypatch, monkey):
    draw = Stage.draw
    monkeypatch.setattr(Stage, "draw", lambda stage: stage.table.scene.resting or draw(stage))
    monkey._patience = 0.5


@pytest.mark.parametrize(
    ("plant", "report"),
    [
        (without_the_curtain, "drawn"),
        (with_all_hands_in_the_caption, "named"),
        (with_a_host_that_stays_on_a_trick, "the table hangs"),
        (with_a_table_that_stays_on_a_trick, "earlier position|the table hangs|drawn|named"),
    ],
)
def test_the_monkey_catches_a_planted_fault(monkey, monkeypatch, plant, report):
    family = played(map(Player, ("Anna", "Ben", "Oma")), moves=0, schedule="down")
    monkeypatch.setattr(monkey, "new_game", lambda: monkey.window.start(SavedGame(family)))
    plant(monkeypatch, monkey)
    with pytest.raises(AssertionError, match=report):
        monkey.run(3000)
