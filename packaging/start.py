"""Run Prophet from a checkout. The first run sets up .venv and whatever the system lacks.

usage: python3 packaging/start.py [GAME]        play
       python3 packaging/start.py [GAME] --phones ADDRESS:PORT
                                                play, with the table open to phones
       python3 packaging/start.py cli ARGS      run prophet-cli
       python3 packaging/start.py test [ARGS]   run pytest in the checkout; without ARGS, on all cores
       python3 packaging/start.py lint          check style, types and import layers
       python3 packaging/start.py --version     print the version
"""

import os
import subprocess
import sys

# This file must parse on an old Python to get this far, and its neighbours need not.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Prophet needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".")

import qt_needs
from environment import ROOT, Environment, SetupError, version

_COMMANDS = ("cli", "test", "lint")
_ON_ALL_CORES = (f"--numprocesses={min((os.cpu_count() or 1) + 1, 6)}", "--dist=worksteal")  # tests also wait
_LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def parse(arguments: list[str]) -> tuple[str, list[str], set[str]]:
    """The command, the arguments to pass on, and the extras to install."""
    command, *rest = arguments if arguments and arguments[0] in _COMMANDS else ["play", *arguments]
    extras = {command} & {"test", "lint"}
    if command == "test" and os.environ.get("CI", "").lower() in ("true", "1"):
        extras |= {"referee", "browser"}
    return command, rest, extras


def _hand_over(command: list[str]) -> int:
    if sys.platform != "win32":  # there, exec would return to the prompt at once
        os.execv(command[0], command)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    command, rest, extras = parse(arguments)
    if command == "play" and {"-h", "--help"} & set(rest):
        print(__doc__)
        return 0
    if command == "play" and "--version" in rest:
        print(f"prophet-qt {version()}")
        return 0
    environment = Environment(ROOT / ".venv")
    environment.prepare(extras)
    if command == "lint":
        failures = [subprocess.call([environment.program(name), *flags], cwd=ROOT) for name, *flags in _LINTERS]
        return int(any(failures))
    if command != "cli":
        qt_needs.provide(environment.folder)
    if command == "test":
        os.chdir(ROOT)
        rest = rest or list(_ON_ALL_CORES)
    module = {"play": "prophet_qt", "cli": "prophet_qt.cli", "test": "pytest"}[command]
    return _hand_over([environment.program("python"), "-P", "-m", module, *rest])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetupError, OSError) as error:
        sys.exit(f"Prophet could not be set up: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
