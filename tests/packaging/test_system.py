import io
import os
import sys

import apt_get
import pytest
import qt_needs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Replaces the PATH, so that nothing real is installed."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)

    def add(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return add


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libEGL.so.1", "libegl1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_libraries_map_to_debian_packages(library, package):
    assert qt_needs.debian_package(library) == package


def test_only_missing_libraries_are_named(programs, tmp_path):
    programs("ldd", r"printf '\tlibc.so.6 => /lib/libc.so.6 (0x1)\n\tlibEGL.so.1 => not found\n'")
    assert qt_needs.missing_libraries([tmp_path / "a.so"]) == ["libEGL.so.1"]


@pytest.mark.parametrize(
    ("terminal", "typed", "installs"), [(False, "", True), (True, "\n", True), (True, "n\n", False), (True, "", False)]
)
def test_only_a_terminal_is_asked(terminal, typed, installs, programs, monkeypatch, capfd):
    programs("apt-get")
    programs("dpkg")
    programs("sudo", 'echo sudo "$@"')
    monkeypatch.setattr(sys, "stdin", stdin := io.StringIO(typed))
    stdin.isatty = lambda: terminal
    assert apt_get.offer(["libegl1"], "libEGL.so.1") == installs
    out, said = capfd.readouterr()
    assert not out
    assert ("[Y/n]" in said) == terminal
    assert ("install -y --no-install-recommends libegl1" in said) == installs
    assert ("sudo -n" in said) == (not terminal)


def test_other_systems_are_told_what_is_missing(programs, capfd):
    assert not apt_get.offer(["libegl1"], "libEGL.so.1")
    assert "libEGL.so.1" in capfd.readouterr().err
