"""Setting up: who plays, for how long, and by which rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import PAD_SEATS, SEATS, Rules
from prophet_qt.play import deal_numbers, duration, hand_plan, lineups
from prophet_qt.play.pace import Pace
from prophet_qt.storage.book import company
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, Dialog, FieldError, Fold, titled
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.tiles import OneOf, Paint, Picture, Tile
from prophet_qt.ui.common.widgets import CheckBox, label, wish_size
from prophet_qt.ui.setup.house_rules import HouseRules
from prophet_qt.ui.setup.ladder_tile import LadderTile
from prophet_qt.ui.setup.seats import PersonRow, Seats
from prophet_qt.ui.setup.sharing import Sharing

Start = Callable[[SavedGame], None]


def _last_company(store: SettingsStore, kind: company.Kind) -> Sequence[Player | None]:
    """With empty seats unless at least two of its people are left."""
    last = company.last(store.book, kind)
    return last if sum(each.is_person for each in last) > 1 else (None, None, None)


class _Setup(Dialog):
    kind: company.Kind

    def __init__(self, parent: QWidget, title: str, store: SettingsStore, seats: Seats, rules: HouseRules) -> None:
        super().__init__(parent, title)
        self._store, self.seats, self.house_rules = store, seats, rules
        self.length = OneOf([Tile(tr("Full game")), Tile(tr("Short game"))], int(store.values.short_game), self._edited)
        self.rules_fold = Fold(self, rules)
        self.differences = label("", "bad", wrap=True)
        self.larger_pack = Tile("", "", self._take_larger_pack, beside=True)

    def _arrange(self, choices: Sequence[QWidget], folds: Sequence[Fold] = ()) -> None:
        left = stacked(label(tr("Who plays?"), "title"), self.seats, least_width=350)
        right = stacked(
            label(tr("How long?"), "title"), self.length, self.differences, self.larger_pack, *choices, least_width=350
        )
        self.column.addWidget(Flow(left, right, even=True, gap=26))
        self.column.addWidget(stacked(self.rules_fold, *folds, gap=2))
        self.column.addStretch(1)
        start = self.add_buttons(tr("Start"))
        self.seats.changed.connect(self._seats_changed)
        self.house_rules.changed.connect(self._edited)
        self._seats_changed()
        wish_size(self, 840, 0)
        next((row.control for row in self.seats.rows if not row.name), start).setFocus()

    def _seats_changed(self) -> None:
        self.house_rules.set_seats(len(self.seats.rows))
        self._edited()

    def _edited(self, _: int = 0) -> None:
        self.complain("")
        self.rules_fold.set_title(tr("House rules: {name}", name=self.house_rules.name))
        for short, tile in enumerate(self.length.tiles):
            rules = replace(self._rules(bool(short)), scoring="classic")  # a formula may not hold for these hands
            lineup = Lineup(rules, self.seats.unnamed)
            rounds = tr("%n round(s)", None, len(lineup.hand_sizes))
            tile.explain(rounds + "\n" + tr("about %n minute(s)", None, self._minutes(lineup)))
        self._compare_with_table()

    def _compare_with_table(self) -> None:
        differences, larger = " ".join(self.house_rules.differences), self.house_rules.with_larger_pack
        if differences and differences != self.differences.text() and self.isVisible():
            announce(self.differences, differences)
        self.differences.setText(differences)
        self.differences.setVisible(bool(differences))
        self.larger_pack.setVisible(larger is not None)
        if larger:
            seats = len(self.seats.rows)
            title = tr("Play with {deck} cards", deck=larger.deck) if larger.deck else tr("Play with a second pack")
            self.larger_pack.setText(title)
            self.larger_pack.title.setText(title)
            now, then = (hand_plan.fitted(each, seats).largest_hand(seats) for each in (self.house_rules.rules, larger))
            self.larger_pack.explain(tr("Then hands go up to {then}, not just {now}.", then=then, now=now))

    def _take_larger_pack(self) -> None:
        self.length.tiles[self.length.chosen].setFocus()  # since the button goes
        self.house_rules.take_larger_pack()

    def _rules(self, short: bool) -> Rules:
        rules = self.house_rules.rules
        return hand_plan.shortened(rules, len(self.seats.rows)) if short else rules

    def _minutes(self, lineup: Lineup) -> int:
        raise NotImplementedError

    def _game(self, players: tuple[Player, ...], rules: Rules) -> SavedGame:
        """Raises FieldError."""
        raise NotImplementedError

    def _begin(self, saved: SavedGame) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        short = bool(self.length.chosen)
        try:
            players = self.seats.players()
            self.house_rules.check()
            saved = self._game(players, self._rules(short))
        except FieldError as error:
            for fold in self.findChildren(Fold):
                if fold.isAncestorOf(error.field):
                    fold.unfold()
            self.complain(words.say(error.message), error.field)
            return
        self._store.update(short_game=short)
        with self._store.noting_refusals():
            company.keep(self._store.book, self.kind, players)
        super().accept()
        self._begin(saved)


class _PlayedSetup(_Setup):
    def __init__(self, parent: QWidget, title: str, store: SettingsStore, seats: Seats, aids: bool) -> None:
        super().__init__(parent, title, store, seats, HouseRules(store, store.values.rules, len(seats.rows), pad=False))
        self.aids = CheckBox(tr("Allow hints, tutor and card memory"), aids)
        self.deal_number = QLineEdit(placeholderText=tr("Leave it empty to shuffle afresh"))
        number = titled(tr("Deal number, to play the same cards again"), self.deal_number)
        self.more = Fold(self, stacked(self.aids, number), tr("Hints and deal number"))

    def _game(self, players: tuple[Player, ...], rules: Rules) -> SavedGame:
        typed = self.deal_number.text().strip()
        if typed and not (typed.isdecimal() and len(typed) <= deal_numbers.DIGITS):
            raise FieldError(
                Message("A deal number has 1 to {limit} digits.", limit=deal_numbers.DIGITS), self.deal_number
            )
        saved = lineups.new_game(players, rules, self.aids.isChecked(), int(typed) if typed else None)
        return replace(saved, typed_deal=bool(typed))


class PlayAlone(_PlayedSetup):
    kind = "alone"

    def __init__(self, parent: QWidget, store: SettingsStore, start: Start, climb: Callable[[str], object]) -> None:
        seats = Seats(store, lineups.solo_players(store.book, tr("Me")), SEATS, alone=True, computers=True)
        super().__init__(parent, tr("Play alone"), store, seats, store.values.aids)
        self._start, self._climb = start, climb
        self.ladder = LadderTile(store.book, self._go_to_ladder)
        self._arrange([self.more, self.ladder])

    @property
    def _name(self) -> str:
        return next((row.name for row in self.seats.rows if isinstance(row, PersonRow)), "")

    def _seats_changed(self) -> None:
        self.ladder.show_person(self._name)
        super()._seats_changed()

    def _go_to_ladder(self) -> None:
        self.reject()
        self._climb(self._name)

    def _minutes(self, lineup: Lineup) -> int:
        return duration.minutes_on_screen(lineup, Pace.of(self._store.values), passing=False)

    def _begin(self, saved: SavedGame) -> None:
        self._store.update(rules=self.house_rules.wished, aids=saved.aids)
        self._start(saved)


class PlayTogether(_PlayedSetup):
    """At one screen. On phones there is nothing to fill in: people gather round the QR code."""

    kind = "together"

    def __init__(
        self, parent: QWidget, store: SettingsStore, start: Start, gather: Callable[[], object], phones: Paint
    ) -> None:
        settings = store.values
        seats = Seats(store, _last_company(store, "together"), SEATS, alone=False, computers=True)
        super().__init__(parent, tr("Play together"), store, seats, settings.shared_aids)
        self._start, self._gather = start, gather
        self.sharing = Sharing(settings.sharing, self._edited)
        detail, picture = tr("Scan a code; nothing to install."), Picture(phones, 96, 60)
        self.column.addWidget(Tile(tr("Play on phones"), detail, self._go_to_phones, picture, beside=True))
        self._arrange([label(tr("At one screen"), "title"), self.sharing], [self.more])

    def _go_to_phones(self) -> None:
        self.reject()
        self._gather()

    def _minutes(self, lineup: Lineup) -> int:
        return duration.minutes_on_screen(lineup, Pace.of(self._store.values), self.sharing.value != "open")

    def _begin(self, saved: SavedGame) -> None:
        self._store.update(rules=self.house_rules.wished, shared_aids=saved.aids, sharing=self.sharing.value)
        self._start(replace(saved, sharing=self.sharing.value))


class KeepScore(_Setup):
    kind = "pad"

    def __init__(self, parent: QWidget, store: SettingsStore, start: Start) -> None:
        settings = store.values
        seats = Seats(store, _last_company(store, "pad"), PAD_SEATS, alone=False, computers=False)
        rules = HouseRules(store, settings.pad_rules or settings.rules, len(seats.rows), pad=True)
        super().__init__(parent, tr("New score pad"), store, seats, rules)
        self._start = start
        self.dealer = Choice([(None, "")], None)
        self.dealer.setAccessibleName(tr("Who deals first?"))
        order = label(tr("List the players as they sit, clockwise."), "muted", wrap=True)
        self._arrange([label(tr("Who deals first?"), "title"), self.dealer, order])

    def _seats_changed(self) -> None:
        rows = self.seats.rows
        names = [row.name or tr("Player {number}", number=number) for number, row in enumerate(rows, start=1)]
        self.dealer.fill(zip(rows, names, strict=True), self.dealer.value)
        super()._seats_changed()

    def _minutes(self, lineup: Lineup) -> int:
        return duration.minutes_with_real_cards(lineup)

    def _game(self, players: tuple[Player, ...], rules: Rules) -> SavedGame:
        return lineups.new_pad(Lineup(rules, players, self.dealer.currentIndex()))

    def _begin(self, saved: SavedGame) -> None:
        self._store.update(pad_rules=self.house_rules.wished)
        self._start(saved)
