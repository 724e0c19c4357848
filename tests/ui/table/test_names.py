from random import Random

from PySide6.QtGui import QFontMetricsF

from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.painting import font


def shorten(names, as_wide_as):
    return short_names(names, font(14), QFontMetricsF(font(14)).horizontalAdvance(as_wide_as) + 1)


def test_names_keep_the_part_in_which_they_differ():
    grandmothers = ["Großmutter Wilhelmine", "Großmutter Waltraud", "Ben"]
    assert shorten(grandmothers, "G. Wilhelmine") == ["Wilhelmine", "Waltraud", "Ben"]
    assert [name[-2:] for name in shorten(["Alexander", "Alexandra"], "Alex…er")] == ["er", "ra"]
    assert shorten(["Nostradamus", "Ben"], "Nostra…") == ["Nostra…", "Ben"]


def test_a_name_is_cut_to_its_telling_part():
    assert shorten(["Onkel Jürgen", "Käthe Müller", "Oma", "Aunt Rosie"], "Jürgen…") == [
        "Jürgen",
        "Käthe",
        "Oma",
        "Rosie",
    ]
    assert shorten(["Anna Schmidt", "Anna Müller"], "Anna M.") == ["Anna S.", "Anna M."]
    assert "Jürgen" not in shorten(["Onkel Jürgen", "Jürgen"], "Jürgen…")[0]


def test_different_names_fit_and_stay_different(any_font):
    rng, metrics = Random(1), QFontMetricsF(font(14))
    parts = ["Anna", "Anne", "Anna-Maria", "von", "Müller", "Müllers", "W" * 20, "1", "2", "🎲", "A."]
    for _ in range(200):
        names = sorted({" ".join(rng.choices(parts, k=rng.randint(1, 3))) for _ in range(8)})
        width = rng.randint(60, 160)
        shown = short_names(names, font(14), width)
        assert len(set(shown)) == len(names), shown
        assert max(map(metrics.horizontalAdvance, shown)) <= width, shown
