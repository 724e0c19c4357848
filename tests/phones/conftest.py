import pytest

from prophet_qt.phones import limits
from tests.phones.client import Room


@pytest.fixture
def room(monkeypatch):
    """Opens a table on loopback. Its patience is endless and its delays are nil, so that speed does not matter."""
    monkeypatch.setattr(limits, "HEARTBEAT", 600)
    monkeypatch.setattr(limits, "SILENCE", 600)
    monkeypatch.setattr(limits, "WRONG_KEY_DELAY", 0)
    rooms = []

    def room(*arguments, **options):
        rooms.append(Room(*arguments, **options))
        return rooms[-1]

    yield room
    for each in rooms:
        each.close()
