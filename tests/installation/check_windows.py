"""Build, install, play and test Prophet for Windows, from Linux through Wine. Wine is set up once."""

import argparse
import shutil
import subprocess
import sys
import time

import bundle
from environment import SetupError
from wine import Wine

STEPS = {
    "build": "build the installer into dist/",
    "install": "install it twice, over release 2's data; check the Start menu entry, the file type and the version",
    "upgrade": "start it; check that every game of release 2 is in the book, and its files unchanged",
    "play": "play a game by keyboard in the installed app, and export it",
    "phones": "fetch the phone page from the installed app",
    "broken": "start the installed app with a library taken away; expect a message and the log",
    "uninstall": "uninstall; check that the games are all that is left",
    "test": "run the test suite with start.py, in a folder with umlauts",
}


def _run(step: str, wine: Wine, options: argparse.Namespace) -> None:
    if step == "build":
        bundle.build(through_wine=True, fast=options.fast)
    elif step == "test":
        wine.python("packaging/start.py", "test", "--numprocesses=0", *options.pytest)  # more would hang Wine
    else:
        if step == "install":
            wine.forget_user_files("prophet-qt", "Programs/Prophet")
            (wine.checkout / "dist").mkdir(exist_ok=True)
            shutil.copy(bundle.installer_path(), wine.checkout / "dist")
        wine.python("-m", "tests.installation.try_installer", step)


def main() -> int:
    listing = "\n".join(["steps:", *(f"  {step:10} {meaning}" for step, meaning in STEPS.items())])
    parser = argparse.ArgumentParser(description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("steps", metavar="STEP", nargs="*", help="all of them, if none is given")
    parser.add_argument("--fast", action="store_true", help="compress the installer less")
    parser.add_argument("--pytest", nargs=argparse.REMAINDER, default=[], help="the rest of the line goes to pytest")
    options = parser.parse_args()
    if unknown := [step for step in options.steps if step not in STEPS]:
        parser.error(f"there is no step {unknown[0]!r}; choose from {', '.join(STEPS)}")
    (wine := Wine()).prepare()
    outcomes, failed = [], False
    for step in options.steps or STEPS:
        began, outcome = time.monotonic(), "ok"
        try:
            _run(step, wine, options)
        except (SetupError, OSError, subprocess.CalledProcessError) as error:
            failed, outcome = True, f"FAILED: {error}"
        outcomes.append(f"{step:10}{time.monotonic() - began:5.0f} s  {outcome}")
        if failed and step in ("build", "install"):
            break  # the next steps would try an older build
    print(*outcomes, sep="\n")
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Wine could not be set up: {error}")
