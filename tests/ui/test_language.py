import ast
import re
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QEvent, QTranslator
from PySide6.QtWidgets import QApplication, QComboBox, QMenu

import prophet_qt
from prophet_qt.assets import RESOURCES
from tests.games import played
from tests.ui.screen import dialog, ready, spoken

PACKAGE = Path(prophet_qt.__file__).parent


def catalogue(language):
    """The finished translations, by text and meaning; a plural has two."""
    return {
        (message.findtext("source"), message.findtext("comment")): [
            form.text for form in message.findall("translation/numerusform") or [message.find("translation")]
        ]
        for message in ElementTree.parse(RESOURCES / "translations" / f"prophet_{language}.ts").iter("message")
        if not message.find("translation").get("type")
    }


def calls():
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0] not in ("cli", "lab"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                translates = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Message")
                if translates and ast.unparse(node.args[0]) != "message.template":  # messages from below
                    yield node


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_string_is_translated_and_compiled(qapp, language):
    compiled, known, used = QTranslator(), catalogue(language), set()
    assert compiled.load(str(RESOURCES / "translations" / f"prophet_{language}.qm"))
    for call in calls():
        text, meaning = [*map(ast.literal_eval, call.args[:2]), None][:2]
        plural = len(call.args) == 3
        assert plural == ("%n" in text), text
        if plural or language != "en":
            used.add((text, meaning))
            assert (text, meaning) in known, f"untranslated: {text}"
            for count, form in zip((1, 2) if plural else (-1,), known[text, meaning], strict=True):
                assert compiled.translate("", text, meaning, count) == form, "run python -m prophet_qt.lab.translations"
                assert fields(text) == fields(form) == {keyword.arg for keyword in call.keywords}, text
    assert used == known.keys()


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
    shared = {word for forms in catalogue("de").values() for word in re.findall(r"[^\W\d]{4,}", " ".join(forms))}
    names = {"Anna", "Sibylle", "Merlin", "Pythia", "Mimir", "Kassandra", "Kalchas", "Manto", "English", "Deutsch"}
    assert (english & german) - shared - names == set()
    assert "Abbrechen" in german  # Qt's own button
