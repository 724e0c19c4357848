from concurrent.futures import ThreadPoolExecutor
from string import Formatter

import pytest

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.message import ProphetError
from prophet_qt.lab.translations import uses
from prophet_qt.text import language, words
from prophet_qt.text.language import Reader, catalogue, speaking_to
from prophet_qt.text.voices import VOICES


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def test_every_sentence_is_translated_and_nothing_else():
    found = list(uses())
    remarks = {line.template for voice in VOICES.values() for lines in voice.values() for line in lines}
    assert all(use.counts for use in found if "%n" in use.text)
    for code in language.LANGUAGES:
        known, wanted = catalogue(code), [use for use in found if use.counts or code != "en"]
        assert {use.name for use in wanted} == known.keys(), "run python -m prophet_qt.lab.translations"
        for use in wanted:
            for form in known[use.name] if use.counts else [known[use.name]]:
                assert form, f"untranslated: {use.text}"
                assert fields(use.text) == fields(form), use.text
                is_filled_in_elsewhere = None in use.values or use.text in remarks
                assert use.values == fields(form) or is_filled_in_elsewhere, use.text


def test_each_reader_gets_their_own_language_suits_and_numbers():
    def sample():
        return words.suit_name(Suit.CLUBS), words.tricks_text(1), words.tricks_text(0), words.decimal(-1.26)

    with speaking_to(Reader("de", german_suits=True)), ThreadPoolExecutor() as elsewhere:
        assert sample() == ("Eichel", "1 Stich", "0 Stiche", "−1,3")
        assert elsewhere.submit(sample).result() == ("clubs", "1 trick", "0 tricks", "−1.3")


def test_a_missing_catalogue_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "RESOURCES", tmp_path)
    with pytest.raises(ProphetError, match="de is missing"):
        catalogue.__wrapped__("de")
