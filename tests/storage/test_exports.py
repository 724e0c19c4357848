import pytest

from prophet_qt.storage.book import people
from prophet_qt.storage.formats.exports import write_export
from prophet_qt.storage.writing import WriteError
from tests.games import FIXTURES
from tests.storage.disks import link


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("open.prophet", (FIXTURES / "pad-v1.prophet").read_bytes()),
        ("OTHER.PROPHET", b"damaged"),
        ("renamed.csv", (FIXTURES / "pad-v1.prophet").read_text("utf-8").encode("utf-16")),
        ("torn.pdf", b'\xef\xbb\xbf {"Version": 9, "FORMAT": "Prophet-Game", "rou'),
        ("settings.json", (FIXTURES / "settings-v1.json").read_bytes()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_no_export_replaces_a_saved_game(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(WriteError, match="saved game"):
        write_export(path, b"round,cards")
    assert path.read_bytes() == content


def test_an_export_replaces_an_export_but_follows_no_link_to_a_game(tmp_path):
    (path := tmp_path / "old.csv").write_bytes(b'round,"prophet-game"')
    write_export(path, b"new")
    assert path.read_bytes() == b"new"
    (tmp_path / "ours.prophet").write_text("precious")
    with pytest.raises(WriteError, match="saved game"):
        write_export(link(tmp_path / "link.csv", tmp_path / "ours.prophet"), b"new")


def test_no_export_replaces_the_book(book):
    people.add(book, people.Person("Anna"))
    with pytest.raises(WriteError, match="book of games"):
        write_export(book.path, b"round,cards")
