import re
import wave
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from prophet_qt.assets import RESOURCES
from prophet_qt.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit, pack
from prophet_qt.engine.lineup import MOST_PLAYERS
from prophet_qt.engine.rules import PAD_SEATS
from prophet_qt.lab.sounds import sounds
from prophet_qt.play.expressions import Expression
from prophet_qt.ui.art import ANIMAL_COUNT, ROBOT_COUNT, Deck, paint_avatar, paint_back, paint_face, paint_suit

pytestmark = pytest.mark.usefixtures("qapp")
every_style = pytest.mark.parametrize("deck", [Deck(), Deck("four_colour"), Deck("german")], ids=str)


def pixels(paint, *args, width=100, height=140):
    image = QImage(width, height, QImage.Format.Format_RGBA8888_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), *args)
    return np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4).astype(int)


def share_unlike_when_turned(picture):
    return (np.abs(picture - picture[::-1, ::-1]).max(axis=2) > 64).mean()


@every_style
@pytest.mark.parametrize("large", [False, True])
def test_the_strip_that_shows_in_a_fan_tells_every_card_apart(deck, large):
    deck = replace(deck, large=large)
    assert len({pixels(paint_face, card, deck)[:70, : round(96 * deck.strip)].tobytes() for card in pack(52)}) == 52


@pytest.mark.parametrize(("suits", "changing"), [("french", {JACK, QUEEN}), ("german", set())])
def test_french_indices_follow_the_language_and_german_ones_do_not(suits, changing):
    for rank in range(2, ACE + 1):
        english, german = (pixels(paint_face, Card(Suit.HEARTS, rank), Deck(suits, x)) for x in ("en", "de"))
        assert (english != german).any() == (rank in changing)


@every_style
def test_courts_are_double_headed_figures_of_their_own(deck):
    faces = [pixels(paint_face, Card(suit, rank), deck) for suit in Suit for rank in (JACK, QUEEN, KING)]
    assert len({face[8:48, 28:72].tobytes() for face in faces}) == 12
    assert max(map(share_unlike_when_turned, faces)) < 0.01


def test_the_back_does_not_give_away_which_way_up_a_card_is():
    back = pixels(paint_back, width=400, height=560)
    assert back[280, 200, 3] == 255
    assert share_unlike_when_turned(back) < 0.002


@every_style
def test_inks_have_aa_contrast_on_the_card(deck):
    def luminance(name):
        rgb = np.array(QColor(name).getRgbF()[:3])
        linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722)

    for colours in map(deck.colours, Suit):
        assert (luminance(colours["paper"]) + 0.05) / (luminance(colours["ink"]) + 0.05) >= 4.5


@every_style
def test_a_suit_sign_keeps_its_shape_in_a_wide_rectangle(deck):
    for suit in Suit:
        alpha = pixels(paint_suit, suit, deck, width=120, height=40)[..., 3]
        assert alpha[:, 40:80].sum() == alpha.sum() > 0


def test_everybody_on_the_longest_roster_has_a_face_of_their_own():
    assert PAD_SEATS[-1] <= ANIMAL_COUNT
    numbers = [*((number, False) for number in range(MOST_PLAYERS)), *((number, True) for number in range(ROBOT_COUNT))]
    faces = [pixels(paint_avatar, *each, width=36, height=36) for each in numbers]
    assert min(np.abs(one - other).mean() for one, other in combinations(faces, 2)) > 12


def test_every_face_has_four_expressions_that_differ_at_the_size_of_a_seat():
    for face in (*((number, False) for number in range(ANIMAL_COUNT)), *((n, True) for n in range(ROBOT_COUNT))):
        looks = [pixels(paint_avatar, *face, each, width=44, height=44) for each in Expression]
        changed = [(np.abs(one - other).max(axis=2) > 48).sum() for one, other in combinations(looks, 2)]
        assert min(changed) >= 20, face


def test_acorns_and_bells_differ_in_outline_and_lightness_when_small():
    def area_and_lightness(suit):
        sign = pixels(paint_suit, suit, Deck("german"), width=12, height=12)
        return sign[..., 3].sum(), (sign[..., :3] @ (0.3, 0.6, 0.1)).sum() / sign[..., 3].sum()

    acorn, bell = area_and_lightness(Suit.CLUBS), area_and_lightness(Suit.DIAMONDS)
    assert bell[0] > 1.5 * acorn[0]
    assert bell[1] > 2 * acorn[1]


def test_a_large_index_is_nearly_twice_as_high():
    def height(deck):
        inked = (pixels(paint_face, Card(Suit.SPADES, 8), deck)[3:60, 3:24, 0] < 100).any(axis=1)
        return inked[inked.argmax() :].argmin()

    assert height(Deck(large=True)) > 1.75 * height(Deck())


@pytest.mark.parametrize(
    ("paint", "args"),
    [
        (paint_face, (Card(Suit.CLUBS, KING), Deck())),
        (paint_back, ()),
        (paint_suit, (Suit.CLUBS, Deck("german"))),
        (paint_avatar, (0, True)),
    ],
)
def test_painting_follows_the_transform_and_restores_the_painter(paint, args):
    def state(painter):
        return painter.pen(), painter.brush(), painter.transform(), painter.opacity(), painter.renderHints()

    def checked(painter, rect):
        painter.setPen(QColor("red"))
        painter.setBrush(QColor("blue"))
        painter.translate(500, 0)
        painter.setOpacity(0.5)
        before = state(painter)
        paint(painter, rect, *args)
        assert state(painter) == before

    assert not pixels(checked).any()


def test_the_art_needs_no_font_and_no_bitmap():
    icon = RESOURCES / "icon.svg"
    assert QSvgRenderer(str(icon)).isValid()
    for path in [icon, *(RESOURCES / "art").glob("*.svg")]:
        assert not re.search("<text|font|<image", path.read_text(encoding="utf-8")), path


def test_the_sounds_match_their_generator_and_are_quiet_and_small():
    for name, signal in sounds().items():
        with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
            assert file.getparams()[:3] == (1, 2, 22_050)
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
        assert np.allclose(samples, signal, atol=1e-4)
        assert np.abs(samples).max() < 0.35
        assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    assert sum(path.stat().st_size for path in (RESOURCES / "sounds").iterdir()) <= 200_000
