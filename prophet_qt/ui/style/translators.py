"""The window's language: for our sentences, and for the few that Qt brings along."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from prophet_qt.text.language import LANGUAGES, Reader, set_usual_reader


def install(choice: str, german_suits: bool = False) -> str:
    """Switch to a language, or to the system's. Returns the one now in force."""
    system = QLocale.system()
    wanted = [name[:2] for name in system.uiLanguages()] if choice == "system" else [choice]
    language = next((code for code in wanted if code in LANGUAGES), "en")
    app = QCoreApplication.instance()
    assert app
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    translator = QTranslator(app)
    if translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(translator)
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    set_usual_reader(Reader(language, german_suits, QLocale().decimalPoint()))
    return language
