import json

import pytest

from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.storage import folders
from prophet_qt.storage.settings import Settings, SettingsStore
from tests.fuzz import mutations
from tests.games import FIXTURES

VERSION_1 = (FIXTURES / "settings-v1.json").read_text(encoding="utf-8")


def store_of(data):
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / "settings.json").write_bytes(data)
    return SettingsStore()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_also_after_an_editor(encoding):
    store = store_of(VERSION_1.replace("\n", "\r\n").replace('"brisk"', '" Brisk "').encode(encoding))
    assert store.problems == []
    assert (store.values.pace, store.values.rules) == ("brisk", Rules(hook=True))
    assert store.values.players == (Player("Jürgen"), Player("Merlin", "expert"))


def test_settings_use_the_systems_folder(monkeypatch):
    monkeypatch.delenv("PROPHET_HOME")
    assert "prophet-qt" in folders.config().parts


def test_one_bad_value_costs_only_that_value():
    damaged = VERSION_1.replace('"brisk"', '"warp"').encode()
    store = store_of(damaged)
    assert (store.values.pace, store.values.felt) == ("normal", "wine")
    assert "pace cannot be 'warp'" in str(store.problems[0])
    assert [path.read_bytes() for path in (folders.config() / "damaged").iterdir()] == [damaged]
    assert (SettingsStore().values, SettingsStore().problems) == (store.values, [])


def test_newer_settings_are_left_alone():
    store = store_of(newer := b'{"format": "prophet-settings", "version": 2}')
    store.update(pace="brisk")
    assert store.path.read_bytes() == newer
    assert store.values.pace == "brisk"
    assert ["newer Prophet" in str(problem) for problem in store.problems] == [True]


def test_two_copies_keep_each_others_changes_and_unknown_keys():
    one = store_of(b'{"format": "prophet-settings", "version": 1, "later": 5}')
    other = SettingsStore()
    one.update(pace="brisk")
    other.update(felt="blue")
    assert SettingsStore().values == Settings(pace="brisk", felt="blue")
    assert json.loads(one.path.read_text())["later"] == 5


def test_fuzzed_settings_never_stop_the_start():
    for data in mutations(VERSION_1.encode()):
        store = store_of(data)
        assert store.problems or store.path.read_bytes() == data
        assert store.values.pace in ("brisk", "normal")
