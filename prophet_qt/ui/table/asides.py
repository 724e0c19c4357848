"""Now panels.py."""

from prophet_qt.ui.table.panels import last_trick, tutor, undo_question

__all__ = ["last_trick", "tutor", "undo_question"]
