import ast
import re
from importlib.metadata import version
from pathlib import Path

import libraries
import miniaudio
import notices
import pytest
import qt_notice
import trim
from environment import ROOT

LICENCES = Path(notices.__file__).with_name("licences")
NEEDS = {
    "PySide6\\Qt6Core.dll": ["KERNEL32.dll", "api-ms-win-crt-heap-l1-1-0.dll", "icuuc.dll", "MSVCP140.dll"],
    "PySide6\\msvcp140.dll": [],
    "_ctypes.pyd": ["ffi-8.dll"],
    "ffi-8.dll": [],
    "libqxcb.so": ["libc.so.6", "libX11.so.6", "libxcb-cursor.so.0"],
    "libxcb-cursor.so.0": [],
}


@pytest.mark.parametrize(
    ("lost", "missing"),
    [
        (None, {}),
        ("ffi-8.dll", {"ffi-8.dll": "_ctypes.pyd"}),
        ("PySide6\\msvcp140.dll", {"MSVCP140.dll": "PySide6\\Qt6Core.dll"}),
        ("libxcb-cursor.so.0", {"libxcb-cursor.so.0": "libqxcb.so"}),
    ],
)
def test_a_library_that_is_not_on_every_system_must_be_in_the_bundle(lost, missing):
    binaries = [(name, name, "BINARY") for name in NEEDS if name != lost]
    assert libraries.missing(binaries, NEEDS.get) == missing


@pytest.mark.parametrize("name", ["icuuc.dll", "icudt78.dll", "mscms.dll", "ucrtbase.dll", "libcrypto-3-x64.dll"])
def test_windows_own_libraries_and_their_stand_ins_stay_out(name):
    assert not trim.wanted(name)


def test_the_app_imports_nothing_that_the_bundle_leaves_out():
    imported = set()
    for path in set(ROOT.glob("prophet_qt/**/*.py")) - set(ROOT.glob("prophet_qt/lab/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{package}{alias.name}." for alias in node.names}
    assert "numpy." in imported
    assert not [name for name in imported for unused in trim.UNUSED_MODULES if name.startswith(f"{unused}.")]


def test_linux_keeps_the_icu_that_comes_with_qt():
    assert trim.wanted("PySide6/Qt/lib/libicuuc.so.73")


def test_the_notices_follow_what_is_in_the_bundle():
    (package,) = notices.packages_in([("miniaudio", miniaudio.__file__, "PYMODULE"), ("os", "os.py", "PYMODULE")])
    assert (package.name, package.version) == ("miniaudio", version("miniaudio"))
    assert "Permission is hereby granted" in notices.package_notices(package)


def test_another_qt_needs_another_notice():
    notices.check_qt_notice("6.12.9")
    for other in ("6.1.0", "6.13.0"):
        with pytest.raises(SystemExit, match="is not for Qt"):
            notices.check_qt_notice(other)


@pytest.mark.parametrize("notice", ["Qt-third-party.txt", "Qt-libraries.txt", "Python-third-party.txt"])
def test_each_licence_that_a_notice_names_has_its_text(notice):
    texts = re.findall(r"^==> (.*) <==", (LICENCES / "Licence-texts.txt").read_text(encoding="utf-8"), re.MULTILINE)
    named = re.findall(r"^Licence: (.*)", (LICENCES / notice).read_text(encoding="utf-8"), re.MULTILINE)
    assert named
    assert {part.split(" OR ")[0] for line in named for part in line.split(" AND ")} <= set(texts)


def test_qts_bill_of_materials_gives_the_code_by_others():
    package = (
        "PackageName: {0}\nSPDXID: SPDXRef-Package-{1}\nPackageLicenseConcluded: MIT\n"
        "PackageCopyrightText: <text>Anna\nBen</text>\nPackageComment: <text>\n    Name: Easing\n</text>\n"
    )
    kinds = [("Core_easing", "qt-3rdparty-sources"), ("Test_catch", "qt-3rdparty-sources"), ("Core", "qt-module")]
    assert qt_notice.entries("".join(package.format(*kind) for kind in kinds)) == ["Easing\nAnna\nBen\nLicence: MIT\n"]
