"""The rules in force, with pictures."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from prophet_qt.engine.cards import Card, Suit, pack
from prophet_qt.engine.lineup import Lineup
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common.widgets import label, wish_size
from prophet_qt.ui.dialogs.base import Dialog
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import rounded, smooth, write
from prophet_qt.ui.style.theme import CREAM, FELTS
from prophet_qt.ui.table import pixmaps
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

Picture = Sequence[tuple[Card | None, str]]  # cards with captions; None is a back
Section = tuple[str, list[str], Picture]


class _Cards(QWidget):
    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self._picture, self._captioned = picture, any(caption for _, caption in picture)
        self.setFixedHeight(146 if self._captioned else 124)
        names = (f"{words.card_name(card) if card else ''} {caption}" for card, caption in picture)
        self.setAccessibleName(", ".join(names))

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(132 if self._captioned else 78, (self.width() - 96) / (len(self._picture) - 1))
        left = (self.width() - 70 - step * (len(self._picture) - 1)) / 2
        with smooth(self) as painter:
            rounded(painter, QRectF(self.rect()), 12, FELTS[look.felt][0])
            for index, (card, caption) in enumerate(self._picture):
                rect = QRectF(left + index * step, 12, 70, 70 * CARD_RATIO)
                pixmaps.draw_card(painter, rect, card)
                write(
                    painter,
                    QRectF(rect.center().x() - step / 2, 116, step, 22),
                    caption,
                    13,
                    CREAM,
                    bold=True,
                )


def sections(lineup: Lineup) -> Iterator[Section]:
    rules, sizes, card = lineup.rules, lineup.hand_sizes, Card.parse
    aim = tr(
        "Each round, you predict how many tricks you will take. An exact prediction earns a bonus, so poor cards "
        "can score as well as good ones. The highest total at the end wins; a tie is shared."
    )
    yield tr("The aim"), [aim], ()

    ranking = tr("The pack has {deck} cards in four suits. Here is one suit, from low to high.", deck=rules.deck)
    yield tr("The cards"), [ranking], [(each, "") for each in pack(rules.deck) if each.suit == Suit.HEARTS]

    deal = [
        tr(
            "The deal moves clockwise. Cards for each player, round by round: {sizes}.",
            sizes=", ".join(map(str, sizes)),
        )
    ]
    if rules.trump == "turned":
        deal.append(tr("The next card is turned up, and its suit is trump."))
        if max(sizes) * lineup.seats == rules.deck:
            deal.append(tr("When the whole pack is dealt, there is no trump."))
    else:
        deal.append(tr("Trump takes turns: {suits}, and then none.", suits=", ".join(map(words.suit_name, Suit))))
    yield tr("The deal"), deal, ()

    bidding = [
        tr("The dealer bids first and leads the first trick.")
        if rules.opener == "dealer"
        else tr("The player left of the dealer bids first and leads the first trick."),
        tr("Going clockwise, everybody says how many tricks they will take, from 0 to all of them."),
        tr("The last bidder may not make the bids add up to the number of tricks.")
        if rules.hook
        else tr("No bid is forbidden."),
    ]
    yield tr("Bidding"), bidding, ()

    playing = [
        tr("Everybody plays one card; together they make a trick. You must play the suit that was led if you can."),
        tr("If you cannot, you must play a trump if you have one. Otherwise play any card.")
        if rules.must_trump
        else tr("If you cannot, play any card, a trump or another."),
        tr(
            "Nobody has to beat a card. The highest trump takes the trick, or else the highest card of the suit "
            "led. Whoever takes it leads next."
        ),
    ]
    example = [
        (card("H9"), tr("Trump")),
        (card("DK"), tr("Led")),
        (card("DA"), tr("Follows suit")),
        (card("H7"), tr("Trumps and wins")),
    ]
    yield tr("Playing"), playing, example

    if rules.forehead:
        forehead = tr(
            "With only one card each, you hold yours to your forehead unseen. You see everybody's card but your own, "
            "so listen to their bids: they can see it."
        )
        heads = [(card("C9"), tr("Another player")), (None, tr("You")), (card("HA"), tr("Another player"))]
        yield tr("Forehead round"), [forehead], heads

    scores = [
        tr(
            "Bid {bid}, took {tricks}: {points} ({reason}).",
            bid=bid,
            tricks=tricks,
            points=words.points_text(rules.points(bid, tricks)),
            reason=words.score_reason(rules, bid, tricks),
        )
        for bid, tricks in ((0, 0), (2, 2), (2, 3), (3, 1))
    ]
    yield tr("Scoring"), ["\n".join(scores)], ()


class RulesHelp(Dialog):
    def __init__(self, parent: QWidget, lineup: Lineup) -> None:
        super().__init__(parent, tr("How to play"))
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(4, 0, 16, 8)
        for heading, sentences, picture in sections(lineup):
            column.addWidget(label(heading, "title"))
            column.addWidget(label(" ".join(sentences), wrap=True))
            if picture:
                column.addWidget(_Cards(picture))
            column.addSpacing(8)
        scroll = QScrollArea()
        scroll.setAccessibleName(tr("How to play"))
        scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidgetResizable(True)
        scroll.setWidget(page)
        self.column.addWidget(scroll)
        self.add_buttons()
        wish_size(self, 740, 720)
