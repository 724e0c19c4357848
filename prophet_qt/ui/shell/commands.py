"""Every command of the window, in one table. The menus, the tool bar and the list of keys are made from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from prophet_qt.text.language import tr
from prophet_qt.ui.shell.actions import Actions

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


@dataclass(frozen=True)
class Command:
    name: str  # by which a page requests it
    text: str
    run: Callable[[], object]
    keys: tuple[str | Key, ...] = ()
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    role: Role = Role.NoRole  # macOS moves some commands to the application's menu
    shown: Callable[[], bool] = lambda: True

    @property
    def shortcuts(self) -> list[QKeySequence]:
        """A standard key may have several bindings on a system, or none."""
        found = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in self.keys)
        return list({each.toString(): each for bindings in found for each in bindings}.values())


@dataclass(frozen=True)
class Menu:
    title: str  # without one, its commands are only for the buttons of pages
    groups: list[list[Command]]

    @property
    def commands(self) -> list[Command]:
        return [command for group in self.groups for command in group]


TOOLS_LEFT = ("home", "undo", "hint", "change_table")
TOOLS_RIGHT = ("rules", "settings", "show_sheet")


def table(do: Actions) -> list[Menu]:
    """In the language now in force."""

    def is_open() -> bool:
        return do.game.host is not None

    def playing() -> bool:
        return do.pages.game is not None

    def on_show() -> bool:
        """A game is also open while a page of study lies over it."""
        return playing() or do.pages.pad is not None

    def aids_allowed() -> bool:
        return playing() and do.table.presenter.aids_allowed

    def can_hint() -> bool:
        return playing() and do.table.presenter.can_hint

    def can_look_back() -> bool:
        return playing() and do.table.presenter.can_look_back

    def can_review() -> bool:
        return playing() and bool(do.table.presenter.latest.sheet.finished_lines)

    def played_out() -> bool:
        return playing() and do.has_deal_number()

    def ended_early() -> bool:
        return is_open() and do.game.saved.game.ended

    def sheet_shows() -> bool:
        return is_open() and do.store.values.show_sheet and not (playing() and do.table.sheet_gives_way())

    def switch_sheet() -> None:
        wanted = not sheet_shows()
        if playing():
            do.table.sheet_asked_for = wanted
        do.change_settings(show_sheet=wanted)

    def switch(setting: str, text: str, keys: tuple[str, ...], enabled: Callable[[], bool] = lambda: True) -> Command:
        def is_on() -> bool:
            return bool(getattr(do.store.values, setting)) and enabled()

        return Command(setting, text, lambda: do.change_settings(**{setting: not is_on()}), keys, enabled, is_on)

    game = [
        [
            Command("home", tr("Start screen"), do.go_home, ("Ctrl+W",), lambda: is_open() or bool(do.pages.lobby)),
            Command("new", tr("Play alone…"), do.play_alone, (Key.New,)),
            Command("gather", tr("Play on phones"), do.phones.gather),
            Command("together", tr("Play together…"), do.play_together),
            Command("pad", tr("New score pad…"), do.keep_score, ("Ctrl+Shift+N",)),
            Command("resume", tr("Continue…"), do.resume, ("Ctrl+G",)),
        ],
        [
            Command("ladder", tr("The ladder…"), do.ladder),
            Command("daily", tr("Deal of the day…"), do.daily, ("Ctrl+D",)),
            Command("first_game", tr("First game"), do.study.first_game),
            Command("course", tr("Course"), do.study.course),
            Command("mistakes", tr("Work on mistakes"), do.study.due_mistakes),
        ],
        [
            Command(
                "change_table",
                tr("Change the table…"),
                do.change_table,
                ("Ctrl+T",),
                lambda: is_open() and not do.game.is_daily,
            ),
            Command("phones", tr("Phones…"), do.phones.show, enabled=lambda: is_open() or do.phones.is_open),
            Command("deal_number", tr("Copy the deal number"), do.copy_deal_number, enabled=played_out),
        ],
        [
            Command("open", tr("Open…"), do.open_file, (Key.Open,)),
            Command("save_as", tr("Save as…"), do.game.ask_save_as, ("Ctrl+Shift+S",), is_open),
            Command("backups", tr("Backups…"), do.backups),
        ],
        [
            Command("family_table", tr("Family table…"), do.family_table),
            Command("history", tr("History and statistics…"), do.history, ("Ctrl+Shift+H",)),
            Command("people", tr("People…"), do.people),
        ],
        [
            Command("settings", tr("Settings…"), do.settings, ("Ctrl+,",), role=Role.PreferencesRole),
            Command("quit", tr("Quit"), do.window.close, ("Ctrl+Q",), role=Role.QuitRole),
        ],
    ]
    move = [
        [
            Command("undo", tr("Undo"), do.undo, (Key.Undo,), do.can_undo),
            Command(
                "last_trick", tr("Last trick"), lambda: do.table.presenter.show_last_trick(), ("L",), can_look_back
            ),
        ],
        [
            Command(
                "hint", tr("Hint"), lambda: do.table.presenter.hint(), ("H",), can_hint, shown=lambda: not do.pages.pad
            ),
            switch("tutor", tr("Tutor"), (), aids_allowed),
            switch("card_memory", tr("Card memory"), ("M",), aids_allowed),
            Command(
                "aids",
                tr("Allow hints, tutor and card memory"),
                lambda: do.table.host.mark(aids=not do.game.saved.aids),
                enabled=lambda: playing() and not do.game.is_daily,
                checked=lambda: playing() and do.game.saved.aids,
            ),
        ],
        [Command("review_game", tr("Review"), lambda: do.study.review(do.game.saved), ("Ctrl+R",), can_review)],
    ]
    sheet = [
        [Command("show_sheet", tr("Scoresheet"), switch_sheet, ("S",), is_open, sheet_shows)],
        [
            Command("export", tr("Export CSV…"), do.export, ("Ctrl+E",), is_open),
            Command("copy", tr("Copy as a table"), do.copy, ("Ctrl+Shift+C",), is_open),
            Command("print", tr("Print or PDF…"), do.print, (Key.Print,)),
        ],
    ]
    view = [
        [
            Command(
                "full_screen",
                tr("Full screen"),
                do.full_screen,
                (Key.FullScreen, "F11"),
                checked=do.window.isFullScreen,
            ),
            switch("sound", tr("Sound"), ("Ctrl+Shift+M",)),
        ],
        [
            Command("say_hand", tr("Say my hand"), do.say_hand, ("Ctrl+1",), playing),
            Command("say_trick", tr("Say the trick"), do.say_trick, ("Ctrl+2",), playing),
            Command("say_bids", tr("Say the bids"), do.say_bids, ("Ctrl+3",), on_show),
            Command("say_scores", tr("Say the scores"), do.say_scores, ("Ctrl+4",), on_show),
        ],
    ]
    helping = [
        Command("rules", tr("How to play"), do.help, ("F1",)),
        Command("shortcuts", tr("Keyboard shortcuts"), partial(_list_keys, do), ("Ctrl+K",)),
        Command("about", tr("About Prophet"), do.about, role=Role.AboutRole),
    ]
    for_pages = [
        Command("quick", "", do.quick),
        Command("rematch", "", do.rematch, enabled=is_open),
        Command("review", "", lambda: do.study.review(do.game.saved, latest_only=True), enabled=can_review),
        Command("learn", "", do.study.learn),
        Command("game_mistakes", "", do.study.game_mistakes, enabled=playing),
        Command("carry_on", "", do.carry_on, enabled=ended_early),
    ]
    return [
        Menu(tr("&Game"), game),
        Menu(tr("&Move"), move),
        Menu(tr("&Scoresheet"), sheet),
        Menu(tr("&View"), view),
        Menu(tr("&Help"), [helping]),
        Menu("", [for_pages]),
    ]


def _list_keys(do: Actions) -> None:
    from prophet_qt.ui.help.shortcuts import Shortcuts

    keyed = [(each.shortcuts[0], each.text) for menu in table(do) for each in menu.commands if each.shortcuts]
    Shortcuts(do.window, keyed).open()
