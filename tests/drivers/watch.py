"""Checks on a running window, judged from the real deal and the real file and not from what the table was told."""

import re
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.text import words
from prophet_qt.ui.game.page import GamePage
from prophet_qt.ui.table.sprite import Sprite


def check_secrets(page: GamePage, lifted_by: int | None = None) -> None:
    """No picture and no text names a card that the screen may not show.

    Among several people that is every held card, unless the one to move, `lifted_by`, has asked to see theirs.
    """
    latest, game = page.presenter.latest, page.host.kept.saved.game
    if len(game.rounds) < latest.number or game.lineup.seats != latest.lineup.seats:
        return  # the host is ahead, and the table is about to follow
    state = replace(game.rounds[latest.number - 1], board=latest.view.board)
    people = latest.people or latest.lineup.people
    viewer = people[0] if len(people) == 1 else lifted_by
    allowed = {state.board.turned, *(card for _, card in state.board.plays)}
    for seat, hand in enumerate(state.dealt):
        sees = seat != viewer if state.board.forehead else seat == viewer
        if sees and viewer is not None and viewer not in state.board.out:
            allowed.update(hand)
    secret = {card for hand in state.dealt for card in hand} - allowed
    drawn = {sprite.card for sprite in page.findChildren(Sprite) if not sprite.isHidden()}
    assert not drawn & secret, f"drawn: {drawn & secret}"
    text = " ".join(_texts(page))
    assert not (named := {card for card in secret if _names(text, card)}), f"named: {named}"


def _texts(page: GamePage) -> Iterator[str]:
    # The coach and the card memory may speak of cards that are still out, without knowing where they lie.
    state = page.presenter.state
    coached = bool(getattr(state, "hint", None) or getattr(state, "warning", None))
    for widget in () if coached else page.findChildren(QWidget):
        if widget.isVisible() and widget is not page.side.memory:
            yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
            yield str(widget.property("text") or "")


def _names(text: str, card: Card) -> bool:
    name = words.card_name(card)
    return (name in text or str(card) in text) and bool(re.search(rf"\b({re.escape(name)}|{card})\b", text))


def check_table_follows(page: GamePage) -> None:
    assert page.table.scene.board == page.presenter.latest.view.board, "the table shows an earlier position"
