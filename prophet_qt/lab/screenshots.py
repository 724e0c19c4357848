"""Redo the manual's pictures, from the real window: python -m prophet_qt.lab.screenshots"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtGui import QImage, qRgb
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prophet_qt.bots import levels
from prophet_qt.bots.cast import CAST
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.shell.app import open_window
from prophet_qt.ui.shell.window import Window

_DOCS = Path(__file__).parents[2] / "docs"
_COLOURS = 256


def _played(players: tuple[Player, ...], seed: int, is_the_moment: Callable[[Game], bool]) -> Game:
    game = Game.start(Lineup(Rules(), players), seed)
    while not is_the_moment(game):
        if game.round.board.finished:
            game = game.dealt()
        elif len(legal := game.round.legal_moves()) == 1:  # a forehead card is not in its owner's view
            game = game.after(legal[0])
        else:
            game = game.after(levels.choose(game.view(game.round.board.turn), "casual"))
    return game


def _last_to_play(game: Game) -> bool:
    board = game.round.board
    is_late = len(game.rounds) >= 6 and len(board.trick.plays) == len(board.playing) - 1
    return is_late and board.turn == 0 and len(game.round.legal_moves()) > 1


def _with_few_colours(picture: QImage) -> QImage:
    """The most varied group of pixels is split until there are enough. It makes a small file."""
    picture = picture.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(picture.constBits(), np.uint8).reshape(-1, 4)[::7, :3]
    boxes = [pixels]
    while len(boxes) < _COLOURS:
        box = boxes.pop(int(np.argmax([len(each) * each.var(axis=0).sum() for each in boxes])))
        channel = box[:, box.var(axis=0).argmax()]
        boxes += [box[channel <= channel.mean()], box[channel > channel.mean()]]
    palette = [qRgb(*map(round, box.mean(axis=0))) for box in boxes]
    return picture.convertToFormat(QImage.Format.Format_Indexed8, palette)


def _shoot(window: Window, game: Game, size: tuple[int, int], name: str, lifting: bool = False) -> None:
    window.resize(*size)
    window.start(SavedGame(game))
    QTest.qWait(1500)  # the curtain wants a quiet second
    if lifting and window.game_page:
        window.game_page.presenter.go_on()
        QTest.qWait(300)
    _with_few_colours(window.grab().toImage()).save(str(path := _DOCS / name), quality=0)
    print(f"{path}: {path.stat().st_size // 1000} KB")


def main() -> None:
    application = QApplication([])
    with scratch_home():
        window = open_window(None)
        window.change_settings(language="en", theme="light", pace="instant", tips=False, sound=False)
        computers = tuple(Player(each.name, "casual") for each in CAST[:3])
        _shoot(window, _played((Player("Anna"), *computers), 4, _last_to_play), (1180, 740), "table.png")
        family = (*map(Player, ("Oma", "Ben", "Lena", "Anna")), *computers[:2])
        bidding = _played(family, 11, lambda game: game.round.board.turn == 3)
        _shoot(window, bidding, (1120, 640), "foreheads.png", lifting=True)
        window.close_without_asking()
    application.quit()


if __name__ == "__main__":
    main()
