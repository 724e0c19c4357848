"""The forehead round on a phone, from the first bid to the faces."""

from contextlib import closing

from prophet_qt.play.expressions import Expression
from prophet_qt.play.snapshot import Step
from prophet_qt.ui.art import layout
from tests.games import game_at
from tests.phones.showcase import Showcase, snapshot
from tests.phones.test_page import THREE

MOVES = (1, 0, 1, "CA", "SK", "H9")  # the last card is a trump


def test_bids_are_spoken_cards_come_down_and_faces_show_who_was_right(handset):
    with closing(Showcase()) as showcase:
        phone = handset(showcase.keys.link)

        def after(count, step):
            game = game_at(["CA", "SK", "H9"], "H7", *MOVES[:count], players=THREE)
            showcase.show(snapshot(game, 1, step=step), f"move {count}")
            phone.shows(f'[data-question="move {count}"]')
            return game

        def those(selector):
            return sorted(phone.page.locator(f".figure{selector} .name").all_text_contents())

        after(1, Step.BID)
        spoken = phone.page.get_by_role("list", name="Players").aria_snapshot()
        assert "ace of clubs" in spoken and "9 of hearts" in spoken and "a card that you cannot see" in spoken
        assert "spades" not in spoken
        assert (those(":has(.bubble)"), those(":has(.hidden)"), those(".down")) == (["Anna"], ["Ben"], [])
        assert those(":has(.tag:text('Leads'))") == those(":has(.tag)") == ["Anna"]

        after(4, Step.FORCED)
        assert phone.page.locator(".bubble").all_text_contents() == ["0", "1", "1"]  # clockwise from the reader
        assert (those(".down"), those(":has(.tick)"), those(":has(.hidden)")) == (["Anna"], ["Anna"], ["Ben"])

        lineup = after(6, Step.ROUND_OVER).lineup
        assert (those(":has(.tick)"), those(":has(.hidden)"), those(":has(.met)")) == (["Cleo"], [], ["Ben", "Cleo"])
        for seat, expression in enumerate(("dismayed", "pleased", "pleased")):
            shown = phone.page.evaluate(f"""probe.drawing('[data-key="seat {seat}"] .face')""")
            assert shown == layout.figure(lineup.avatar(seat), False, Expression(expression), holding=False).strip()
