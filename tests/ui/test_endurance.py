"""Short runs of the checks in prophet_qt/lab."""

from prophet_qt.lab import kills
from prophet_qt.lab.monkey import Monkey
from tests.games import FIXTURES


def test_the_killed_process_resumes_with_every_move_shown(monkeypatch):
    monkeypatch.chdir(FIXTURES.parents[1])
    assert any(kills.survive(kills=4, seed=seed) for seed in range(4)), "no kill fell in the middle of a trick"


def test_a_monkey_breaks_nothing(launch):
    monkey = Monkey(seed=1)
    monkey.run(1500)
    monkey.window.deleteLater()
    assert monkey.done["states"] > 30
