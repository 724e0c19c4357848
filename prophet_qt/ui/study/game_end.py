"""What study adds to the podium: skill, the duel's result, the ladder's stars and the way to mistakes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.coach.rating import Skill
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import grades, ladder
from prophet_qt.text import remarks, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button, ElidedButton, label
from prophet_qt.ui.game.stage import Stage
from prophet_qt.ui.study import daily_words, ladder_result
from prophet_qt.ui.study.duel import Duel
from prophet_qt.ui.study.grader import Grader
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.table import results
from prophet_qt.ui.table.evening import tonight
from prophet_qt.ui.table.overlay import Overlay


def standings(stage: Stage, store: SettingsStore, saved: SavedGame) -> Overlay:
    table, request, sheet = stage.table, stage.requested.emit, saved.game.scoresheet()
    if duel := stage.findChild(Duel):
        if not (against_expert := duel.sheet(sheet)):
            return _waiting(duel.meanwhile, partial(request, "home"))
        sheet = against_expert
    climbed = None
    with store.noting_refusals():
        climbed = ladder.settle(store.book, saved)

    actions: dict[str, results.Action] = {}
    if saved.game.ended:
        actions[tr("Carry on")] = partial(request, "carry_on")
    if saved.daily:
        actions[tr("Result and calendar")] = partial(request, "daily")
    elif climbed:
        again, up = {tr("Try again"): partial(request, "rematch")}, {tr("To the ladder"): partial(request, "ladder")}
        actions = (up | again if climbed.stars else again | up) | actions
    else:
        actions = {tr("Rematch"): partial(request, "rematch")} | actions
    if saved.game.lineup.people:
        actions[tr("Learn from your mistakes")] = partial(request, "game_mistakes")
    if not climbed:
        actions[tr("Review")] = partial(request, "review_game")

    extra = ladder_result.earned(climbed) if climbed else None
    if saved.game.lineup.people and not climbed:
        extra = Progress(Grader.of(table, store), saved, partial(request, "new"))
    said = remarks.farewell(sheet, saved.started) if store.values.remarks and not sheet.ended else None
    evening = (
        None if duel or climbed else tonight(store.book, saved.id, saved.game.lineup, partial(request, "family_table"))
    )
    overlay = results.standings(sheet, remarks.quoted(sheet.lineup, said) if said else "", actions, evening, extra)
    if isinstance(extra, Progress):
        extra.changed.connect(lambda: overlay.lay_on(table.rect(), table.places))
    elif extra:
        overlay.setAccessibleName(f"{overlay.accessibleName()}. {extra.accessibleName()}")
    return overlay


def _waiting(text: str, leave: results.Action) -> Overlay:
    overlay = Overlay(text)
    overlay.column.addWidget(label(text, "heading", wrap=True, centred=True))
    overlay.add_buttons(Button(tr("Start screen"), leave))
    return overlay


class Progress(QWidget):
    """It fills in as the grader gets on."""

    changed = Signal()

    def __init__(self, grader: Grader, saved: SavedGame, choose_opponents: Callable[[], object]) -> None:
        super().__init__()
        self._grader, self._saved = grader, saved
        self.daily, self.line = label("", "heading", wrap=True, centred=True), label(wrap=True, centred=True)
        self.advice = ElidedButton("", choose_opponents, "quiet")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.daily)
        column.addWidget(self.line)
        column.addWidget(self.advice, 0, Qt.AlignmentFlag.AlignHCenter)
        self.advice.hide()
        grader.grade(saved)
        grader.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        before, attempt = (self.daily.text(), self.line.text()), self._grader.attempt
        put(self.daily, daily_words.outcome(attempt) if attempt and attempt.is_settled else "")
        put(self.line, self._line())
        if level := self._better_opponents():
            self.advice.setText(tr("Try opponents that fit you better: {level}…", level=words.level_name(level)))
            self.advice.show()
        if before != (self.daily.text(), self.line.text()):
            self.updateGeometry()
            self.changed.emit()
            if self.isVisible():
                announce(self, " ".join([self.daily.text(), self.line.text(), self.advice.text()]).strip())

    def _line(self) -> str:
        """A family's podium is no place to rate anybody."""
        report, people = self._grader.report, self._saved.game.lineup.people
        if problem := self._grader.problem:
            return words.say(problem)
        if len(people) > 1:
            return ""
        if reason := grades.why_not_counted(self._saved):
            return words.say(reason)
        if report is None:
            return tr("The coach is going through the game…")
        if not report.counts:
            return tr("This game does not count for the skill figure.")
        skill = report.skills.get(people[0])
        return _own_line(skill) if skill else ""

    def _better_opponents(self) -> str | None:
        """For somebody who plays alone, against opponents of their own choosing."""
        report, lineup = self._grader.report, self._saved.game.lineup
        if report is None or not report.counts or len(lineup.people) > 1 or self._saved.daily:
            return None
        skill = report.skills.get(lineup.people[0])
        return skill.better_opponents([each.level for each in lineup.players if each.level]) if skill else None


def _own_line(skill: Skill) -> str:
    level = words.level_name(skill.level)
    parts = [
        tr(
            "Your skill: {figure} ({level}), probably between {low} and {high}.",
            figure=skill.figure,
            level=level,
            low=skill.low,
            high=skill.high,
        )
    ]
    if skill.trend is not None:
        parts.append(tr("Trend: {change}.", change=words.signed(skill.trend)))
    if skill.costliest:
        parts.append(tr("Costs most: {kind}.", kind=words.say(skill.costliest.label)))
    return " ".join(parts)
