import io
import subprocess
import sys

import pytest

from prophet_qt.cli.main import main
from prophet_qt.storage.book import Book
from prophet_qt.storage.settings import SettingsStore
from tests.books import games_and_wins
from tests.family import play
from tests.homes import old_home


@pytest.fixture
def cli(monkeypatch, capfd):
    def cli(*arguments, code=0):
        monkeypatch.setattr(sys, "argv", ["prophet-cli", *map(str, arguments)])
        try:
            assert main() == code
        except SystemExit as stop:
            assert stop.code == code
        return capfd.readouterr()

    return cli


def test_each_command_moves_old_files_in_first_and_needs_no_qt(home, tmp_path):
    old_home(home, 1)
    script = "import sys; sys.modules['PySide6'] = None; from prophet_qt.cli.main import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", script, "games", tmp_path / "out"], capture_output=True, check=True)
    assert (len(list((tmp_path / "out").glob("*.prophet"))), done.stderr) == (8, b"")


def test_the_ranking_is_csv_and_names_stay_text(cli, book):
    play(book, "2025-12-31", Ben=20, Jürgen=10)
    play(book, "2026-01-01", **{"=1+1": 30, "Jürgen": 20, "Oma, die Große": 10})
    assert cli("ranking", "--from", "2026-01-01").out.splitlines() == [
        "person,games,wins,place,points",
        "'=1+1,1,1,1,100.0",
        "Jürgen,1,0,2,50.0",
        '"Oma, die Große",1,0,3,0.0',
    ]
    assert cli("ranking", "--to", "2025-12-31").out.splitlines()[1:] == ["Ben,1,1,1,100.0", "Jürgen,1,0,2,0.0"]
    assert "not a date" in cli("ranking", "--to", "31.2.2026", code=2).err
    assert "before the first" in cli("ranking", "--from", "2026-01-02", "--to", "2026-01-01", code=2).err


def test_a_backup_is_imported_in_another_home_with_its_settings(cli, home, tmp_path, monkeypatch):
    old_home(home, 2)
    cli("backup", backup := tmp_path / "all")
    ranking = cli("ranking").out
    monkeypatch.setenv("PROPHET_HOME", str(tmp_path / "laptop"))
    assert "Games added: 17. Already there: 0. People added: 8" in cli("import", backup).out
    assert (cli("ranking").out, SettingsStore().values.felt) == (ranking, "wine")
    assert "Games added: 0" in cli("import", backup).out


@pytest.mark.parametrize(
    ("flags", "typed", "people"), [((), None, 4), (("--namesakes", "same"), None, 2), ((), "eh\ny\nn\n", 3)]
)
def test_a_namesake_is_asked_about_or_else_kept_apart(cli, book, tmp_path, monkeypatch, flags, typed, people):
    play(book, "2026-01-01", Anna=20, Ben=10)
    cli("games", tmp_path / "games")
    monkeypatch.setenv("PROPHET_HOME", str(tmp_path / "laptop"))
    play(Book(), "2026-01-02", Anna=20, Ben=10)
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: typed is not None
    monkeypatch.setattr(sys, "stdin", keyboard)
    told = cli("import", tmp_path / "games", *flags).err
    assert (len(games_and_wins(Book())), "taken for another person" in told) == (people, people == 4)


def test_a_newer_book_is_an_error_and_not_an_empty_table(cli, book):
    book.run("PRAGMA user_version = 99")
    out, err = cli("ranking", code=2)
    assert (out, err.count("newer Prophet")) == ("", 1)


def test_bad_paths_are_named(cli, tmp_path):
    assert "no such file" in cli("import", tmp_path / "missing", code=2).err
    assert "neither games nor backups" in cli("import", tmp_path, code=2).err
    assert "names a folder" in cli("backup", tmp_path, code=2).err
    assert "folder does not exist" in cli("backup", tmp_path / "no" / "all", code=2).err
