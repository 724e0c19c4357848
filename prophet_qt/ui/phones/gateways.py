"""Which network adapters lead to a router. Those of virtual machines do not, whatever they call themselves."""

import ctypes
import struct
import sys
from contextlib import suppress
from pathlib import Path

_MOST_ROUTES = 2000
_WINDOWS_ROUTE = struct.Struct("<5I36x")  # MIB_IPFORWARDROW: destination, mask, policy, next hop, adapter, …


def adapters_with_a_router() -> set[int | str]:
    """By number on Windows and by name on Linux. macOS has no need: it says truly what kind an adapter is."""
    if sys.platform == "win32":
        table = ctypes.create_string_buffer(4 + _MOST_ROUTES * _WINDOWS_ROUTE.size)
        failed = ctypes.windll.iphlpapi.GetIpForwardTable(table, ctypes.byref(ctypes.c_ulong(len(table))), False)
        return set() if failed else {*in_windows_routes(table.raw)}
    with suppress(OSError):
        return {*in_linux_routes(Path("/proc/net/route").read_text(errors="replace"))}
    return set()


def in_windows_routes(table: bytes) -> set[int]:
    count = int.from_bytes(table[:4], "little")
    routes = _WINDOWS_ROUTE.iter_unpack(table[4 : 4 + count * _WINDOWS_ROUTE.size])
    return {adapter for destination, mask, _, router, adapter in routes if router and not destination and not mask}


def in_linux_routes(table: str) -> set[str]:
    routes = (line.split() for line in table.splitlines()[1:])
    return {route[0] for route in routes if int(route[2], 16) and not int(route[1], 16) and not int(route[7], 16)}
