"""This computer's addresses. Listing them sends nothing."""

import os
import re
from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from prophet_qt.ui.phones.gateways import adapters_with_a_router

_KIND, _FLAG = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag
# Networks of virtual machines, containers and tunnels call themselves Ethernet too.
_INNER_NETWORKS = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge")
_TUNNELS = re.compile(r"^(u?tun|tap|wg|zt)\d*\b|vpn|wireguard|tailscale|zerotier|nordlynx")


class Address(NamedTuple):
    ip: str
    network: str  # the name of its adapter
    wireless: bool = False
    inner: bool = False  # it probably does not leave this computer
    tunnel: bool = False  # it leads to a network somewhere else
    has_router: bool = False

    @property
    def is_loopback(self) -> bool:
        return ip_address(self.ip).is_loopback


def offered() -> list[Address]:
    """The likeliest first. The first is listened on unasked, so it is never an address on the internet."""
    if only := os.environ.get("PROPHET_PHONES_ADDRESS"):
        return [Address(only, "")]
    return ranked(_listed())


def ranked(addresses: list[Address]) -> list[Address]:
    def doubts(address: Address) -> tuple[bool, ...]:
        ip = ip_address(address.ip)
        unusable = ip.is_global, ip.is_loopback, ip.is_link_local, address.tunnel
        return *unusable, not address.has_router, address.inner, not ip.is_private, not address.wireless

    return sorted([*addresses, Address("127.0.0.1", "")], key=doubts)


def _listed() -> list[Address]:
    routed = adapters_with_a_router()
    return [
        Address(
            ip=entry.ip().toString(),
            network=adapter.humanReadableName(),
            wireless=adapter.type() == _KIND.Wifi,
            inner=adapter.type() == _KIND.Virtual or adapter.humanReadableName().lower().startswith(_INNER_NETWORKS),
            tunnel=bool(adapter.flags() & _FLAG.IsPointToPoint or _TUNNELS.search(adapter.humanReadableName().lower())),
            has_router=adapter.index() in routed or adapter.name() in routed,
        )
        for adapter in QNetworkInterface.allInterfaces()
        if adapter.flags() & _FLAG.IsRunning and not adapter.flags() & _FLAG.IsLoopBack
        for entry in adapter.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
