import json
import os
import threading
from dataclasses import replace

import pytest

from prophet_qt.engine.rules import Rules
from prophet_qt.storage import folders
from prophet_qt.storage.book import people
from prophet_qt.storage.settings import Settings, SettingsStore
from tests.fuzz import mutations
from tests.games import FIXTURES
from tests.storage.disks import full_disk
from tests.storage.test_unknown_keys import shouted

VERSION_1 = (FIXTURES / "settings-v1.json").read_text(encoding="utf-8")


def store_of(data):
    SettingsStore.flush()
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / "settings.json").write_bytes(data)
    return SettingsStore()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_also_after_an_editor(encoding):
    store = store_of(VERSION_1.replace("\n", "\r\n").replace('"brisk"', '" Brisk "').encode(encoding))
    assert store.problems == []
    assert (store.values.pace, store.values.rules) == ("brisk", Rules(hook=True))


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
    store.flush()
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


@pytest.mark.parametrize("name", ["settings-v1", "settings-v1-people"])
def test_fuzzed_settings_never_stop_the_start(name, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for data in mutations((FIXTURES / f"{name}.json").read_bytes()):
        store = store_of(data)
        assert store.problems or store.path.read_bytes() == data
        assert store.values.pace in ("brisk", "normal")


def test_the_settings_with_people_open():
    store = store_of((FIXTURES / "settings-v1-people.json").read_bytes())
    assert (store.problems, store.values.text_size) == ([], 150)
    assert store.values.rules == Rules(deck=None, hands=(20, 20))


@pytest.mark.parametrize("name", ["settings-v1", "settings-v1-people"])
def test_keys_match_in_any_letter_case(name):
    data = (FIXTURES / f"{name}.json").read_bytes()
    values, store = store_of(data).values, store_of(json.dumps(shouted(json.loads(data))).encode())
    assert (store.values, store.problems) == (values, [])


def test_one_bad_date_among_the_people_of_release_2_is_no_damage():
    data = (FIXTURES / "settings-v1-people.json").read_bytes().replace(b"2026-12-26T", b"26.12.2026 ")
    (store := store_of(data)).update(felt="blue")
    store.flush()
    listed = json.loads(data)["people"]
    assert ["26.12.2026" in str(each) for each in store.problems] == [True]
    assert json.loads(store.path.read_bytes())["people"] == listed
    assert {each.name for each in people.everybody(store.book)} >= {each["name"] for each in listed}


def test_a_missing_file_comes_back_from_its_copy_and_costs_no_person():
    store = store_of(VERSION_1.encode())
    people.add(store.book, people.Person("Anna"))
    store.flush()
    store.path.unlink()
    (again := SettingsStore()).update(felt="blue")
    assert ["was missing" in str(each) for each in again.problems] == [True]
    assert (SettingsStore().values, people.named(again.book, "Anna").name) == (
        replace(store.values, felt="blue"),
        "Anna",
    )


def test_a_misspelt_setting_is_named():
    store = store_of(VERSION_1.replace('"theme"', '"teme"').encode())
    assert ["'teme'. Did you mean 'theme'?" in str(each) for each in store.problems] == [True]


def test_what_release_2_kept_under_wider_keys_is_read():
    wide = {"rules_2": {"hands": [3, 3]}, "pad_players_2": [{"name": name} for name in "ABCDEFGHIJKL"]}
    values = store_of(json.dumps({"format": "prophet-settings", "version": 1} | wide).encode()).values
    assert values.rules == Rules(hands=(3, 3))


@pytest.mark.parametrize(("old", "new"), [('"brisk",', '"brisk",,'), ('"brisk"', '"warp"'), (VERSION_1, "")], ids="abc")
def test_damage_falls_back_on_the_last_good_copy(old, new):
    good = store_of(VERSION_1.encode()).values
    store = store_of(VERSION_1.replace(old, new).encode())
    assert store.values == good
    assert ["last good settings" in str(each) for each in store.problems] == [True]
    assert (SettingsStore().values, SettingsStore().problems) == (good, [])


def test_damage_while_the_app_runs_costs_nothing():
    (store := SettingsStore()).update(pace="brisk")
    store.flush()
    store.path.write_text("{,")
    store.update(felt="blue")
    assert SettingsStore().values == store.values


def test_a_slow_disk_does_not_hold_up_a_change(monkeypatch):
    writing, release = threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: (writing.set(), release.wait(10)))
    (store := SettingsStore()).update(pace="brisk")
    assert writing.wait(10)
    store.update(felt="blue")
    assert not store.path.exists()
    release.set()
    assert (SettingsStore().values.pace, SettingsStore().values.felt) == ("brisk", "blue")


def test_what_a_full_disk_refused_is_written_later_and_told_once():
    store = SettingsStore()
    with full_disk(folders.config()):
        for felt in ("blue", "wine"):
            store.update(felt=felt)
            store.flush()
    store.update(pace="brisk")
    assert (SettingsStore().values, len(store.problems)) == (store.values, 1)
