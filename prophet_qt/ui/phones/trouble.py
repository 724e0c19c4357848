"""What to try when no phone connects."""

import sys
from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFrame, QVBoxLayout

from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.phones import addresses
from prophet_qt.ui.phones.addresses import Address


def _described(address: Address) -> str:
    if address.is_loopback:
        return tr("{address} (this computer only)", address=address.ip)
    network = tr("Wi-Fi") if address.wireless else address.network
    return f"{address.ip} ({network})" if network else address.ip


def _firewall_advice(port: int) -> str:
    advice = {
        "win32": tr("Allow Prophet through the Windows firewall, and set this network to “Private”."),
        "darwin": tr("In System Settings, under Network and Firewall, allow incoming connections for Prophet."),
    }
    return advice.get(sys.platform, tr("If this computer has a firewall, let TCP port {port} through.", port=port))


class Trouble(QFrame):
    def __init__(self, address: str, port: int, move_to: Callable[[str], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 12, 14, 12)
        column.setSpacing(3)
        for heading, advice in (
            (tr("The same network"), tr("The phone must be on this computer's Wi-Fi, not on mobile data or a VPN.")),
            (tr("No guest Wi-Fi"), tr("Guest and hotel networks keep devices apart. A phone's hotspot works instead.")),
            (tr("The firewall"), _firewall_advice(port)),
            (tr("Another address"), tr("If this computer is on several networks, choose the one with the phones.")),
        ):
            column.addWidget(label(heading, "good", wrap=True))
            column.addWidget(label(advice, wrap=True))
            column.addSpacing(4)

        choices = {each.ip: _described(each) for each in addresses.offered()}
        choices.setdefault(address, _described(Address(address, "")))
        self.addresses = Choice(choices.items(), address)
        self.addresses.setAccessibleName(tr("Address of this computer"))
        self.addresses.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        column.addWidget(self.addresses)

        def chosen() -> None:
            wanted = self.addresses.value
            self.addresses.put(address)  # until the table has really moved
            if wanted != address:
                move_to(wanted)

        self.addresses.activated.connect(chosen)
