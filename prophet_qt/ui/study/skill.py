"""A person's skill figure on the ladder of the four levels, for the statistics."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from prophet_qt.coach.rating import LADDER, Skill
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import grades
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import pen, pill, smooth, square, tint, write
from prophet_qt.ui.style.theme import GOLD, NIGHT


def trend_text(skill: Skill) -> str:
    if skill.trend is None:
        return tr("A trend shows after four games.")
    if not skill.trend_is_clear:
        return tr("Trend: {change}, which may be chance.", change=words.signed(skill.trend))
    if skill.trend > 0:
        return tr("Trend: {change}. You are getting better.", change=words.signed(skill.trend))
    return tr("Trend: {change}. You have played better before.", change=words.signed(skill.trend))


class _Ladder(QWidget):
    """The figure as a chip, in the band where it probably lies."""

    def __init__(self) -> None:
        super().__init__()
        self.skill: Skill | None = None
        self.setFixedHeight(round(60 * look.text_scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.skill is None:
            return
        theme, unit = look.theme, look.text_scale
        rung = self.width() / (len(LADDER) + 0.75)
        left, middle = 0.25 * rung, 19 * unit

        def at(figure: int) -> QPointF:
            return QPointF(left + figure / 100 * len(LADDER) * rung, middle)

        def stretch(low: int, high: int, height: float) -> QRectF:
            return square(at(low), height).united(square(at(high), height))

        with smooth(self) as painter:
            pill(painter, stretch(0, 100, 6 * unit), theme.line)
            pill(painter, stretch(self.skill.low, self.skill.high, 16 * unit), tint(theme.accent, 130))
            for level, figure in LADDER.items():
                pill(painter, square(at(figure), 11 * unit), theme.paper, pen(theme.muted, 2 * unit))
                name, is_own = QRectF(at(figure).x() - rung / 2, 39 * unit, rung, 20 * unit), level == self.skill.level
                write(painter, name, words.level_name(level), 13 * unit, theme.ink if is_own else theme.muted, is_own)
            chip = square(at(self.skill.figure), 34 * unit)
            pill(painter, chip, GOLD, pen(NIGHT, 1.5))
            write(painter, chip, str(self.skill.figure), 15 * unit, NIGHT, bold=True)


class SkillCard(QFrame):
    def __init__(self, store: SettingsStore) -> None:
        super().__init__()
        self.setObjectName("card")
        self._store, self._worker = store, Worker(self)
        self._ladder, self.summary, self.costliest = _Ladder(), label(wrap=True), label(wrap=True)
        rule = tr("Games with undo, the card memory or a chosen deal do not count, nor do moves with a hint.")
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        for part in (label(tr("Skill"), "heading"), self._ladder, self.summary, self.costliest):
            column.addWidget(part)
        column.addWidget(label(rule, "muted", wrap=True))

    def show_person(self, person_id: str) -> None:
        self._worker.start(lambda _: grades.skill(self._store.book, person_id), self.present)

    def present(self, skill: Skill | None) -> None:
        self._ladder.skill = skill
        self._ladder.setVisible(skill is not None)
        self._ladder.update()
        put(self.costliest, _costliest_text(skill) if skill else "")
        if skill is None:
            put(self.summary, tr("The figure appears once there are enough games to tell the levels apart."))
            return
        self._ladder.setAccessibleName(f"{tr('Skill')}: {skill.figure}, {words.level_name(skill.level)}")
        figure = tr(
            "Probably between {low} and {high}: {loss} points lost per decision in %n game(s).",
            None,
            skill.games,
            low=skill.low,
            high=skill.high,
            loss=words.decimal(skill.loss_per_decision),
        )
        put(self.summary, f"{figure} {trend_text(skill)}")


def _costliest_text(skill: Skill) -> str:
    if skill.costliest is None:
        return ""
    kind, share = words.say(skill.costliest.label), words.percent(skill.costliest_share)
    costliest = tr("Costs most: {kind} ({share} of what the slips lose).", kind=kind, share=share)
    return f"{costliest} {words.say(skill.costliest.advice)}"
