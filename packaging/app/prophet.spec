# PyInstaller's recipe; packaging/bundle.py runs it.
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path.insert(0, str(HERE))

import icons
import libraries
import notices
import systems
import trim

project = distribution("prophet-qt")
# The About box reads the version from it.
metadata = next(file for file in project.files if file.name == "METADATA")
resources = [path for path in (ROOT / "resources").rglob("*") if path.is_file()]
# Many are loaded by name, where PyInstaller would not see them.
own_modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "prophet_qt").rglob("*.py")
    if path.stem != "__main__" and not path.is_relative_to(ROOT / "prophet_qt" / "lab")
]

found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(metadata.locate()), str(metadata.parent)),
        *((str(path), str("prophet_qt" / path.parent.relative_to(ROOT))) for path in resources),
    ],
    hiddenimports=[*own_modules, "_cffi_backend"],  # which miniaudio imports from C
    excludes=trim.UNUSED_MODULES,
)
binaries, datas = trim.trimmed(found.binaries, found.datas)
libraries.require_all(binaries)
modules = PYZ(found.pure)
icon = icons.render(ROOT / "resources" / "icon.svg", Path(workpath))


def program(name, scripts, console):
    native_icon = None if sys.platform == "linux" else str(icon)
    version = systems.windows_version(name, project.version) if sys.platform == "win32" else None
    return EXE(
        modules, scripts, exclude_binaries=True, name=name, console=console, icon=native_icon, version=version, upx=False
    )


# prophet-cli must start without loading Qt.
without_qt = [script for script in found.scripts if "pyside" not in script[0].lower()]
programs = program("prophet-qt", found.scripts, console=False), program("prophet-cli", without_qt, console=True)
licences = notices.collect([*found.pure, *binaries], Path(workpath) / "licences")

if sys.platform == "darwin":
    # Before the app is signed, which adding them later would break.
    datas += Tree(str(licences), prefix="licences")
if sys.platform == "win32":
    datas.append((icon.name, str(icon), "DATA"))  # for the installer
folder = COLLECT(*programs, binaries, datas, name="prophet-qt", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Prophet.app",
        icon=str(icon),
        version=project.version,
        bundle_identifier=systems.MAC_IDENTIFIER,
        info_plist=systems.MAC_PLIST,
    )
else:
    shutil.copytree(licences, Path(folder.name) / "licences")
if sys.platform == "linux":
    desktop = Path(folder.name) / "desktop"
    shutil.copytree(HERE / "linux", desktop)
    shutil.move(desktop / "install.sh", folder.name)
    shutil.copy(ROOT / "resources" / "icon.svg", desktop / "prophet-qt.svg")
    shutil.copy(icon, desktop)
