"""The command line of `prophet-qt`."""

import argparse
import io
import ipaddress
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from prophet_qt.ui.shell import launch

_HIGHEST_PORT = 65535


class Endpoint(NamedTuple):
    address: str
    port: int


class Arguments(NamedTuple):
    game: Path | None
    phones: Endpoint | None


def parse(arguments: list[str]) -> Arguments:
    if not arguments:
        return Arguments(None, None)
    if sys.stderr:
        return _parse(arguments)
    # A windowed program on Windows has nowhere to print its help or a complaint.
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        try:
            return _parse(arguments)
        except SystemExit:
            launch.show_without_qt(said.getvalue())
            raise


def _parse(arguments: list[str]) -> Arguments:
    parser = argparse.ArgumentParser(prog="prophet-qt", description="Prophet, the card game.", allow_abbrev=False)
    parser.add_argument("game", metavar="GAME", nargs="?", type=Path, help="a saved game to open")
    parser.add_argument(
        "--phones",
        metavar="ADDRESS:PORT",
        type=_endpoint,
        help="open the table to phones on this address of the computer, and print the link; port 0 picks a free one",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    options = parser.parse_args(arguments)
    if options.version:
        print(parser.prog, import_module("importlib.metadata").version("prophet-qt"))  # too slow for every start
        parser.exit()
    return Arguments(options.game, options.phones)


def _endpoint(text: str) -> Endpoint:
    host, _, port = text.strip().rpartition(":")
    in_brackets = host.startswith("[") and host.endswith("]")
    if not host or (":" in host and not in_brackets):
        raise argparse.ArgumentTypeError(f"{text!r} is not ADDRESS:PORT, such as 192.168.1.20:8000 or [fd00::1]:8000")
    if not (port.isascii() and port.isdigit() and int(port) <= _HIGHEST_PORT):
        raise argparse.ArgumentTypeError(f"the port must be a number from 0 to {_HIGHEST_PORT}, not {port!r}")
    if host.lower() == "localhost":
        return Endpoint("127.0.0.1", int(port))
    try:
        address = ipaddress.ip_address(host[1:-1] if in_brackets else host)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{host!r} is not an IP address, such as 192.168.1.20") from None
    if address.is_unspecified or address.is_multicast:
        raise argparse.ArgumentTypeError(f"a phone cannot reach {host}: give this computer's address on its network")
    return Endpoint(str(address), int(port))
