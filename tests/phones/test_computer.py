"""The computer's part in letting any phone in: the right address, and staying awake."""

import asyncio
import struct
from contextlib import closing, contextmanager

from prophet_qt.phones import awake, limits
from prophet_qt.ui.phones import addresses, gateways
from prophet_qt.ui.phones.addresses import Address
from tests.phones.client import Client
from tests.phones.room import eventually
from tests.phones.showcase import Showcase

LINUX_ROUTES = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
br0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
wg0\t00000000\t00000000\t0001\t0\t0\t0\t00000000\t0\t0\t0
virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""


def test_the_adapter_with_the_router_comes_before_virtual_ones_and_tunnels():
    virtual_box = Address("192.168.56.1", "Ethernet 2")
    vpn = Address("10.8.0.2", "Office VPN", tunnel=True, has_router=True)
    cable = Address("192.168.178.20", "Ethernet", has_router=True)
    hyper_v = Address("172.20.0.1", "vEthernet (Default Switch)", inner=True)
    assert addresses.ranked([vpn, hyper_v, virtual_box, cable])[:3] == [
        cable,
        virtual_box,
        hyper_v,
    ]
    bridged = Address("192.168.178.20", "vEthernet (External)", inner=True, has_router=True)
    assert addresses.ranked([virtual_box, bridged])[0] == bridged


def test_only_a_default_route_through_a_router_counts():
    assert gateways.in_linux_routes(LINUX_ROUTES) == {"br0"}
    routes = [(0, 0, 0, 0x01B2A8C0, 12), (0, 0x80, 0, 0x0100080A, 7), (0, 0, 0, 0, 9), (0x38A8C0, 0xFFFFFF, 0, 1, 5)]
    table = struct.pack("<I", len(routes)) + b"".join(struct.pack("<14I", *route, *[1] * 9) for route in routes)
    assert gateways.in_windows_routes(table + bytes(100)) == {12}


def test_the_server_never_uses_the_systems_usual_loop(room, monkeypatch):
    """On Windows, that one closes its listener when a phone resets a connection."""
    monkeypatch.delattr(asyncio, "new_event_loop")
    assert room().connect().hears("welcome")


def test_the_computer_stays_awake_while_phones_are_in_and_a_while_longer(monkeypatch):
    held = []

    @contextmanager
    def presenting(on_fail):
        held.append(True)
        yield
        held.append(False)

    monkeypatch.setattr(awake.keep, "presenting", presenting)
    with closing(Showcase()) as showcase:
        stranger = Client(showcase.keys.link, key="wrong")
        assert (stranger.told(), held) == ("wrong_key", [])
        stranger.drop()
        with monkeypatch.context() as patch:
            patch.setattr(limits, "AWAKE", 0.05)
            (phone := Client(showcase.keys.link)).hears("welcome")
            phone.drop()
            eventually(lambda: held[-2:] == [True, False])
        (phone := Client(showcase.keys.link)).hears("welcome")
        eventually(lambda: phone.send(type="language", language="en") or held[-1])
        phone.drop()
        assert held[-1]
    eventually(lambda: not held[-1])
