import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from environment import Environment, SetupError


class Offline(Environment):
    """Records the steps that would run venv and pip."""

    def __init__(self, project):
        super().__init__(project / ".venv", project)
        self.steps, self.outcome = [], lambda: True

    def create(self):
        self.steps.append("create")
        shutil.rmtree(self.folder, ignore_errors=True)
        python = Path(self.program("python"))
        python.parent.mkdir(parents=True)
        python.touch()

    def install(self, extras):
        self.steps.append(extras)
        return self.outcome()

    def _runs(self, module):
        return True

    def steps_for(self, *extras):
        self.steps = []
        self.prepare(set(extras))
        return self.steps


@pytest.fixture
def ready(tmp_path):
    (project := tmp_path / "checkout").mkdir()
    (project / "pyproject.toml").write_text("one")
    environment = Offline(project)
    assert environment.steps_for("lint") == ["create", ["lint"]]
    return environment


def test_the_second_start_does_nothing(ready):
    assert ready.steps_for() == []


def test_extras_add_up(ready):
    assert ready.steps_for("test") == [["lint", "test"]]


def test_a_changed_pyproject_installs_again(ready):
    (ready.folder.parent / "pyproject.toml").write_text("two")
    assert ready.steps_for() == [["lint"]]


def test_a_moved_checkout_starts_afresh(ready, tmp_path):
    moved = Offline(ready.folder.parent.rename(tmp_path / "elsewhere"))
    assert moved.steps_for() == ["create", ["lint"]]


def test_a_lost_python_starts_afresh(ready):
    Path(ready.program("python")).unlink()
    assert ready.steps_for() == ["create", ["lint"]]


def test_an_interrupted_install_starts_afresh(ready):
    def interrupt():
        raise KeyboardInterrupt

    ready.outcome = interrupt
    with pytest.raises(KeyboardInterrupt):
        ready.steps_for("test")
    assert Offline(ready.folder.parent).steps_for() == ["create", ["lint"]]


def test_a_failed_download_leaves_the_game_playable(ready):
    ready.outcome = lambda: False
    with pytest.raises(SetupError):
        ready.steps_for("test")
    assert ready.steps_for() == []


def test_an_environment_made_by_hand_is_kept(ready):
    (ready.folder / "prophet-setup.json").unlink()
    assert ready.steps_for() == [[]]


def test_a_second_start_waits_for_the_first(ready):
    second = Offline(ready.folder.parent)
    waiting = threading.Thread(target=second.steps_for, args=["test"])

    def install():
        waiting.start()
        waiting.join(0.3)
        assert (ready.folder.parent / "pyproject.toml").read_text() == "one"  # as pip does
        return True

    ready.outcome = install
    assert ready.steps_for("test") == [["lint", "test"]]
    waiting.join()
    assert second.steps == []


@pytest.mark.parametrize("name", ["Jürgen's", "Łukasz"])
@pytest.mark.parametrize("packages", ["Lib/site-packages", "lib/python3.11/site-packages"])
def test_a_checkout_in_a_folder_with_an_umlaut_is_found(tmp_path, name, packages):
    checkout = tmp_path / name
    (site := checkout / ".venv" / packages).mkdir(parents=True)
    (checkout / "probe.py").touch()
    (note := site / "_editable_impl_prophet_qt.pth").write_text(str(checkout), encoding="utf-8")
    Environment(checkout / ".venv", checkout).spell_path_in_ascii()
    assert note.read_bytes().isascii()
    find = "import site, sys; site.addsitedir(sys.argv[1]); import probe"
    subprocess.run([sys.executable, "-I", "-S", "-c", find, site], check=True)
