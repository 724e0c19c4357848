import ast
import re
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from PySide6.QtCore import QEvent, QTranslator
from PySide6.QtWidgets import QApplication, QComboBox, QMenu

import prophet_qt
from prophet_qt.assets import RESOURCES
from tests.games import played
from tests.ui.screen import dialog, ready, spoken

PACKAGE = Path(prophet_qt.__file__).parent
CATALOGUE = {
    message.findtext("source"): None if message.find("translation").get("type") else message.findtext("translation")
    for message in ElementTree.parse(RESOURCES / "translations" / "prophet_de.ts").iter("message")
}


def templates():
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0] not in ("cli", "lab"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Message"):
                    yield ast.unparse(node.args[0]), node


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def test_every_string_is_translated_and_compiled(qapp):
    compiled, used = QTranslator(), set()
    assert compiled.load(str(RESOURCES / "translations" / "prophet_de.qm"))
    for source, call in templates():
        if source != "message.template":  # where messages from below are translated
            used.add(text := ast.literal_eval(source))
            assert CATALOGUE.get(text), f"untranslated: {text}"
            assert compiled.translate("", text) == CATALOGUE[text], "run python -m prophet_qt.lab.translations"
            assert fields(text) == fields(CATALOGUE[text]) == {keyword.arg for keyword in call.keywords}
    assert used == CATALOGUE.keys()


def test_no_english_is_left_on_screen_after_a_switch(launch):
    window = launch(played(moves=20), card_memory=True)

    def words_on_screen():
        ready(window)
        texts = spoken(window) + [action.text() for menu in window.findChildren(QMenu) for action in menu.actions()]
        for name in ("new", "pad", "settings", "shortcuts", "history", "resume", "rules", "export", "about"):
            window.commands(name)
            shown = dialog(window)
            texts += [*spoken(shown), shown.windowTitle()]
            texts += [box.itemText(index) for box in shown.findChildren(QComboBox) for index in range(box.count())]
            shown.reject()
        return {word for text in texts for word in re.findall(r"[^\W\d]{4,}", re.sub("<.*?>", "", text))}

    english = words_on_screen()
    window.change_settings(language="de")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    german = words_on_screen()
    shared = {word for text in CATALOGUE.values() for word in re.findall(r"[^\W\d]{4,}", text)}
    names = {"Anna", "Sibylle", "Merlin", "Pythia", "Mimir", "Kassandra", "Kalchas", "Manto", "English", "Deutsch"}
    assert (english & german) - shared - names == set()
    assert "Abbrechen" in german  # Qt's own button
