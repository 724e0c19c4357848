"""German and English, through Qt's translators."""

import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from prophet_qt.assets import RESOURCES

LANGUAGES = {"en": "English", "de": "Deutsch"}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc]")


def tr(text: str, meaning: str | None = None, count: int = -1, /, **values: object) -> str:
    """Translate a template and fill it in. `meaning` tells equal texts apart, and `count` fills in `%n`."""
    template = QCoreApplication.translate("", text, meaning, count)
    return template.format(**{key: isolated(value) for key, value in values.items()})


def isolated(value: object) -> object:
    """Keep a right-to-left name from reordering the sentence round it."""
    return f"\u2068{value}\u2069" if isinstance(value, str) and _RIGHT_TO_LEFT.search(value) else value


def install(choice: str) -> str:
    """Switch to a language, or to the system's. Returns the one now in force."""
    wanted = [name[:2] for name in QLocale.system().uiLanguages()] if choice == "system" else [choice]
    language = next((code for code in wanted if code in LANGUAGES), "en")
    app = QCoreApplication.instance()
    assert app
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("prophet", str(RESOURCES / "translations"))):
        translator = QTranslator(app)
        if translator.load(f"{name}_{language}", folder):
            app.installTranslator(translator)
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    return language
