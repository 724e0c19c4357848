"""Installs system packages on Debian and Ubuntu, and elsewhere says what is missing."""

import os
import shutil
import subprocess
import sys


def require(program: str, packages: list[str]) -> None:
    if not shutil.which(program) and not offer(packages, program):
        raise FileNotFoundError(f"{program} is not installed.")


def offer(packages: list[str], missing: str) -> bool:
    """Whether the packages are installed afterwards. Asks first at a terminal."""
    _say(f"This system lacks {missing}.")
    if sys.platform != "linux" or not (shutil.which("apt-get") and shutil.which("dpkg")):
        _say("Please install that with the system's package manager.")
        return False
    at_terminal = bool(sys.stdin and sys.stdin.isatty())
    as_root = [] if os.geteuid() == 0 else ["sudo"] if at_terminal else ["sudo", "-n"]
    possible = not as_root or shutil.which("sudo")
    if possible and (not at_terminal or _agrees(f"Install {' '.join(packages)} now?")):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-o", "DPkg::Lock::Timeout=120"]
        _run([*apt, "update"])  # one unreachable source fails this, and need not fail the install
        if _run([*apt, "install", "-y", "--no-install-recommends", *packages]):
            return True
    _say(f"To install it yourself, run as root: apt-get install {' '.join(packages)}")
    return False


def _agrees(question: str) -> bool:
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes", "j", "ja")


def _run(command: list[str]) -> bool:
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=2) == 0


def _say(text: str) -> None:
    print(text, file=sys.stderr)
