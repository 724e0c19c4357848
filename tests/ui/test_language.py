import re

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QComboBox, QMenu

from prophet_qt.text.language import catalogue
from tests.games import played
from tests.ui.screen import dialog, ready, spoken


def test_no_english_is_left_on_screen_after_a_switch(launch):
    window = launch(played(moves=20), card_memory=True)

    def words_on_screen():
        ready(window)
        texts = spoken(window) + [action.text() for menu in window.findChildren(QMenu) for action in menu.actions()]
        for name in ("new", "pad", "settings", "shortcuts", "history", "resume", "rules", "export", "about"):
            window.run(name)
            shown = dialog(window)
            texts += [*spoken(shown), shown.windowTitle()]
            texts += [box.itemText(index) for box in shown.findChildren(QComboBox) for index in range(box.count())]
            shown.reject()
        return {word for text in texts for word in re.findall(r"[^\W\d]{4,}", re.sub("<.*?>", "", text))}

    english = words_on_screen()
    window.change_settings(language="de")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    german = words_on_screen()
    shared = set(re.findall(r"[^\W\d]{4,}", str(list(catalogue("de").values())).replace("\\n", " ")))
    names = {"Anna", "Sibylle", "Merlin", "Pythia", "Mimir", "Kassandra", "Kalchas", "Manto", "English", "Deutsch"}
    assert (english & german) - shared - names == set()
    assert "Abbrechen" in german  # Qt's own button
