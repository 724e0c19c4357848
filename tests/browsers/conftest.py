from tests.phones.conftest import browser, handset, room

__all__ = ["browser", "handset", "room"]
