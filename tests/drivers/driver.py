"""A stand-in for the person at the window, who finds what to do on the screen and clicks it."""

from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.game.page import GamePage
from prophet_qt.ui.shell.window import Window


def spot(widget: QWidget) -> QPoint:
    """A point in the window where `widget` shows, even from under its neighbour in a fan."""
    return widget.mapTo(widget.window(), QPoint(widget.width() // 5, widget.height() // 2))


def click(widget: QWidget) -> None:
    """Through the window, so that whatever lies on top gets the click."""
    window = widget.window().windowHandle()
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=spot(widget))


def choices(page: GamePage) -> list[QWidget]:
    """What a person could click to go on; nothing while the table is busy."""
    table = page.table
    if page.presenter.latest is not page.host.state:
        return []
    if table.overlay:
        return [] if table.overlay.isHidden() else [table.overlay.buttons[0]]
    if table.bidding:
        return [chip for chip in table.bidding.chips if chip.allowed]
    return [sprite for sprite in table.cards.hand if table.scene.asking and not sprite.spot.dimmed]


def act(window: Window, rng: Random) -> bool:
    """Make the next click of a game, if one is due."""
    if window.game_page and (options := choices(window.game_page)):
        click(rng.choice(options))
        return True
    return False
