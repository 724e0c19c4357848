import pytest

from prophet_qt.phones import limits
from tests.phones.browser import Handset, chromium
from tests.phones.room import Room


@pytest.fixture
def room(monkeypatch):
    """Opens a table on loopback. Its patience is endless and its delays are nil, so that speed does not matter."""
    monkeypatch.setattr(limits, "BETWEEN_POLLS", 600)
    monkeypatch.setattr(limits, "SILENCE", 600)
    monkeypatch.setattr(limits, "WRONG_KEY_DELAY", 0)
    rooms = []

    def room(*arguments, **options):
        rooms.append(Room(*arguments, **options))
        return rooms[-1]

    yield room
    for each in rooms:
        each.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def handset(browser):
    handsets = []

    def handset(link, **options):
        handsets.append(Handset(browser, **options))
        return handsets[-1].visit(link)

    yield handset
    for each in handsets:
        each.close()
