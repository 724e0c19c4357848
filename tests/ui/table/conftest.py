import pytest

from prophet_qt.storage.settings import Settings
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.table import Table
from tests.ui.table.scenes import SMALL


@pytest.fixture
def show(qtbot):
    """Opens a table on its own, with no host behind it."""

    def show(scene, size=SMALL, **settings):
        if settings:
            look.apply(Settings(**settings))
        qtbot.addWidget(table := Table(scene))
        table.resize(*size)
        table.show()
        table.activateWindow()
        qtbot.waitUntil(table.isActiveWindow)
        table.present(scene)
        return table

    yield show
    look.apply(Settings())
