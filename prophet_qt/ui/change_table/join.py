"""The questions about a newcomer, who gets a seat of their own or takes one over."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from prophet_qt.bots.cast import CAST
from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.players import Player, name_key
from prophet_qt.play.base_host import BaseHost
from prophet_qt.storage.book import people
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.change_table.players import name_field, typed_player
from prophet_qt.ui.change_table.question import AnyGame, Edit, Question, of_player, seat_of
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.setup.cast import style_name


class _AboutNewcomer(Question):
    def __init__(self, parent: QWidget, host: BaseHost[Any], store: SettingsStore, title: str, confirm: str) -> None:
        super().__init__(parent, host, title, confirm)
        self._store = store
        candidates = self._candidates()
        self.who = Choice(candidates, None, self._chosen)
        self.name = name_field()
        self.name.textChanged.connect(self.try_out)
        self.fields.addRow(tr("Who"), self.who)
        self.fields.addRow(tr("Name"), self.name)
        self.fields.setRowVisible(self.who, len(candidates) > 1)
        self.name.setFocus()

    @property
    def is_named(self) -> bool:
        return bool(self.who.value or self.name.text().strip())

    def newcomer(self) -> Player:
        chosen: Player | None = self.who.value
        return chosen or typed_player(self._store.book, self.game.lineup, self.name.text())

    def _chosen(self) -> None:
        self.fields.setRowVisible(self.name, self.who.value is None)
        self.try_out()

    def _candidates(self) -> list[tuple[Player | None, str]]:
        """Somebody new, the known people, and in a played game the computers."""
        players = [person.player for person in people.recent(self._store.book)]
        if isinstance(self.game, Game):
            players += [Player(each.name, each.level, each.style, each.avatar) for each in CAST]
        seated = {name_key(name) for name in self.game.lineup.names}
        free = [player for player in players if name_key(player.name) not in seated]
        return [(None, tr("Somebody new")), *((player, _introduction(player)) for player in free)]


class Join(_AboutNewcomer):
    def __init__(self, parent: QWidget, host: BaseHost[Any], store: SettingsStore) -> None:
        super().__init__(parent, host, store, tr("Somebody joins"), tr("Join"))
        places = self._places()
        self.place = Choice(places, places[-1][0], self.try_out)
        starts = [("zero", tr("0 points")), ("lowest", tr("The lowest score")), ("average", tr("The average score"))]
        self.start = Choice(starts, "lowest", self.try_out)
        self.fields.addRow(tr("Sits"), self.place)
        self.fields.addRow(tr("Starts with"), self.start)

    def _places(self) -> list[tuple[Player, str]]:
        """By the neighbour, whose seat's number may change while the question is open."""
        lineup, players = self.game.lineup, self.game.lineup.players
        present = [seat for seat in range(lineup.seats) if seat not in lineup.away] or range(lineup.seats)
        neighbours = zip(present, [*present[1:], present[0]], strict=True)
        return [
            (players[right], tr("after {one}, before {other}", one=players[right].name, other=players[left].name))
            for right, left in neighbours
        ]

    def edit(self) -> Edit:
        return self._seating(self.newcomer())

    def _seating(self, player: Player) -> Edit:
        neighbour, newcomer = self.place.value, replace(player, start=self.start.value)
        return lambda game: changes.joined(game, seat_of(game, neighbour) + 1, newcomer)

    def try_out(self) -> None:
        """Before a name is typed it already says whether there is room, and whether hands will shrink."""
        if self.is_named:
            super().try_out()
            return
        self.try_edit(self._seating(Player("…")))
        self.confirm.setEnabled(False)

    def describe(self, after: AnyGame) -> str:
        begun, seat = changes.rounds_begun(after), seat_of(self.game, self.place.value) + 1
        points = words.points_text(after.scoresheet().next_sitting(begun).adjustment(seat))
        if self.start.value == "zero" or not _mid_round(after):
            return tr("Plays from round {number}, starting with {points}.", number=begun + 1, points=points)
        return tr(
            "Plays from round {number}. As things stand, that is a start with {points}.",
            number=begun + 1,
            points=points,
        )

    def report(self) -> str:
        return tr(
            "{name} plays from round {number}.", name=self.newcomer().name, number=changes.rounds_begun(self.game) + 1
        )


class TakeOver(_AboutNewcomer):
    def __init__(self, parent: QWidget, host: BaseHost[Any], leaving: Player, store: SettingsStore) -> None:
        self.leaving = leaving
        super().__init__(parent, host, store, tr("Somebody else in this seat"), tr("Change"))
        times = [(False, tr("From now on")), (True, tr("All along: the name was wrong"))]
        self.all_along = Choice(times[self.game.finished :], False, self.try_out)
        self.fields.addRow(tr("Since when"), self.all_along)

    def edit(self) -> Edit:
        leaving, newcomer = self.leaving, self.newcomer()
        if self.all_along.value:
            return of_player(
                leaving,
                lambda old: replace(newcomer, away=old.away, start=old.start, before=old.before),
            )
        return lambda game: changes.taken_over(game, seat_of(game, leaving), newcomer)

    def try_out(self) -> None:
        if self.is_named:
            super().try_out()
        else:
            self.confirm.setEnabled(False)
            self.warning.hide()
            self.consequence.setText(tr("Who takes the place of {name}?", name=self.leaving.name))

    def describe(self, after: AnyGame) -> str:
        new, old = after.lineup.players[seat_of(self.game, self.leaving)], self.leaving.name
        if self.all_along.value or not new.before:
            return tr("This game will count for {name}, and not for {other}.", name=new.name, other=old)
        return tr(
            "{name} carries on with the points of {other}. Each is credited with their own rounds, and the place at "
            "the end goes to whoever has played more of them.",
            name=new.name,
            other=old,
        )

    def report(self) -> str:
        return tr("{name} has taken the place of {other}.", name=self.newcomer().name, other=self.leaving.name)


def _mid_round(game: AnyGame) -> bool:
    return not game.round.board.finished if isinstance(game, Game) else game.begun(game.current)


def _introduction(player: Player) -> str:
    if player.is_person:
        return player.name
    level, style = words.level_name(player.level), style_name(player.style)
    return tr("{name} (computer: {level}, {style})", name=player.name, level=level, style=style)
